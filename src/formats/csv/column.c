/* Takes the values of one column from a table's body, which lies between its header and footer. */
#include <inttypes.h>
#include <stdio.h>

#include "formats/csv/table.h"
#include "formats/csv/title.h"

#define EVERY_CELL SIZE_MAX /* in place of a column */

enum { LONGEST_FOOTER = 5 };

/* How a row starts; a bit each. */
enum { STARTS_EMPTY = 1, STARTS_NUMBER = 2, STARTS_WORD = 4, STARTS_CAPTION = 8 };

struct table {
    struct parse *parse;
    struct values *values;
    struct source *source;
    const struct dialect *dialect;
    struct row row; /* the header, while the column is being chosen */
    size_t header_cells;
    size_t column;
    char label[80]; /* of the column, for messages */

    /* Of the rows so far. */
    uint64_t blank_line; /* the first empty one since the last value; or 0 */
    uint64_t sum;
    int64_t lowest, highest;
    unsigned starts;
    size_t fewest_cells;
    size_t most_cells; /* of those with a number after the column's */
};

static size_t column_count(const struct table *table)
{
    return size_max(table->dialect->width, table->row.extent);
}

static struct column_tally tally_of(const struct table *table, size_t column)
{
    return column < table->dialect->width ? table->dialect->tallies[column]
                                          : (struct column_tally){0};
}

static bool is_numeric(const struct table *table, size_t column)
{
    const struct column_tally tally = tally_of(table, column);
    return tally.numbers > 0 && tally.numbers >= tally.texts;
}

/* Ends the error with the columns to choose from. Returns false. */
static bool list_columns(const struct table *table, struct error *error)
{
    const struct dialect *dialect = table->dialect;
    char list[400] = "";
    for (size_t i = 0; i < column_count(table) && strlen(list) < sizeof list - 64; i++) {
        const char *title = row_cell(&table->row, i);
        if (is_numeric(table, i))
            text_append(list, sizeof list, *title ? "%s%zu (%.30s)" : "%s%zu", *list ? ", " : "",
                        i + 1, title);
    }
    const bool is_plain = dialect->header_extent < 2 && !dialect->has_text &&
                          !dialect->has_quotes && !*dialect->spoilt;
    if (*list)
        error_hint(error, "'load' with column= picks one, by name or number: %s%s", list,
                   is_plain ? "; " LIST_HINT
                   : dialect->data_rows < 3 && dialect->width > 2 && !dialect->header_is_named
                       ? "; if the values run along a row, keep only those"
                       : "");
    return source_blame(table->source, dialect->header_line, error);
}

/* Makes the best title's column the table's, and counts the titles that it does not beat. */
static size_t count_titled(struct table *table, const char *wanted)
{
    const struct row *header = &table->row;
    size_t count = 0;
    for (size_t i = 0; i < header->extent; i++)
        if (title_match(row_cell(header, i), wanted) >
            title_match(row_cell(header, table->column), wanted))
            table->column = i;
    for (size_t i = 0; i < header->extent; i++)
        count += title_match(row_cell(header, i), wanted) != TITLE_OTHER &&
                 !title_beats(row_cell(header, table->column), row_cell(header, i), wanted);
    return count;
}

/* Numbers that may be mere ids are in doubt if a column for something other than notes is empty. */
static size_t count_numeric(struct table *table)
{
    static const char *const notes[] = {"",         "note",    "notes", "comment",
                                        "comments", "remarks", NULL};
    const struct row *header = &table->row;
    size_t count = 0;
    for (size_t i = 0; i < column_count(table); i++) {
        table->column = is_numeric(table, i) ? i : table->column;
        count += is_numeric(table, i);
    }
    if (count != 1 || (table->column > 0 && !title_match(row_cell(header, table->column), "id")))
        return count;
    for (size_t i = table->column + 1; i < header->extent; i++)
        if (tally_of(table, i).numbers + tally_of(table, i).texts == 0 &&
            text_find(notes, row_cell(header, i)) < 0)
            table->column = i;
    return count;
}

