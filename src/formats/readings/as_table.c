#include "formats/readings/as_table.h"

#include "formats/csv/title.h"

/* What the cells of one row hold. */
struct cell_counts {
    size_t values;
    size_t years;
    bool has_four_digits; /* a year, or a value of that size */
    bool counts_up;       /* each number is one more than the last */
    bool has_text;        /* or an empty cell before the last that is filled */
};

/* A search of the head with one delimiter. It has at most one table under way. */
struct table_search {
    const struct parse *parse;
    const struct head *head;
    struct reading_list *readings;
    struct table_row row;
    struct cell_counts contents; /* of that row */

    bool is_open;
    struct reading table;
    size_t header_cells;
    bool has_delimiter, has_text, has_quotes; /* in the table's rows */
    bool starts_with_years;                   /* and no later row has a value of their size */
    bool starts_unlike;                       /* its first cell is unlike the one below it */
    bool first_cell_is_empty, first_cell_is_value;
};

static struct cell_counts contents_of(const struct table_row *row)
{
    struct cell_counts contents = {.counts_up = true};
    int64_t last = 0;
    for (size_t i = 0; i < row->extent; i++) {
        const char *cell = row_cell(row, i);
        int64_t number = 0;
        if (!cell_is_value(cell)) {
            contents.has_text = true;
            continue;
        }
        number_parse(cell, strlen(cell), VALUE_LIMIT, &number);
        contents.counts_up &= contents.values++ == 0 || number == last + 1;
        contents.years += number >= 1900 && number < 2100;
        contents.has_four_digits |= number >= 1000 && number < 10000;
        last = number;
    }
    return contents;
}

static bool is_aligned(const struct table_search *search)
{
    return search->row.delimiter == DELIMITER_BLANKS;
}

static bool has_title(const struct table_row *row, const char *wanted, enum title_match least)
{
    for (size_t i = 0; i < row->extent; i++)
        if (title_match(row_cell(row, i), wanted) >= least)
            return true;
    return false;
}

/* The title that column= asks for; NULL if it gives a place, or nothing. */
static const char *wanted_title(const struct table_search *search)
{
    const struct reader_options *options = &search->parse->options;
    return column_place(options) > 0 ? NULL : options->column;
}

/* Some rows are headers though they hold numbers: "name,2024" and "region,2018,2019". */
static bool has_numbers_for_titles(const struct table_search *search, size_t index)
{
    static const char *const openings[] = {"name", "id", "label", NULL};
    const struct cell_counts *contents = &search->contents;
    const bool are_years = contents->years == contents->values;
    const bool is_series = contents->values > 1 && contents->counts_up;
    const bool next_has_year =
        index + 1 < search->head->count && search->head->lines[index + 1].facts.has_year;
    if (wanted_title(search) && has_title(&search->row, wanted_title(search), TITLE_EXACT))
        return true;
    if (text_find(openings, row_cell(&search->row, 0)) >= 0)
        return are_years || is_series;
    return contents->has_text && are_years && is_series && !next_has_year;
}

/* Blanks part columns only where no delimiter does, though a comma may be a decimal mark. */
static bool has_other_delimiter(const struct head_line *line)
{
    return line->facts.loose_cells > line->facts.cells || strpbrk(line->text, ";|\t");
}

static bool is_header(const struct table_search *search, size_t index)
{
    const struct head_line *line = &search->head->lines[index];
    if (search->row.extent < 2 || (is_aligned(search) && line->facts.loose_cells > 1))
        return false;
    return search->contents.values == 0 || has_numbers_for_titles(search, index);
}

/* A single column has one piece on each line, or a number such as 1 200 with a no-break space. */
static bool is_single_cell(const struct table_search *search, const struct head_line *line)
{
    const char *cell = row_cell(&search->row, 0);
    if (line->facts.pieces == 1)
        return facts_are_values(&line->facts) && !line->facts.ends_open;
    const struct reader_options *options = &search->parse->options;
    const char *comma = strchr(cell, ',');
    if (comma && !search->row.has_quotes) {
        /* Without a scale, 71,5 is two numbers. But 1,200 may be one, until a key says otherwise.
         */
        const bool may_be_thousands =
            !cell_decimal_mark(cell, false) && !options->column && !options->layout;
        if (strchr(comma + 1, ',') || (options->scale == 0 && !may_be_thousands))
            return false;
    }
    return cell_is_number(cell, search->row.has_quotes);
}

