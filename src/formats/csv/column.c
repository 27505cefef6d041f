#include "formats/csv/column.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/csv/title.h"

enum { MOST_SUMMARIES = 20 }; /* each costs a pass over the values, and a warning */

struct table {
    struct values *values;
    const struct reader_options *options;
    struct source *source;
    const struct dialect *dialect;
    struct row row; /* the header, while the column is being chosen */
    size_t header_cells;
    size_t column;
    char label[80]; /* of the column, for messages */
    size_t summaries;
    bool has_warned;
    uint64_t last_line; /* of the last row with a value, unless it was labelled as a summary */
    size_t last_filled;
    bool last_is_sparse; /* it has fewer cells filled than the one before */
    bool last_is_odd;    /* its first cell is of a kind that no row above has */
    unsigned kinds;      /* of first cells so far, a bit each */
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
               : table->values->scale > 0 && table->dialect->delimiter == ',' &&
                       table->dialect->width == 2
                   ? "; but if the comma is a decimal mark, put the title height above instead"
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
        enum title_match title = title_match(row_cell(&table->row, i), wanted);
        if (title == TITLE_SYNONYM && (tally_of(table, i).numbers == 0 || table->row.count == 1))
            title = TITLE_OTHER;
        const int score = wanted ? (int)title : 2 * (int)title + is_numeric(table, i);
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

/* A column such as "elevation" gives way if it has no numbers, but an empty one may be an accident.
 */
static void warn_of_empty_column(const struct table *table)
{
    const struct row *header = &table->row;
    if (header->count == 1 || title_match(row_cell(header, table->column), NULL) >= TITLE_SYNONYM)
        return;
    for (size_t i = 0; i < header->extent; i++) {
        if (title_match(row_cell(header, i), NULL) != TITLE_SYNONYM || tally_of(table, i).texts > 0)
            continue;
        request_warn(table->options, table->source, header->line, "column= picks one",
                     "column '%.60s' is empty, so '%.60s' is taken", row_cell(header, i),
                     row_cell(header, table->column));
        return;
    }
}

/* "height (gain)" and "geoidheight" may be less of a height than a column that ranks lower. */
static void warn_of_rival(const struct table *table)
{
    const char *taken = row_cell(&table->row, table->column);
    const enum title_match match = title_match(taken, NULL);
    for (size_t i = 0; i < table->row.extent && match != TITLE_EXACT && match != TITLE_SYNONYM;
         i++) {
        const char *title = row_cell(&table->row, i);
        if (i == table->column || !is_numeric(table, i) ||
            !(title_match(title, NULL) == TITLE_SYNONYM ||
              (match == TITLE_CONTAINS &&
               (text_contains(title, "elev") || text_contains(title, "altitude")))))
            continue;
        request_warn(table->options, table->source, table->row.line, "column= picks one",
                     "column '%.60s' is taken, and not '%.60s'", taken, title);
        return;
    }
}

static bool choose_column(struct table *table, struct error *error)
{
    const char *wanted = table->options->column;
    const size_t number = dialect_column_number(wanted, column_count(table));
    const size_t candidates = count_best_columns(table, wanted);
    if (number > 0 && !(number > DIALECT_SURE_NUMBER && candidates == 1 &&
                        text_equal(row_cell(&table->row, table->column), wanted))) {
        table->column = number - 1;
        return true;
    }
    if (candidates == 1 && !wanted) {
        warn_of_empty_column(table);
        warn_of_rival(table);
    }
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

static bool read_header(struct table *table, struct error *error)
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
    const char *title = row_cell(row, table->column);
    snprintf(table->values->title, sizeof table->values->title, "%s", title);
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

static bool take_cell(struct table *table, size_t column, struct error *error)
{
    const struct row *row = &table->row;
    int64_t value = 0;
    struct values *values = table->values;
    const enum number_status status =
        values->scale > 0
            ? row_scaled(row, column, values->scale, tally_of(table, column).decimal_mark, &value,
                         &values->rounded)
            : row_number(row, column, &value);
    values->line = values->line > 0 ? values->line : row->line;
    if (status == NUMBER_OK)
        return values_add(values, value, table->source, error);
    char expected[160];
    snprintf(expected, sizeof expected, "a number in %s of row %" PRIu64, table->label, row->line);
    if (*row_cell(row, column) == '\0')
        error_set(error, "expected %s, found an empty cell", expected);
    else
        number_refuse(status, row_cell(row, column), expected, error);
    number_advise(status, row_cell(row, column), values->scale, error);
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

/* Whether the last value is the sum of two or more before it, but for what rounding has changed. */
static bool ends_in_sum(const struct values *values)
{
    const struct numbers *list = &values->list;
    const uint64_t slack = values->rounded / 2;
    uint64_t difference = slack - (uint64_t)list->items[list->count - 1];
    for (size_t i = 0; i + 1 < list->count; i++)
        difference += (uint64_t)list->items[i];
    return list->count > 2 && difference <= 2 * slack;
}

/* A row labelled "Total" is dropped only if it is one; either way the user is told. */
static void weigh_summary(struct table *table)
{
    const bool is_sum = ends_in_sum(table->values);
    table->values->list.count -= is_sum;
    table->last_line = 0;
    request_warn(table->options, table->source, table->row.line, "", "row %" PRIu64 " %s",
                 table->row.line,
                 is_sum ? "is skipped, since it sums up the others"
                        : "is labelled like a summary, but is taken as a value");
}

/* A total may have no label, or one in another language. Among few rows it may well be chance. */
static void weigh_last_row(const struct table *table)
{
    const struct numbers *list = &table->values->list;
    if (table->last_line > 0 && table->dialect->width > 1 &&
        (table->last_is_sparse || list->count > 3) && list->items[list->count - 1] != 0 &&
        ends_in_sum(table->values))
        request_warn(table->options, table->source, table->last_line, "remove it if it is a total",
                     "the last row, %" PRIu64
                     ", is the sum of those above it, but is taken as a value",
                     table->last_line);
    else if (table->last_line > 0 && table->last_is_odd)
        request_warn(table->options, table->source, table->last_line, "remove it if it is a footer",
                     "the last row, %" PRIu64 ", starts unlike the others, but is taken as a value",
                     table->last_line);
}

/* A footer starts with a word under a column of numbers, or with "Source: " under any. */
static void note_first_cell(struct table *table)
{
    enum { OTHER = 1, WORD = 2, CAPTION = 4 };
    const char *cell = row_cell(&table->row, 0);
    const unsigned kind = !text_is_letter(*cell) ? OTHER : strstr(cell, ": ") ? CAPTION : WORD;
    table->last_is_odd = kind != OTHER && table->kinds > 0 && table->kinds < kind;
    table->kinds |= kind;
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
        error_hint(error, "a cell that holds the delimiter needs quotes, as in \"1,200\"%s",
                   table->header_cells == 1 && table->dialect->header_is_exact &&
                           table->values->scale == 0
                       ? "; 'load' with scale= takes a decimal comma"
                       : "");
        return source_blame(table->source, row->line, error);
    }
    if (!take_cell(table, table->column, error))
        return false;
    table->last_line = row->line;
    table->last_is_sparse = row->filled < table->last_filled;
    table->last_filled = row->filled;
    note_first_cell(table);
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
    const struct numbers *values = &table->values->list;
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

bool column_read(struct values *values, struct source *source, const struct dialect *dialect,
                 const struct reader_options *options, struct error *error)
{
    struct table table = {values, options, source, dialect,
                          .row = {dialect->delimiter, .limit = SOURCE_LINE_LIMIT}};
    const bool read = read_header(&table, error) && read_rows(&table, error);
    if (read)
        weigh_last_row(&table);
    row_free(&table.row);
    return read;
}