static bool choose_column(struct table *table, struct error *error)
{
    const char *wanted = table->parse->options.column;
    const size_t titled = count_titled(table, wanted);
    int64_t place = 0;
    if (wanted)
        number_parse(wanted, strlen(wanted), (int64_t)column_count(table), &place);
    if (place > 0 && !(place > TABLE_SURE_PLACE && titled == 1)) {
        table->column = (size_t)place - 1;
        return true;
    }
    const size_t count = titled > 0 || wanted ? titled : count_numeric(table);
    if (count == 1 &&
        (wanted || table->dialect->data_rows == 0 || tally_of(table, table->column).numbers > 0))
        return true;
    if (count == 1)
        error_set(error, "expected numbers in column '%.60s', found none",
                  row_cell(&table->row, table->column));
    else if (wanted)
        error_set(error, "there is %s column '%.60s'", count == 0 ? "no" : "more than one", wanted);
    else
        error_set(error, "expected one column of numbers, found %s",
                  count == 0 ? "none" : "several");
    if (count > 1 && *table->dialect->spoilt)
        text_append(error->message, sizeof error->message, "; one has '%s', which is no number",
                    table->dialect->spoilt);
    return list_columns(table, error);
}

static bool read_header(struct table *table, struct error *error)
{
    const struct dialect *dialect = table->dialect;
    struct row *row = &table->row;
    for (bool found = true; found && row->line < dialect->header_line;)
        if (!row_read(row, table->source, &found, error))
            return false;
    /* One cell over wider rows is the table's title, unless their commas may be in numbers. */
    const bool may_split = dialect->delimiter == ',' && !dialect->has_text &&
                           (dialect->is_ragged || dialect->header_is_named);
    const bool is_alone = row->count == 1 || (row->extent == 1 && dialect->header_is_apart) ||
                          (dialect->delimiter == ' ' && row->extent != dialect->width);
    if (is_alone && dialect->width > 1 && !may_split)
        row->count = row->extent = 0;
    table->header_cells = row->count;
    if (dialect->is_one_row && !table->parse->options.column) {
        table->column = EVERY_CELL;
        snprintf(table->label, sizeof table->label, "every cell");
        return true;
    }
    if (dialect->header_line > 0 && dialect->data_rows == 0 && source_peek(table->source, 0) < 0)
        return FAIL_AT(error, table->source, row->line,
                       "expected numbers, found only a header or other text");
    if (!choose_column(table, error))
        return false;
    const char *title = row_cell(row, table->column);
    snprintf(table->values->title, sizeof table->values->title, "%s", title);
    if (*title)
        snprintf(table->label, sizeof table->label, "column '%.60s'", title);
    else
        snprintf(table->label, sizeof table->label, "column %zu", table->column + 1);
    if (*title || row->count < 2 || row->extent > table->column)
        return true;
    error_set(error, "row %" PRIu64 " has nothing in %s: it may be a title, or lack its value",
              row->line, table->label);
    error_hint(error, "fill that cell with a value or a title, or remove the row");
    return source_blame(table->source, row->line, error);
}

static bool read_cell(const struct table *table, size_t column, int64_t *value, struct error *error)
{
    const struct row *row = &table->row;
    struct values *values = table->values;
    const char *cell = row_cell(row, column);
    const char mark = tally_of(table, column).decimal_mark;
    const enum number_status status = row_number(row, column, mark, values, value);
    if (status == NUMBER_OK)
        return true;
    char expected[160];
    snprintf(expected, sizeof expected, "a number in %s of row %" PRIu64, table->label, row->line);
    if (*cell == '\0')
        error_set(error, "expected %s, found an empty cell", expected);
    else
        number_refuse(status, cell, expected, error);
    if (status == NUMBER_AMBIGUOUS)
        error_hint(error,
                   "write thousands in digits alone, and decimals with other than three places");
    if (status != NUMBER_AMBIGUOUS || strchr(cell, mark ? mark : row_usual_mark(row)))
        number_advise(status, cell, values->scale, error);
    return source_blame(table->source, row->line, error);
}

