#include "formats/csv/column.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { MOST_SUMMARIES = 20 }; /* each costs a pass over the values, and a warning */

struct table {
    struct numbers *values;
    const struct reader_options *options;
    struct source *source;
    const struct dialect *dialect;
    struct row row; /* the header, while the column is being chosen */
    size_t header_cells;
    size_t column;
    char label[80]; /* of the column, for messages */
    size_t summaries;
    bool has_warned;
};

static size_t column_count(const struct table *table)
{
    return size_min(size_max(table->dialect->width, table->row.extent), DIALECT_COLUMNS);
}

static bool is_numeric(const struct table *table, size_t column)
{
    return table->dialect->has_numbers[column] && table->dialect->leaning[column] >= 0;
}

/* Ends the error with the columns to choose from. Returns false. */
static bool list_columns(const struct table *table, bool numeric_only, struct error *error)
{
    char list[400] = "";
    for (size_t i = 0; i < column_count(table) && strlen(list) < sizeof list - 64; i++) {
        const char *title = row_cell(&table->row, i);
        if (!numeric_only || is_numeric(table, i))
            text_append(list, sizeof list, "%s%zu%s%.30s%s", *list ? ", " : "", i + 1,
                        *title ? " (" : "", title, *title ? ")" : "");
    }
    error_hint(error, "pick one with column=, by name or number: %s%s", list,
               table->dialect->header_line > 0 ? ""
               : table->dialect->is_ragged
                   ? "; but the rows differ in length: is a comma part of a number?"
                   : "; or put [ ] around it all to make one list");
    return source_blame(table->source, table->dialect->header_line, error);
}

/* Finds the one best column: by its title first, and then by having numbers. */
static size_t count_best_columns(struct table *table, const char *wanted)
{
    int best = 1;
    size_t ties = 0;
    for (size_t i = 0; i < column_count(table); i++) {
        const int title = dialect_title_score(row_cell(&table->row, i), wanted);
        const int score = wanted ? title : 2 * title + is_numeric(table, i);
        if (score > best)
            ties = 0;
        if (score >= best) {
            best = score;
            table->column = i;
            ties++;
        }
    }
    return ties;
}

static bool choose_column(struct table *table, struct error *error)
{
    const char *wanted = table->options->column;
    const size_t number = dialect_column_number(wanted);
    if (number > 0 && number <= column_count(table)) {
        table->column = number - 1;
        return true;
    }
    const size_t candidates = count_best_columns(table, wanted);
    if (candidates == 1)
        return true;
    if (wanted)
        error_set(error, "%s column '%.60s'",
                  candidates == 0 ? "there is no" : "there is more than one", wanted);
    else
        error_set(error, "expected one column of numbers, found %s",
                  candidates == 0 ? "none" : "several");
    return list_columns(table, !wanted && candidates > 0, error);
}

static bool read_header(struct table *table, char *title, struct error *error)
{
    struct row *row = &table->row;
    for (bool found = true; found && row->line < table->dialect->header_line;)
        if (!row_read(row, table->source, &found, error))
            return false;
    /* A title with no delimiters in it says nothing about the rows' length. */
    const bool is_title =
        row->count == 1 && !table->dialect->is_ragged && !table->dialect->header_is_named;
    table->header_cells = is_title ? 0 : row->count;
    if (table->dialect->is_one_row && !table->options->column) {
        table->column = SIZE_MAX;
        snprintf(table->label, sizeof table->label, "every cell");
        return true;
    }
    if (!choose_column(table, error))
        return false;
    snprintf(title, COLUMN_TITLE_SIZE, "%s", row_cell(row, table->column));
    if (!*title && row->count > 1)
        request_warn(table->options, table->source, row->line, "",
                     "row %" PRIu64 " has no value in column %zu, so it is taken as a title",
                     row->line, table->column + 1);
    if (*title)
        snprintf(table->label, sizeof table->label, "column '%.60s'", title);
    else
        snprintf(table->label, sizeof table->label, "column %zu", table->column + 1);
    return true;
}

bool column_append(struct numbers *values, const struct source *source, const int64_t *items,
                   size_t count, struct error *error)
{
    if (values->count + count > LENGTH_LIMIT)
        return FAIL_AT(error, source, source->line, "too many values: the limit is 10^8");
    return numbers_append(values, items, count, error);
}

