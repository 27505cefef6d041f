#include "formats/csv/dialect.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "formats/csv/title.h"

/* No table starts with a row longer than this; a list on one line may. */
enum { SURVEY_ROWS = 100, SURVEY_BYTES = 1 << 18, MOST_TITLES_WITH_NUMBERS = 3 };

/* The rows with numbers that stand above a candidate for the header. */
struct above {
    size_t rows;
    size_t widest;
    bool has_only_numbers; /* one of them */
};

struct pass {
    struct dialect *dialect;
    const char *wanted;
    bool seeks_marks;
    struct row row;
    bool after_blank;
    size_t score; /* of a delimiter; later of the best header */
    struct above above;
    bool first_ends_open;
};

size_t dialect_column_number(const char *wanted, size_t most)
{
    int64_t number = 0;
    if (wanted)
        number_parse(wanted, strlen(wanted), (int64_t)most, &number);
    return number > 0 ? (size_t)number : 0;
}

/* A number with something stuck to it, such as $7, 8849 m or l0; but not a date or a time. */
static bool is_spoilt_number(const char *cell)
{
    const size_t before = strcspn(cell, "0123456789");
    size_t letters = 0;
    size_t date_marks = 0;
    for (size_t i = 0; cell[i]; i++) {
        if (i < before && text_is_letter(cell[i]) && !(before == 1 && strchr("OolI", cell[i])))
            return false;
        letters += text_is_letter(cell[i]);
        date_marks += i > before && strchr("-/.", cell[i]) ? 1 : cell[i] == ':' ? 2 : 0;
    }
    return cell[before] != '\0' && before <= 4 && letters <= 3 && date_marks < 2;
}

/* A number, or something that stands where one should be and so must never pass for a title. */
static bool is_data(const struct row *row, size_t index)
{
    static const char *const missing[] = {"N/A", "NA", "NaN", "null", "none", "-", "?", NULL};
    const char *cell = row_cell(row, index);
    int64_t value;
    return row_number(row, index, &value) != NUMBER_NONE || text_find(missing, cell) >= 0 ||
           (cell[0] == '#' && cell[1] != '\0') || is_spoilt_number(cell);
}

/* Some rows are headers even if they hold numbers, such as "name,2023,2024". */
static bool is_surely_header(const struct row *row, const char *wanted)
{
    static const char *const openings[] = {"name", "id", "label", NULL};
    for (size_t i = 0; wanted && i < row->extent; i++)
        if (text_equal(row_cell(row, i), wanted))
            return true;
    return row->filled > 1 && text_find(openings, row_cell(row, 0)) >= 0;
}

static bool is_run_of_numbers(const struct row *row)
{
    const char *cell = row_cell(row, 0);
    const size_t length = strcspn(cell, " \t");
    const char *rest = text_skip_blanks(cell + length);
    return row->filled == 1 && number_is_spelt(cell, length) &&
           number_is_spelt(rest, strcspn(rest, " \t"));
}

static void count_delimiters(struct pass *pass)
{
    pass->score += pass->row.filled > 1 ? SURVEY_ROWS + 1 : pass->row.count > 1;
}

static size_t count_data(const struct pass *pass, bool may_be_header)
{
    size_t count = 0;
    for (size_t i = 0; i < pass->row.extent; i++)
        count += is_data(&pass->row, i);
    return may_be_header && is_surely_header(&pass->row, pass->wanted) ? 0 : count;
}

static void measure_row(struct pass *pass)
{
    struct dialect *dialect = pass->dialect;
    dialect->has_run |= dialect->width == 0 && is_run_of_numbers(&pass->row);
    if (count_data(pass, dialect->width == 0) > 0)
        dialect->width = size_max(dialect->width, pass->row.extent);
}

/* Whether the rows above can be titles. Mostly a row of text below numbers is a damaged one. */
static bool is_below_titles(const struct pass *pass, bool is_named)
{
    const size_t width = pass->dialect->width;
    if (pass->above.has_only_numbers)
        return is_named && pass->after_blank;
    return is_named ||
           (pass->row.extent >= width && (pass->after_blank || pass->above.widest < width));
}

/* The header is a row without numbers. Titles may stand above it, even with numbers in them, and a
 * damaged row may stand below it; so the best is one that names our column and spans the table.
 * Among equals the first wins, unless something shows that it was a title. */
static void weigh_header(struct pass *pass)
{
    struct dialect *dialect = pass->dialect;
    struct above *above = &pass->above;
    const struct row *row = &pass->row;
    const size_t data_cells = count_data(pass, above->rows == 0);
    if (data_cells > 0)
        *above = (struct above){above->rows + 1, size_max(above->widest, row->extent),
                                above->has_only_numbers || data_cells == row->filled};
    if (data_cells > 0 || above->rows > MOST_TITLES_WITH_NUMBERS)
        return;
    bool has_title = is_surely_header(row, pass->wanted);
    bool is_exact = false;
    for (size_t i = 0; i < row->extent; i++) {
        const enum title_match match = title_match(row_cell(row, i), pass->wanted);
        /* "Elevation" on a line of its own is as likely the title of the whole table. */
        has_title |= match != TITLE_OTHER && (match != TITLE_SYNONYM || row->filled > 1);
        is_exact |= match >= TITLE_SYNONYM;
    }
    const bool is_named = has_title && row->extent >= size_min(dialect->width, 2);
    const size_t score = (is_named ? 3U : 1U) + (row->extent >= dialect->width);
    const bool wins_ties =
        above->rows == 0 && (is_named || pass->after_blank || dialect->width == 1);
    if (score + wins_ties > pass->score && (above->rows == 0 || is_below_titles(pass, is_named))) {
        pass->score = score;
        dialect->header_line = row->line;
        dialect->header_extent = row->extent;
        dialect->header_is_named = has_title;
        dialect->header_is_exact = is_exact;
    }
}