/* An unquoted 1,200 would be read as 1, or push another cell into our column. */
static bool check_length(const struct table *table, struct error *error)
{
    const struct row *row = &table->row;
    if (table->header_cells == 0 || row->extent <= table->header_cells)
        return true;
    error_set(error, "expected %zu %s in row %" PRIu64 ", as in the header, found %zu",
              table->header_cells, text_plural(table->header_cells, "cell", "cells"), row->line,
              row->extent);
    error_hint(error,
               "a cell that holds the delimiter needs quotes, as in \"1,200\"; under the one "
               "title height, 'load' with scale= takes decimal commas");
    return source_blame(table->source, row->line, error);
}

/* The header cannot show that if other rows leave out their last cells. */
static bool check_shift(struct table *table, struct error *error)
{
    const struct row *row = &table->row;
    table->fewest_cells = size_min(table->fewest_cells, row->count);
    if (row->delimiter == ',' && text_is_digit(*row_cell(row, table->column + 1)) &&
        !row->has_quotes)
        table->most_cells = size_max(table->most_cells, row->extent);
    if (table->most_cells <= table->fewest_cells)
        return true;
    error_set(error, "the rows differ in length, so a comma may be part of a number in %s",
              table->label);
    error_hint(error, "put quotes around such a number, or give every row all its commas");
    return source_blame(table->source, row->line, error);
}

/* In a table of one column, "" is how a spreadsheet writes an empty cell. */
static bool is_empty(const struct row *row)
{
    return row->filled == 0 && !(row->has_quotes && row->count == 1);
}

/* How many more rows there are, up to `most`. Consumes nothing. */
static bool count_rows(const struct table *table, uint64_t most, uint64_t *count,
                       struct error *error)
{
    const struct source_mark mark = source_hold(table->source);
    struct row row = {table->row.delimiter, .limit = SOURCE_LINE_LIMIT};
    bool read = true;
    *count = 0;
    for (bool found = true; read && found && *count < most;) {
        read = row_read(&row, table->source, &found, error);
        *count += found && !is_empty(&row) && !row.is_comment;
    }
    source_release(table->source, mark, false);
    row_free(&row);
    return read;
}

/* The kind of the first cell beside the value. */
static unsigned start_of(const struct table *table)
{
    const char *cell = row_cell(&table->row, table->column == 0);
    if (!text_is_letter(*cell) && !(*cell & 0x80))
        return *cell ? STARTS_NUMBER : STARTS_EMPTY;
    return strchr(cell, ':') ? STARTS_CAPTION : STARTS_WORD;
}

static bool is_year(const struct values *values, int64_t value)
{
    value /= values->scale > 0 ? values->scale : 1;
    return value >= 1950 && value <= 2040;
}

/* Without a header, a first row that is unlike the second may be one: ",0" or "Year,2020". */
static bool check_first_row(const struct table *table, int64_t second, struct error *error)
{
    const struct values *values = table->values;
    if (values->list.count != 1 || table->header_cells > 0 || table->column == 0)
        return true;
    const unsigned start = start_of(table);
    const bool is_title = is_year(values, values->list.items[0]) && !is_year(values, second);
    const bool is_unlike =
        table->starts == STARTS_EMPTY ? start != STARTS_EMPTY : start == STARTS_NUMBER;
    if (table->starts == STARTS_NUMBER || !(is_title || is_unlike))
        return true;
    error_set(error, "row %" PRIu64 " may be a header, or hold the first value", values->line);
    error_hint(error, "remove it if it is a header; otherwise put a row of titles above it");
    return source_blame(table->source, values->line, error);
}

/* How well the first cell has one of the labels, or another starts with one. */
static enum title_match match_label(const struct row *row, const char *const *labels)
{
    enum title_match best = TITLE_OTHER;
    for (size_t i = 0; i < row->extent; i++) {
        const char *cell = row_cell(row, i);
        for (const char *const *label = labels; *label && text_is_letter(*cell); label++)
            if ((i == 0 || (text_lower(*cell) == **label && text_starts_with(cell, *label))) &&
                title_match(cell, *label) > best)
                best = title_match(cell, *label);
    }
    return best;
}

