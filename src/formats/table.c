#include "formats/table.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/sections.h"
#include "formats/survey.h"

enum { MOST_SUMMARIES = 20 }; /* each costs a pass over the values, and a warning */

struct table {
    struct reader *reader;
    struct source *source;
    struct survey survey;
    struct row row; /* the header, while the column is being chosen */
    size_t header_cells;
    size_t column;
    char label[80]; /* of the column, for messages */
    size_t summaries;
    bool has_warned;
};

bool table_is_named_so(const struct source *source)
{
    return text_ends_with(source->name, ".csv") || text_ends_with(source->name, ".tsv");
}

static bool is_one_row(const struct survey *survey)
{
    return survey->data_rows == 1 && survey->width > 1 && survey->header_extent < 2;
}

static bool looks_like_table(const struct table *table)
{
    const struct survey *survey = &table->survey;
    if (table->reader->options.column)
        return true;
    if (survey->header_is_named && (survey->header_extent > 1 || survey->data_rows > 1))
        return true;
    if (survey->data_rows == 0 || survey->has_run)
        return false;
    if (survey->has_quotes)
        return true;
    if (is_one_row(survey)) /* only here would a list take an empty cell for mere blanks */
        return survey->delimiter == '\t' && !survey->has_text && table_is_named_so(table->source);
    if (survey->header_line > 0)
        return true;
    if (survey->width == 1)
        return false;
    return survey->has_text || table_is_named_so(table->source) ||
           (!survey->is_ragged && !survey->is_wrapped);
}

static void warn_at(const struct table *table, struct error *notice, uint64_t line)
{
    error_place(notice, table->source->name, line);
    reader_warn(table->reader, notice);
}

static bool blame_row(const struct table *table, struct error *error)
{
    error_place(error, table->source->name, table->row.line);
    return false;
}

static size_t column_count(const struct table *table)
{
    return size_min(size_max(table->survey.width, table->row.extent), SURVEY_COLUMNS);
}

static bool is_numeric(const struct table *table, size_t column)
{
    return table->survey.has_numbers[column] && table->survey.leaning[column] >= 0;
}

/* Ends the error with the columns to choose from. Returns false. */
static bool list_columns(const struct table *table, bool numeric_only, struct error *error)
{
    char list[400] = "";
    size_t used = 0;
    for (size_t i = 0; i < column_count(table) && used < sizeof list - 64; i++) {
        const char *title = row_cell(&table->row, i);
        if (!numeric_only || is_numeric(table, i))
            used += (size_t)snprintf(list + used, sizeof list - used, "%s%zu%s%.30s%s",
                                     used > 0 ? ", " : "", i + 1, *title ? " (" : "", title,
                                     *title ? ")" : "");
    }
    error_hint(error, "pick one with column=, by name or number: %s%s", list,
               table->survey.header_line > 0 ? ""
               : table->survey.is_ragged
                   ? "; but the rows differ in length: is a comma part of a number?"
                   : "; or put [ ] around it all to make one list");
    error_place(error, table->source->name, table->survey.header_line);
    return false;
}