static void tally_row(struct pass *pass)
{
    struct dialect *dialect = pass->dialect;
    const struct row *row = &pass->row;
    size_t data_cells = 0;
    if (row->line <= dialect->header_line)
        return;
    const size_t extent = size_min(row->extent, dialect->width);
    for (size_t i = 0; i < extent; i++) {
        const bool data = is_data(row, i);
        data_cells += data;
        struct column_tally *tally = &dialect->tallies[i];
        tally->numbers += data;
        if (!data && *row_cell(row, i) != '\0')
            tally->texts++;
        if (data && pass->seeks_marks && !tally->decimal_mark)
            tally->decimal_mark = row_decimal_mark(row, i);
    }
    if (data_cells == 0)
        return;
    const bool ends_open = row->count == row->extent + 1;
    if (dialect->data_rows++ == 0)
        pass->first_ends_open = ends_open;
    dialect->is_wrapped = pass->first_ends_open && !ends_open;
    dialect->is_ragged |= row->extent != dialect->width;
    dialect->has_quotes |= row->has_quotes;
    dialect->has_text |= data_cells < size_min(row->filled, extent);
}

/* Shows the first rows that are not empty to `visit`, and rewinds. */
static bool visit_rows(struct pass *pass, struct source *source, void (*visit)(struct pass *),
                       struct error *error)
{
    const struct source_mark mark = source_hold(source);
    bool read = true;
    bool found = true;
    pass->after_blank = false;
    pass->score = 0;
    for (size_t rows = 0;
         rows < SURVEY_ROWS && source_offset(source) - mark.offset < SURVEY_BYTES;) {
        read = row_read(&pass->row, source, &found, error);
        if (!read || !found)
            break;
        if (pass->row.filled > 0) {
            visit(pass);
            rows++;
        }
        pass->after_blank = pass->row.filled == 0;
    }
    source_release(source, mark, false);
    /* A row that cannot be read ends the survey; whoever reads that far will report it. */
    return read || error->kind == ERROR_INVALID;
}

static bool choose_delimiter(struct pass *pass, struct source *source, struct error *error)
{
    size_t best = 0;
    pass->dialect->delimiter = ',';
    for (const char *delimiter = "\t;,"; *delimiter; delimiter++) {
        pass->row.delimiter = *delimiter;
        if (!visit_rows(pass, source, count_delimiters, error))
            return false;
        if (pass->score > best)
            pass->dialect->delimiter = *delimiter;
        best = size_max(best, pass->score);
    }
    return true;
}

static bool survey_with(struct pass *pass, struct source *source, char delimiter,
                        struct error *error)
{
    struct dialect *dialect = pass->dialect;
    dialect_free(dialect);
    *dialect = (struct dialect){.delimiter = delimiter};
    pass->row.delimiter = delimiter;
    pass->above = (struct above){0};
    if (!visit_rows(pass, source, measure_row, error) ||
        !visit_rows(pass, source, weigh_header, error))
        return false;
    dialect->tallies = memory_allocate_zeroed(dialect->width, sizeof *dialect->tallies, error);
    if (!dialect->tallies || !visit_rows(pass, source, tally_row, error))
        return false;
    dialect->is_one_row =
        dialect->data_rows == 1 && dialect->width > 1 && dialect->header_extent < 2;
    return true;
}

/* Whether one title stands over what seem to be two columns of whole numbers. */
static bool has_decimal_commas(const struct dialect *dialect, const struct reader_options *options)
{
    return options->scale > 0 && dialect->delimiter == ',' && dialect->header_extent == 1 &&
           dialect->width == 2 && dialect->data_rows > 1 && !dialect->has_text &&
           !dialect->tallies[0].decimal_mark && !dialect->tallies[1].decimal_mark &&
           dialect_column_number(options->column, 2) != 2;
}

bool dialect_survey(struct dialect *dialect, struct source *source,
                    const struct reader_options *options, struct error *error)
{
    const bool is_number = dialect_column_number(options->column, DIALECT_SURE_NUMBER) > 0;
    struct pass pass = {dialect, is_number ? NULL : options->column, options->scale > 0,
                        .row.limit = SURVEY_BYTES};
    bool taken = choose_delimiter(&pass, source, error) &&
                 survey_with(&pass, source, dialect->delimiter, error);
    /* Two readings that only a key makes likely: columns apart by blanks, and decimal commas in a
     * table of one column. */
    if (taken && options->column && dialect->has_run && dialect->width <= 1)
        taken = survey_with(&pass, source, ' ', error) &&
                ((dialect->data_rows > 1 && !dialect->is_ragged) ||
                 survey_with(&pass, source, ',', error));
    else if (taken && has_decimal_commas(dialect, options)) {
        if (!dialect->header_is_exact)
            request_warn(options, source, dialect->header_line,
                         "if they part two columns, give each a title",
                         "the commas under this title were read as decimal marks");
        taken = survey_with(&pass, source, '\t', error); /* which leaves 1,200 in doubt */
    }
    row_free(&pass.row);
    return taken;
}

void dialect_free(struct dialect *dialect)
{
    memory_free(dialect->tallies);
    dialect->tallies = NULL;
}
