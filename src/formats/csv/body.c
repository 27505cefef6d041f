#include "formats/csv/body.h"

#include <inttypes.h>
#include <stdio.h>

#include "formats/csv/plain_rows.h"

enum { LONGEST_OFFERED_FOOTER = 10 };

struct body {
    struct parse *parse;
    struct values *values;
    struct source *source;
    const struct table_column *column;
    struct table_row row;
    struct footer_watch watch;
    bool keeps_all; /* footer=0 */
    size_t cells;   /* of the header, or else of the first row */

    /* Of the rows so far, fillers aside. */
    uint64_t rows;
    uint64_t wanted_rows; /* all but the footer */
    uint64_t gap_line;    /* the first empty line since the last value; or 0 */
    bool has_told_of_gap;
    size_t fewest_cells;
    size_t most_cells; /* of those with a number after the column's */
};

static const char *describe_column(const struct body *body, size_t index, char *into, size_t size)
{
    if (*body->column->title)
        snprintf(into, size, "column '%.60s'", body->column->title);
    else
        snprintf(into, size, "column %zu", index + 1);
    return into;
}

static bool read_cell(const struct body *body, size_t index, int64_t *value, struct error *error)
{
    const struct table_row *row = &body->row;
    const char *cell = row_cell(row, index);
    const struct number_style style = row_number_style(row, body->column->decimal_mark);
    enum number_status status = cell_read(cell, style, body->values, value);
    /* Alone on its line and without quotes, 1,200,300 is as likely three numbers. */
    const bool has_bare_commas = row->delimiter == DELIMITER_NONE && !row->has_quotes &&
                                 strchr(cell, ',') != strrchr(cell, ',');
    if (status == NUMBER_OK && has_bare_commas)
        status = NUMBER_AMBIGUOUS;
    if (status == NUMBER_OK)
        return true;
    char column[80];
    char expected[160];
    snprintf(expected, sizeof expected, "a number in %s of row %" PRIu64,
             describe_column(body, index, column, sizeof column), row->line);
    if (index >= row->count)
        error_set(error, "expected %s, found a row that ends with '%.40s'", expected,
                  row_cell(row, row->count - 1));
    else if (*cell == '\0')
        error_set(error, "expected %s, found an empty cell", expected);
    else
        number_refuse(status, cell, expected, error);
    if (status == NUMBER_AMBIGUOUS)
        error_hint(error,
                   "write thousands in digits alone, and decimals with other than three places");
    values_blame_scale(body->values, status, error);
    return source_blame(body->source, row->line, error);
}

static bool check_length(const struct body *body, struct error *error)
{
    const struct table_row *row = &body->row;
    const bool has_header = body->column->header_cells > 0;
    /* With blanks between them, a cell more or less would move the others. */
    const bool is_aligned = row->delimiter == DELIMITER_BLANKS;
    if (is_aligned ? row->extent == body->cells : !has_header || row->extent <= body->cells)
        return true;
    error_set(error, "expected %zu %s in row %" PRIu64 ", as in the %s, found %zu", body->cells,
              text_plural(body->cells, "cell", "cells"), row->line,
              has_header ? "header" : "first row", row->extent);
    if (row->delimiter == ',')
        error_hint(error, "a cell that holds a comma needs quotes, as in \"1,200\"");
    return source_blame(body->source, row->line, error);
}

/* An unquoted 1,200 would be read as 1. The header cannot show that if other rows leave out their
 * last cells. `cells` counts those of a row with a digit after the column, and is otherwise 0. */
static bool check_shift(struct body *body, size_t cells, struct error *error)
{
    const struct table_row *row = &body->row;
    char column[80];
    body->fewest_cells = size_min(body->fewest_cells, row->count);
    if (row->delimiter == ',')
        body->most_cells = size_max(body->most_cells, cells);
    if (body->most_cells <= body->fewest_cells)
        return true;
    error_set(error, "the rows differ in length, so a comma may be part of a number in %s",
              describe_column(body, body->column->index, column, sizeof column));
    error_hint(error, "put quotes around such a number, or give every row all its commas");
    return source_blame(body->source, body->watch.last.line, error);
}