/* Whether a value is the sum of those above it, but for what rounding has changed. */
static bool is_sum(const struct table *table, int64_t value)
{
    const uint64_t slack = table->values->rounded / 2;
    return table->values->list.count > 1 && table->sum + slack - (uint64_t)value <= 2 * slack;
}

/* A row is a likely footer if it is among that many last rows: 0 for an ordinary one, and
 * UINT64_MAX for one with just a label such as Average. */
static uint64_t footer_reach(const struct table *table, int64_t value)
{
    static const char *const labels[] = {
        "total",  "totals",  "grand total", "subtotal",  "sum",     "average",
        "avg",    "mean",    "median",      "minimum",   "maximum", "highest",
        "lowest", "std dev", "count",       "number of", "source",  NULL};
    static const char *const names[] = {"min", "max", NULL}; /* of people, too */
    const struct row *row = &table->row;
    const size_t count = table->values->list.count;
    const unsigned start = start_of(table);
    const enum title_match label = match_label(row, labels);
    const bool is_extreme = count > 1 && (value == table->lowest || value == table->highest);
    const bool is_subtotal = text_ends_with(row_cell(row, 0), " total"); /* as Excel writes it */
    const bool is_mean = table->sum + count / 2 - (uint64_t)value * count < count;
    if (label >= TITLE_WITH_UNIT || is_subtotal || (label != TITLE_OTHER && count > 1 && is_mean) ||
        (is_extreme && match_label(row, names) >= TITLE_WITH_UNIT))
        return UINT64_MAX;
    const bool is_total = value != 0 && is_sum(table, value);
    if (count == 0 || (table->starts & start)) /* among few rows, a sum may well be chance */
        return label != TITLE_OTHER ||
               (is_total && (row->filled == 1 || (start == STARTS_WORD && count > 2)));
    const bool were_alike = count > 1 && (table->starts & (table->starts - 1)) == 0;
    /* A gap, or a note to the right of the value, is no label. */
    const bool is_label = start >= STARTS_WORD && table->column > 0;
    const bool is_unlike = were_alike && start != STARTS_NUMBER && (is_label || is_mean);
    return label != TITLE_OTHER || is_total || is_unlike ? LONGEST_FOOTER : 0;
}

/* Adds to the row's error how to skip it, if it is among the last few. Returns false. */
static bool offer_footer(const struct table *table, struct error *error)
{
    uint64_t below;
    if (table->values->list.count > 0 && !table->parse->options.has_footer &&
        count_rows(table, LONGEST_FOOTER, &below, error) && below < LONGEST_FOOTER)
        text_append(error->hint, sizeof error->hint,
                    "%sif it starts a footer, 'load' with footer=%" PRIu64 " skips that",
                    *error->hint ? "; " : "", below + 1);
    return false;
}

static bool check_footer(const struct table *table, int64_t value, struct error *error)
{
    const uint64_t reach = footer_reach(table, value);
    uint64_t below = 0;
    if (reach == 0 || (table->parse->options.has_footer && reach <= LONGEST_FOOTER))
        return true;
    if (reach <= LONGEST_FOOTER && !count_rows(table, reach, &below, error))
        return false;
    if (below >= reach)
        return true;
    error_set(error, "row %" PRIu64 " may be no value: it looks like a total or a footer",
              table->row.line);
    error_hint(error, "'load' with footer=0 keeps every row");
    source_blame(table->source, table->row.line, error);
    return offer_footer(table, error);
}