/* Whether the row is one of the table under way, or may start one if there is none. */
static bool is_row(const struct table_search *search, size_t index)
{
    const struct head_line *line = &search->head->lines[index];
    const struct table_row *row = &search->row;
    if (row->delimiter == DELIMITER_NONE)
        return is_single_cell(search, line);
    if (search->contents.values == 0)
        return false;
    if (is_aligned(search))
        return !has_other_delimiter(line) &&
               (search->is_open ? row->extent == search->table.width : row->extent > 1);
    return search->is_open && search->header_cells > 0 ? row->extent <= search->header_cells
                                                       : row->count > 1;
}

static void open_table(struct table_search *search, size_t index)
{
    *search = (struct table_search){search->parse,
                                    search->head,
                                    search->readings,
                                    search->row,
                                    search->contents,
                                    .is_open = true,
                                    .table = reading_at(GRAMMAR_TABLE, &layout_list, index)};
    search->table.shape =
        (struct table_shape){search->row.delimiter, .body = search->head->lines[index].start};
}

/* The source stands where the header's row ends. */
static void open_at_header(struct table_search *search, size_t index)
{
    const struct source *source = search->parse->scanner.source;
    open_table(search, index);
    search->header_cells = search->row.count;
    search->table.header = index;
    search->table.width = search->row.extent;
    search->table.is_titled = has_title(&search->row, wanted_title(search), TITLE_HAS_WORD);
    search->table.shape.header = search->table.shape.body;
    search->table.shape.body = (struct source_mark){source_offset(source), source->line};
}

static void take_row(struct table_search *search, size_t index)
{
    const struct cell_counts *contents = &search->contents;
    const char *first_cell = row_cell(&search->row, 0);
    struct reading *table = &search->table;
    if (table->rows == 0) {
        table->first = index;
        search->starts_with_years = contents->has_text && contents->years == contents->values;
        search->first_cell_is_empty = *first_cell == '\0';
        search->first_cell_is_value = cell_is_value(first_cell);
    } else {
        search->starts_with_years &= !contents->has_four_digits;
    }
    if (table->rows == 1 && !search->first_cell_is_value)
        search->starts_unlike =
            search->first_cell_is_empty ? *first_cell != '\0' : cell_is_value(first_cell);
    table->rows++;
    table->width = size_max(table->width, search->row.extent);
    search->has_delimiter |= search->row.count > 1;
    search->has_text |= contents->has_text;
    search->has_quotes |= search->row.has_quotes;
}

/* Each of these three ranks the table under way. False if it is no table after all. */

static bool rank_column(struct table_search *search)
{
    struct reading *table = &search->table;
    const struct reader_options *options = &search->parse->options;
    const bool has_one_piece = search->head->lines[table->first].facts.pieces == 1;
    table->width = 1;
    reading_head_column(table, search->head);
    if (table->header != NO_LINE)
        table->shape.header = search->head->lines[table->header].start;
    table->rank = table->header != NO_LINE || search->has_quotes ? RANK_LIST : RANK_BARE;
    table->doubt = table->rank == RANK_BARE ? DOUBT_ROWS : DOUBT_NONE;
    if (options->layout && table->end != NO_LINE)
        return false;
    return table->rows > 1 || has_one_piece || search->has_quotes || options->scale > 0;
}

static bool rank_aligned(struct table_search *search)
{
    struct reading *table = &search->table;
    const struct reader_options *options = &search->parse->options;
    const bool is_cut_short = table->rows == 1 && table->end != NO_LINE;
    const bool needs_one_row = search->has_text && (table->is_titled || is_cut_short);
    const bool is_headed = table->header != NO_LINE && (table->rows > 1 || needs_one_row);
    table->rank = is_headed ? RANK_TEXT : RANK_BARE;
    if (!is_headed)
        table->doubt = search->has_text ? DOUBT_BLANKS : DOUBT_ROWS;
    if (options->layout && !options->column && !search->has_text)
        return false;
    return table->rows > 1 || (table->rows == 1 && (table->header != NO_LINE || options->column));
}

/* One row is a table's only if a list would lose something: its quotes, or an empty cell. */
static bool rank_one_row(struct table_search *search)
{
    const struct facts *facts = &search->head->lines[search->table.first].facts;
    const bool has_gaps = search->row.delimiter == '\t' && parse_is_table_file(search->parse);
    search->table.shape.is_one_row = true;
    search->table.rank = RANK_TEXT;
    return facts_are_values(facts) && (search->has_quotes || has_gaps) && search->head->is_whole;
}