/* Reads the next row that is no filler. */
static bool read_full_row(struct table_row *row, struct source *source, bool *found,
                          struct error *error)
{
    const uint64_t start = source_offset(source);
    while (row_read(row, source, found, error)) {
        if (!*found || !row_is_filler(row))
            return true;
        if (source_offset(source) - start > SOURCE_LINE_LIMIT)
            return FAIL_AT(error, source, row->line, SCANNER_NO_ROOM);
    }
    return false;
}

/* Suggests dropping this row and all below it, unless one of them looks like the rows above. */
static bool suggest_footer(struct body *body)
{
    struct error ignored;
    for (int64_t rows = 1; rows <= LONGEST_OFFERED_FOOTER && body->rows > 0; rows++) {
        bool found;
        if (!footer_may_hold(&body->watch, &body->row) ||
            !read_full_row(&body->row, body->source, &found, &ignored))
            return false;
        if (!found) {
            parse_suggest(body->parse, (struct suggestion){SUGGEST_FOOTER, rows});
            return true;
        }
    }
    return false;
}

static bool refuse_footer(const struct body *body, uint64_t line, const char *reason,
                          struct error *error)
{
    parse_suggest(body->parse, (struct suggestion){SUGGEST_FOOTER, 0});
    return FAIL_AT(error, body->source, line, "row %" PRIu64 " may not be a value: %s", line,
                   reason);
}

static bool take_row(struct body *body, struct error *error)
{
    const struct table_row *row = &body->row;
    const uint64_t line = row->line;
    int64_t value = 0;
    if (!check_length(body, error) || !read_cell(body, body->column->index, &value, error)) {
        suggest_footer(body);
        return false;
    }
    const enum footer_verdict verdict =
        body->keeps_all ? FOOTER_NONE : footer_by_label(&body->watch, row, value);
    if (verdict == FOOTER_TRUE_TOTAL) {
        PARSE_WARN(body->parse, line, "row %" PRIu64 " is skipped, since it sums up the others",
                   line);
        return true;
    }
    if (verdict == FOOTER_LIKELY) {
        const bool is_at_end = suggest_footer(body);
        refuse_footer(body, line, "its label is that of a total or a summary", error);
        if (!is_at_end)
            error_hint(error, "remove each such row that stands among the values");
        return false;
    }
    footer_note(&body->watch, (struct row_place){line, body->rows},
                footer_label_kind(&body->watch, row), value);
    const bool has_digit_after =
        text_is_digit(*row_cell(row, body->column->index + 1)) && !row->has_quotes;
    return check_shift(body, has_digit_after ? row->extent : 0, error) &&
           values_add(body->values, &value, 1, body->source, error);
}

/* Goes on in the fast lane, for as long as the rows are like the one that was just taken. */
static bool take_plain_rows(struct body *body, struct error *error)
{
    int64_t batch[LANE_BATCH];
    const bool is_full =
        body->row.extent == body->row.count || body->row.count == body->column->header_cells;
    while (is_full && body->values->scale == 0 && body->wanted_rows - body->rows >= LANE_BATCH) {
        const struct plain_run run =
            plain_rows_read(body->source, &body->row, &body->watch, body->rows, batch);
        if (run.count == 0)
            break;
        body->rows += run.count;
        if (!check_shift(body, run.has_digit_after ? body->row.count : 0, error) ||
            !values_add(body->values, batch, run.count, body->source, error))
            return false;
    }
    return true;
}

/* Passes over a row that holds no data, unless it is a comment that has all the cells of a row. */
static bool pass_filler(struct body *body, struct error *error)
{
    const struct table_row *row = &body->row;
    const size_t index = body->column->index;
    if (row->filled == 0 && body->gap_line == 0 && body->rows > 0)
        body->gap_line = row->line;
    const bool is_like_row = row->is_comment && row->extent == body->column->width && index > 0 &&
                             cell_is_number(row_cell(row, index), true);
    if (!is_like_row)
        return true;
    error_set(error, "line %" PRIu64 " may be a comment or a row", row->line);
    error_hint(error, "remove it, or put quotes around its first cell");
    return source_blame(body->source, row->line, error);
}