static bool take_cell(struct table *table, size_t column, struct error *error)
{
    const struct row *row = &table->row;
    int64_t value = 0;
    const enum number_status status = row_number(row, column, &value);
    if (status == NUMBER_OK)
        return column_append(table->values, table->source, &value, 1, error);
    char expected[160];
    snprintf(expected, sizeof expected, "a number in %s of row %" PRIu64, table->label, row->line);
    if (*row_cell(row, column) == '\0')
        error_set(error, "expected %s, found an empty cell", expected);
    else
        number_refuse(status, row_cell(row, column), expected, error);
    return source_blame(table->source, row->line, error);
}

static bool has_summary_label(const struct row *row)
{
    static const char *const labels[] = {"total", "total:",  "totals", "grand total",
                                         "sum",   "average", "mean",   NULL};
    for (size_t i = 0; i < row->extent; i++)
        if (text_find(labels, row_cell(row, i)) >= 0)
            return true;
    return false;
}

/* A row labelled "Total" is dropped only if it is one; either way the user is told. */
static void weigh_summary(struct table *table)
{
    struct numbers *values = table->values;
    uint64_t sum = 0;
    for (size_t i = 0; i + 1 < values->count; i++)
        sum += (uint64_t)values->items[i];
    const bool is_sum = values->count > 2 && sum == (uint64_t)values->items[values->count - 1];
    values->count -= is_sum;
    request_warn(table->options, table->source, table->row.line, "", "row %" PRIu64 " %s",
                 table->row.line,
                 is_sum ? "is skipped, since it sums up the others"
                        : "is labelled like a summary, but is taken as a value");
}

static bool take_row(struct table *table, struct error *error)
{
    const struct row *row = &table->row;
    if (table->column == SIZE_MAX) {
        for (size_t i = 0; i < row->extent; i++)
            if (!take_cell(table, i, error))
                return false;
        return true;
    }
    /* An unquoted 1,200 would otherwise be read as 1, or push another cell into our column. */
    if (table->header_cells > 0 && row->extent > table->header_cells) {
        error_set(error, "expected %zu %s in row %" PRIu64 ", as in the header, found %zu",
                  table->header_cells, text_plural(table->header_cells, "cell", "cells"), row->line,
                  row->extent);
        error_hint(error, "a cell that holds the delimiter needs quotes, as in \"1,200\"");
        return source_blame(table->source, row->line, error);
    }
    if (!take_cell(table, table->column, error))
        return false;
    if (row->filled > 1 && has_summary_label(row) && table->summaries++ < MOST_SUMMARIES)
        weigh_summary(table);
    return true;
}

/* Warns of a line that was skipped but may have been meant for a value; once is enough. */
static void warn_of_gap(struct table *table, uint64_t line, const char *message)
{
    if (line > 0 && !table->has_warned)
        request_warn(table->options, table->source, line, "", "%s", message);
    table->has_warned |= line > 0;
}

static bool read_rows(struct table *table, struct error *error)
{
    const struct row *row = &table->row;
    const struct numbers *values = table->values;
    uint64_t blank_line = 0;
    uint64_t last_value = source_offset(table->source);
    for (bool found; row_read(&table->row, table->source, &found, error);) {
        warn_of_gap(table, row->hidden_line, "this looks like a row, but is skipped as a comment");
        if (!found)
            return values->count > 0 || FAIL_AT(error, table->source, row->line,
                                                "expected numbers in %s, found none", table->label);
        if (source_offset(table->source) - last_value > SOURCE_LINE_LIMIT)
            return FAIL_AT(error, table->source, row->line,
                           "expected a number within the limit of 16 MiB of other text");
        /* In a table of one column, "" is how a spreadsheet writes an empty cell. */
        if (row->filled == 0 && !(row->has_quotes && row->count == 1)) {
            blank_line = blank_line == 0 && values->count > 0 ? row->line : blank_line;
            continue;
        }
        warn_of_gap(table, table->dialect->width == 1 ? blank_line : 0, COLUMN_GAP_WARNING);
        const size_t before = values->count;
        if (!take_row(table, error))
            return false;
        last_value = values->count > before ? source_offset(table->source) : last_value;
    }
    return false;
}

bool column_read(struct numbers *values, char title[COLUMN_TITLE_SIZE], struct source *source,
                 const struct dialect *dialect, const struct reader_options *options,
                 struct error *error)
{
    struct table table = {values, options, source, dialect,
                          .row = {dialect->delimiter, .limit = SOURCE_LINE_LIMIT}};
    const bool read = read_header(&table, title, error) && read_rows(&table, error);
    row_free(&table.row);
    return read;
}