static bool rank_delimited(struct table_search *search)
{
    struct reading *table = &search->table;
    const struct reader_options *options = &search->parse->options;
    const bool keeps_all = options->has_footer && options->footer == 0;
    if (table->header != NO_LINE) {
        table->rank = RANK_HEADER;
        return search->has_delimiter;
    }
    if (table->width < 2)
        return false;
    if (table->rows == 1 && table->end == NO_LINE && !options->column)
        return rank_one_row(search);
    table->rank = search->has_text || search->has_quotes ? RANK_TEXT : RANK_BARE;
    if (table->rank == RANK_BARE)
        table->doubt = DOUBT_ROWS;
    else if (table->rows > 1 && (search->starts_with_years || search->starts_unlike) && !keeps_all)
        table->doubt = DOUBT_HEADER;
    return true;
}

/* A key that only a table can follow says that this is one, if it has that column. */
static void apply_keys(struct table_search *search)
{
    struct reading *table = &search->table;
    const struct reader_options *options = &search->parse->options;
    const bool is_asked = options->column || (options->footer > 0 && table->width == 1);
    if (is_asked && table->doubt != DOUBT_HEADER)
        table->doubt = DOUBT_NONE;
    if (table->rank == RANK_HEADER || !options->column)
        return;
    const bool may_have_it =
        wanted_title(search) ? table->header != NO_LINE : column_place(options) <= table->width;
    table->rank = may_have_it ? table->rank : RANK_LAST_RESORT;
}

static bool close_table(struct table_search *search, size_t end, struct error *error)
{
    struct reading *table = &search->table;
    if (!search->is_open)
        return true;
    search->is_open = false;
    table->end = end;
    if (table->rows == 0 && end != NO_LINE) {
        /* A header over a first row that is damaged. */
        table->first = end;
        const struct facts *header = &search->head->lines[table->header].facts;
        const bool is_sentence = header->cells < 2 && header->loose_cells > 1;
        search->has_delimiter |= search->row.count > 1 && !is_sentence;
    }
    bool is_table;
    if (search->row.delimiter == DELIMITER_NONE)
        is_table = rank_column(search);
    else
        is_table = is_aligned(search) ? rank_aligned(search) : rank_delimited(search);
    apply_keys(search);
    return !is_table || readings_add(search->readings, table, error);
}

/* Takes the row that has been read at a line. */
static bool step(struct table_search *search, size_t index, struct error *error)
{
    search->contents = contents_of(&search->row);
    if (search->is_open && is_row(search, index)) {
        take_row(search, index);
        return true;
    }
    if (!close_table(search, index, error))
        return false;
    if (is_header(search, index)) {
        open_at_header(search, index);
    } else if (is_row(search, index)) {
        open_table(search, index);
        take_row(search, index);
    }
    return true;
}

static bool search_head(struct table_search *search, struct error *error)
{
    const struct head *head = search->head;
    struct source *source = search->parse->scanner.source;
    uint64_t rows_end = 0; /* a quoted cell may take up several lines */
    for (size_t i = 0; i < head->count && !head->lines[i].is_cut; i++) {
        bool found;
        if (head->lines[i].start.offset < rows_end)
            continue;
        source_go_to(source, head->lines[i].start);
        const bool is_read = row_read(&search->row, source, &found, error);
        if (!is_read && error->kind != ERROR_INVALID)
            return false;
        search->has_delimiter |= !is_read; /* a quote that is not closed may hide one */
        if (!(is_read ? step(search, i, error) : close_table(search, i, error)))
            return false;
        rows_end = search->is_open ? source_offset(source) : 0;
    }
    return close_table(search, NO_LINE, error);
}

bool as_table_find(const struct parse *parse, const struct head *head,
                   struct reading_list *readings, struct error *error)
{
    static const char delimiters[] = {'\t', ';', '|', ',', DELIMITER_BLANKS, DELIMITER_NONE};
    bool searched = true;
    for (size_t i = 0; searched && i < COUNT_OF(delimiters); i++) {
        struct table_search search = {parse, head, readings,
                                      .row = {delimiters[i], .limit = HEAD_LINE_LIMIT}};
        searched = search_head(&search, error);
        row_free(&search.row);
    }
    return searched;
}