/* In a table of one column, an empty line may be a value that is missing. */
static void tell_of_gap(struct body *body)
{
    if (body->gap_line > 0 && body->column->width == 1 && !body->has_told_of_gap) {
        PARSE_WARN(body->parse, body->gap_line, GAP_WARNING);
        body->has_told_of_gap = true;
    }
    body->gap_line = 0;
}

/* In a table of one column, a heading such as Output ends the data, as it ends a list. */
static bool is_at_output(const struct body *body)
{
    return body->row.delimiter == DELIMITER_NONE && body->rows > 0 &&
           lexeme_is_output_heading(body->source, 0, strlen("output"));
}

static bool read_rows(struct body *body, struct error *error)
{
    const struct table_row *row = &body->row;
    uint64_t last_value = source_offset(body->source);
    for (bool found; !is_at_output(body);) {
        if (!row_read(&body->row, body->source, &found, error))
            return false;
        if (!found)
            break;
        if (row->start - last_value > SOURCE_LINE_LIMIT)
            return FAIL_AT(error, body->source, row->line, SCANNER_NO_ROOM);
        if (row_is_filler(row) && !pass_filler(body, error))
            return false;
        if (row_is_filler(row) || body->rows == body->wanted_rows)
            continue;
        tell_of_gap(body);
        if (body->rows == 0) {
            body->values->line = row->line;
            body->cells = body->column->header_cells > 0 ? body->column->header_cells : row->extent;
        }
        if (!take_row(body, error))
            return false;
        body->rows++;
        if (!take_plain_rows(body, error))
            return false;
        last_value = source_offset(body->source);
    }
    body->values->last_line = body->watch.last.line;
    return true;
}

/* With footer=N, the rows are counted first. */
static bool count_wanted_rows(struct body *body, struct error *error)
{
    const uint64_t footer = (uint64_t)body->parse->options.footer;
    if (footer == 0)
        return true;
    const struct source_mark mark = source_hold(body->source);
    uint64_t rows = 0;
    bool found;
    bool read;
    while ((read = read_full_row(&body->row, body->source, &found, error)) && found)
        rows++;
    source_release(body->source, mark, false);
    body->wanted_rows = rows - footer;
    return read && (rows > footer ||
                    FAIL_AT(error, body->source, 0, "footer=%" PRIu64 " leaves no rows", footer));
}

static bool check_end(const struct body *body, struct error *error)
{
    if (body->values->list.count == 0)
        return FAIL_AT(error, body->source, body->row.line, "expected numbers, found no rows");
    const struct row_place footer = footer_at_end(&body->watch);
    if (footer.line == 0 || body->parse->options.has_footer)
        return true;
    const bool is_unlike = body->watch.unlike > 0 && footer.line == body->watch.change.line;
    parse_suggest(body->parse,
                  (struct suggestion){SUGGEST_FOOTER, (int64_t)(body->rows - footer.rank)});
    return refuse_footer(body, footer.line,
                         is_unlike ? "its label is unlike those above it"
                                   : "it is the sum of those above it",
                         error);
}

static bool read_one_row(struct body *body, struct error *error)
{
    bool found;
    if (!row_read(&body->row, body->source, &found, error))
        return false;
    body->values->line = body->values->last_line = body->row.line;
    for (size_t i = 0; i < body->row.extent; i++) {
        int64_t value = 0;
        if (!read_cell(body, i, &value, error) ||
            !values_add(body->values, &value, 1, body->source, error))
            return false;
    }
    return true;
}

bool body_read(struct parse *parse, const struct table_shape *shape,
               const struct table_column *column, struct error *error)
{
    struct body body = {parse,
                        &parse->current.values,
                        parse->scanner.source,
                        column,
                        .row = {shape->delimiter, .limit = SOURCE_LINE_LIMIT},
                        .keeps_all = parse->options.has_footer && parse->options.footer == 0,
                        .wanted_rows = UINT64_MAX,
                        .fewest_cells = SIZE_MAX};
    footer_start(&body.watch, column, body.values);
    const bool read = shape->is_one_row ? read_one_row(&body, error)
                                        : count_wanted_rows(&body, error) &&
                                              read_rows(&body, error) && check_end(&body, error);
    row_free(&body.row);
    scanner_start(&parse->scanner, body.source, false);
    parse->scanner.has_number = true;
    return read;
}
