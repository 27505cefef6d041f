#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/csv/table.h"
#include "formats/csv/title.h"

#define EVERY_CELL SIZE_MAX /* in place of a column */

struct table {
    struct parse *parse;
    struct values *values;
    const struct reader_options *options;
    struct source *source;
    const struct dialect *dialect;
    struct row row; /* the header, while the column is being chosen */
    size_t header_cells;
    size_t column;
    char label[80]; /* of the column, for messages */

    bool after_blank;
    struct body body;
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
                   is_plain ? "; " LIST_HINT : "");
    return source_blame(table->source, dialect->header_line, error);
}

/* Counts the columns whose title matches and is not beaten by the best, which becomes the column.
 */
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

static size_t count_numeric(struct table *table)
{
    size_t count = 0;
    for (size_t i = 0; i < column_count(table); i++) {
        table->column = is_numeric(table, i) ? i : table->column;
        count += is_numeric(table, i);
    }
    return count;
}

static bool choose_column(struct table *table, struct error *error)
{
    const char *wanted = table->options->column;
    const size_t number = table_column_number(wanted, column_count(table));
    const size_t titled = count_titled(table, wanted);
    if (number > 0 && !(number > TABLE_SURE_NUMBER && titled == 1)) {
        table->column = number - 1;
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
    if (dialect->is_one_row && !table->options->column) {
        table->column = EVERY_CELL;
        snprintf(table->label, sizeof table->label, "every cell");
        return true;
    }
    if (dialect->header_line > 0 && dialect->data_rows == 0 && source_peek(table->source, 0) < 0)
        return FAIL_AT(error, table->source, row->line, "expected numbers, found only a header");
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
    const enum number_status status = row_number(
        row, column, values->scale, tally_of(table, column).decimal_mark, value, &values->rounded);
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
    const char mark = tally_of(table, column).decimal_mark;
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
    error_hint(error, "a cell that holds the delimiter needs quotes, as in \"1,200\"");
    if (table->header_cells == 1 && table->dialect->header_is_named && row->extent == 2 &&
        strlen(row_cell(row, 1)) != 3 && table->values->scale == 0)
        text_append(error->hint, sizeof error->hint, "; 'load' with scale= takes a decimal comma");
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

/* Adds to the row's error how to skip it, if it is among the last `reach`. Returns false. */
static bool offer_footer(const struct table *table, uint64_t reach, struct error *error)
{
    uint64_t below;
    if (table->values->list.count > 0 && !table->options->has_footer &&
        count_rows(table, reach, &below, error) && below < reach)
        text_append(error->hint, sizeof error->hint,
                    "%sif it starts a footer, 'load' with footer=%" PRIu64 " skips that",
                    *error->hint ? "; " : "", below + 1);
    return false;
}

static bool check_footer(const struct table *table, int64_t value, struct error *error)
{
    const struct row *row = &table->row;
    const uint64_t reach = footer_reach(&table->body, row, value);
    if (table->options->has_footer && reach <= LONGEST_FOOTER)
        return true;
    uint64_t below = 0;
    if (reach > 0 && reach <= LONGEST_FOOTER && !count_rows(table, reach, &below, error))
        return false;
    if (below >= reach)
        return true;
    error_set(error, "row %" PRIu64 " may be no value: it looks like a total or a footer",
              row->line);
    error_hint(error, "'load' with footer=0 keeps every row");
    source_blame(table->source, row->line, error);
    return offer_footer(table, LONGEST_FOOTER, error);
}

static bool take_row(struct table *table, struct error *error)
{
    const struct reader_options *options = table->options;
    const struct row *row = &table->row;
    int64_t value = 0;
    if (!check_length(table, error) || !read_cell(table, table->column, &value, error))
        return offer_footer(
            table, footer_starts_anew(&table->body, row) ? LONGEST_FOOTER : row->filled == 1,
            error);
    const bool keeps_all = options->has_footer && options->footer == 0;
    if (!keeps_all && footer_is_total(&table->body, row, value)) {
        PARSE_WARN(table->parse, row->line,
                   "row %" PRIu64 " is skipped, since it sums up the others", row->line);
        return true;
    }
    if (!keeps_all && (table->dialect->width > 1 || table->after_blank) &&
        !check_footer(table, value, error))
        return false;
    footer_add_to_body(&table->body, row, value);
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
        !row_is_number(row, table->column) ||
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
    uint64_t blank_line = 0;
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
        if (is_empty(row) && !table->after_blank && values->list.count > 0) {
            table->after_blank = true;
            blank_line = row->line;
        }
        if (row->is_comment || is_empty(row) || left == 0)
            continue;
        if (blank_line > 0 && !has_warned)
            PARSE_WARN(table->parse, blank_line, TABLE_GAP_WARNING);
        has_warned |= blank_line > 0;
        values->line = values->line > 0 ? values->line : row->line;
        if (!(table->column == EVERY_CELL ? take_every_cell : take_row)(table, error))
            return false;
        last_value = source_offset(table->source);
        table->after_blank = false;
        left--;
    }
    return false;
}

bool table_read(struct parse *parse, const struct dialect *dialect, struct error *error)
{
    struct source *source = parse->scanner.source;
    struct table table = {parse,
                          &parse->current.values,
                          &parse->options,
                          source,
                          dialect,
                          .row = {dialect->delimiter, .limit = SOURCE_LINE_LIMIT},
                          .body.values = &parse->current.values,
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