/* Finds the one best column: by its title first, and then by having numbers. */
static size_t count_best_columns(struct table *table, const char *wanted)
{
    int best = 1;
    size_t ties = 0;
    for (size_t i = 0; i < column_count(table); i++) {
        const int title = survey_title_score(row_cell(&table->row, i), wanted);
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

/* The place that column= gives, from 1; 0 if it gives a title, such as a year. */
static size_t column_number(const char *wanted)
{
    int64_t number = 0;
    if (wanted)
        number_parse(wanted, strlen(wanted), SURVEY_COLUMNS, &number);
    return number > 0 ? (size_t)number : 0;
}

static bool choose_column(struct table *table, struct error *error)
{
    const char *wanted = table->reader->options.column;
    const size_t number = column_number(wanted);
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

static bool read_header(struct table *table, struct error *error)
{
    struct row *row = &table->row;
    for (bool found = true; found && row->line < table->survey.header_line;)
        if (!row_read(row, table->source, &found, error))
            return false;
    /* A title with no delimiters in it says nothing about the rows' length. */
    const bool is_title =
        row->count == 1 && !table->survey.is_ragged && !table->survey.header_is_named;
    table->header_cells = is_title ? 0 : row->count;
    if (is_one_row(&table->survey) && !table->reader->options.column) {
        table->column = SIZE_MAX;
        snprintf(table->label, sizeof table->label, "every cell");
        return true;
    }
    if (!choose_column(table, error))
        return false;
    const char *title = row_cell(row, table->column);
    snprintf(table->reader->column_title, sizeof table->reader->column_title, "%s", title);
    if (!*title && row->count > 1) {
        struct error notice;
        error_set(&notice, "row %" PRIu64 " has no value in column %zu, so it is taken as a title",
                  row->line, table->column + 1);
        warn_at(table, &notice, row->line);
    }
    if (*title)
        snprintf(table->label, sizeof table->label, "column '%.60s'", title);
    else
        snprintf(table->label, sizeof table->label, "column %zu", table->column + 1);
    return true;
}

static bool take_cell(struct table *table, size_t column, struct error *error)
{
    struct reader *reader = table->reader;
    const struct row *row = &table->row;
    int64_t value = 0;
    const enum number_status status = row_number(row, column, &value);
    if (status == NUMBER_OK) {
        if (reader->values.count == 0)
            reader->values_line = row->line;
        return sections_add_values(reader, &value, 1, error);
    }
    char expected[160];
    snprintf(expected, sizeof expected, "a number in %s of row %" PRIu64, table->label, row->line);
    if (*row_cell(row, column) == '\0')
        error_set(error, "expected %s, found an empty cell", expected);
    else
        number_refuse(status, row_cell(row, column), expected, error);
    return blame_row(table, error);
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
    struct numbers *values = &table->reader->values;
    struct error notice;
    uint64_t sum = 0;
    for (size_t i = 0; i + 1 < values->count; i++)
        sum += (uint64_t)values->items[i];
    const bool is_sum = values->count > 2 && sum == (uint64_t)values->items[values->count - 1];
    values->count -= is_sum;
    error_set(&notice, "row %" PRIu64 " %s", table->row.line,
              is_sum ? "is skipped, since it sums up the others"
                     : "is labelled like a summary, but is taken as a value");
    warn_at(table, &notice, table->row.line);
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
        return blame_row(table, error);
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
    struct error notice;
    if (line == 0 || table->has_warned)
        return;
    error_set(&notice, "%s", message);
    warn_at(table, &notice, line);
    table->has_warned = true;
}

static bool read_rows(struct table *table, struct error *error)
{
    const struct row *row = &table->row;
    const struct numbers *values = &table->reader->values;
    uint64_t blank_line = 0;
    uint64_t last_value = source_offset(table->source);
    for (bool found; row_read(&table->row, table->source, &found, error);) {
        warn_of_gap(table, row->hidden_line, "this looks like a row, but is skipped as a comment");
        if (!found && values->count > 0)
            return true;
        if (!found) {
            error_set(error, "expected numbers in %s, found none", table->label);
            return blame_row(table, error);
        }
        if (source_offset(table->source) - last_value > SOURCE_LINE_LIMIT) {
            error_set(error, "expected a number within the limit of 16 MiB of other text");
            return blame_row(table, error);
        }
        /* In a table of one column, "" is how a spreadsheet writes an empty cell. */
        if (row->filled == 0 && !(row->has_quotes && row->count == 1)) {
            blank_line = blank_line == 0 && values->count > 0 ? row->line : blank_line;
            continue;
        }
        warn_of_gap(table, table->survey.width == 1 ? blank_line : 0, TABLE_BLANK_LINE_WARNING);
        const size_t before = values->count;
        if (!take_row(table, error))
            return false;
        last_value = values->count > before ? source_offset(table->source) : last_value;
    }
    return false;
}

bool table_read(struct reader *reader, bool *is_table, struct error *error)
{
    struct table table = {.reader = reader, .source = reader->scanner.source};
    const struct survey *survey = &table.survey;
    const char *wanted = reader->options.column;
    *is_table = false;
    if (!survey_take(&table.survey, table.source, column_number(wanted) > 0 ? NULL : wanted, error))
        return false;
    *is_table = looks_like_table(&table);
    if (!*is_table) {
        if (survey->is_ragged && !survey->is_wrapped && survey->delimiter != '\t' &&
            !reader->options.layout) {
            struct error notice;
            error_set(&notice, "rows of different lengths were read as one list");
            error_hint(&notice, "if this is a table, pick a column with column=");
            warn_at(&table, &notice, 0);
        }
        return true;
    }
    table.row = (struct row){survey->delimiter, .limit = SOURCE_LINE_LIMIT};
    const bool read = read_header(&table, error) && read_rows(&table, error);
    row_free(&table.row);
    reader->scanner.number_end = source_offset(table.source);
    return read;
}