static bool take_row(struct table *table, struct error *error)
{
    static const char *const totals[] = {"total", "totals", "grand total", "sum", NULL};
    const struct reader_options *options = &table->parse->options;
    const struct row *row = &table->row;
    int64_t value = 0;
    if (!check_length(table, error) || !read_cell(table, table->column, &value, error))
        return (row->filled == 1 || !(table->starts & start_of(table))) &&
               offer_footer(table, error);
    const bool keeps_all = options->has_footer && options->footer == 0;
    if (!keeps_all && is_sum(table, value) && match_label(row, totals) >= TITLE_WITH_UNIT) {
        PARSE_WARN(table->parse, row->line,
                   "row %" PRIu64 " is skipped, since it sums up the others", row->line);
        return true;
    }
    if (!keeps_all && (table->dialect->width > 1 || table->blank_line > 0) &&
        !(check_first_row(table, value, error) && check_footer(table, value, error)))
        return false;
    table->lowest = value < table->lowest ? value : table->lowest;
    table->highest = value > table->highest ? value : table->highest;
    table->sum += (uint64_t)value;
    table->starts |= start_of(table);
    return check_shift(table, error) && values_add(table->values, value, table->source, error);
}

static bool take_every_cell(struct table *table, struct error *error)
{
    int64_t value = 0;
    for (size_t i = 0; i < table->row.extent; i++)
        if (!read_cell(table, i, &value, error) ||
            !values_add(table->values, value, table->source, error))
            return false;
    return true;
}

static bool check_comment(const struct table *table, struct error *error)
{
    const struct row *row = &table->row;
    if (row->extent != table->dialect->width || table->column == 0 ||
        !row_is_number(row, table->column, NULL) ||
        (table->header_cells == 0 && table->values->list.count == 0))
        return true;
    error_set(error, "line %" PRIu64 " may be a comment or a row", row->line);
    error_hint(error, "remove it, or put quotes around its first cell");
    return source_blame(table->source, row->line, error);
}

static bool read_rows(struct table *table, uint64_t left, struct error *error)
{
    const struct row *row = &table->row;
    struct values *values = table->values;
    bool has_warned = table->dialect->width > 1;
    uint64_t last_value = source_offset(table->source);
    for (bool found; row_read(&table->row, table->source, &found, error);) {
        if (!found)
            return values->list.count > 0 ||
                   FAIL_AT(error, table->source, table->dialect->header_line,
                           "expected numbers in %s, found no rows", table->label);
        if (source_offset(table->source) - last_value > SOURCE_LINE_LIMIT)
            return FAIL_AT(error, table->source, row->line, SCANNER_NO_ROOM);
        if (row->is_comment && !check_comment(table, error))
            return false;
        if (is_empty(row) && table->blank_line == 0 && values->list.count > 0)
            table->blank_line = row->line;
        if (row->is_comment || is_empty(row) || left == 0)
            continue;
        if (table->blank_line > 0 && !has_warned)
            PARSE_WARN(table->parse, table->blank_line, GAP_WARNING);
        has_warned |= table->blank_line > 0;
        values->line = values->line > 0 ? values->line : row->line;
        if (!(table->column == EVERY_CELL ? take_every_cell : take_row)(table, error))
            return false;
        last_value = source_offset(table->source);
        table->blank_line = 0;
        left--;
    }
    return false;
}

bool table_read(struct parse *parse, const struct dialect *dialect, struct error *error)
{
    struct source *source = parse->scanner.source;
    struct table table = {parse,
                          &parse->current.values,
                          source,
                          dialect,
                          .row = {dialect->delimiter, .limit = SOURCE_LINE_LIMIT},
                          .lowest = INT64_MAX,
                          .highest = INT64_MIN,
                          .fewest_cells = SIZE_MAX};
    const uint64_t footer = (uint64_t)parse->options.footer;
    uint64_t rows = UINT64_MAX;
    const bool read =
        read_header(&table, error) && (footer == 0 || count_rows(&table, rows, &rows, error)) &&
        (rows > footer || FAIL_AT(error, source, 0, "footer=%" PRIu64 " leaves no rows", footer)) &&
        read_rows(&table, rows - footer, error);
    row_free(&table.row);
    scanner_start(&parse->scanner, source, false);
    return read;
}
