#include "formats/query_rows.h"

#include "formats/csv/row.h"
#include "formats/layouts/sections.h"

/* The fast lane: lines of two plain numbers in range, from the text that is in the window. */
static size_t read_plain_rows(const struct parse *parse, char delimiter, struct query *batch)
{
    struct source *source = parse->scanner.source;
    const uint64_t first = (uint64_t)parse->first;
    const uint64_t length = parse->current.length;
    const char *at = source->next;
    size_t count = 0;
    for (; count < QUERY_BATCH; count++) {
        uint64_t from;
        uint64_t to;
        const char *gap = at + lane_read_eight(at, &from);
        if (gap == at || *gap != delimiter)
            break;
        const char *end = gap + 1 + lane_read_eight(gap + 1, &to);
        if (end == gap + 1 || *end != '\n' || from - first >= length || to - first >= length)
            break;
        batch[count] = query_between(from - first, to - first);
        at = end + 1;
    }
    source->next = at;
    source->line += count;
    return count;
}

static bool read_number(const struct parse *parse, const struct table_row *row, size_t column,
                        int64_t *number, struct error *error)
{
    const char *cell = row_cell(row, column);
    const char *comment = strstr(cell, " # ");
    const size_t length =
        text_trimmed_length(cell, comment ? (size_t)(comment - cell) : strlen(cell));
    const enum number_status status = number_parse(cell, length, VALUE_LIMIT, number);
    if (status == NUMBER_OK)
        return true;
    if (*cell == '\0')
        error_set(error, "expected an index, found an empty cell");
    else
        number_refuse(status, cell, "an index", error);
    return source_blame(parse->scanner.source, row->line, error);
}

static bool check_length(const struct parse *parse, const struct query_columns *columns,
                         const struct table_row *row, struct error *error)
{
    const bool ends_in_comment = text_equal(row_cell(row, columns->count), "#");
    const bool may_be_short = row->delimiter != DELIMITER_BLANKS && columns->count > 2;
    if (row->extent == columns->count || ends_in_comment ||
        (may_be_short && row->extent < columns->count))
        return true;
    if (columns->count > 2) {
        error_set(error, "expected %zu cells in this row, as in the header, found %zu",
                  columns->count, row->extent);
    } else {
        error_set(error, "expected two indexes on this line, found %zu %s", row->extent,
                  text_plural(row->extent, "cell", "cells"));
        if (row->extent > 2)
            error_hint(error, "a table with more columns needs a header that has from and to");
    }
    return source_blame(parse->scanner.source, row->line, error);
}

static bool take_row(const struct parse *parse, const struct query_columns *columns,
                     const struct table_row *row, struct queries *into, struct error *error)
{
    int64_t from = 0;
    int64_t to = 0;
    int64_t first = parse->first;
    size_t ends[2];
    if (!check_length(parse, columns, row, error) ||
        !read_number(parse, row, columns->from, &from, error) ||
        !read_number(parse, row, columns->to, &to, error) ||
        (columns->first != NO_COLUMN && !read_number(parse, row, columns->first, &first, error)))
        return false;
    const int64_t shift = parse->first - first;
    if (!sections_locate(parse, (struct placed_index){from + shift, row->line}, &ends[0], error) ||
        !sections_locate(parse, (struct placed_index){to + shift, row->line}, &ends[1], error))
        return false;
    const struct query query = query_between(ends[0], ends[1]);
    return queries_append(into, &query, 1, error);
}

static bool take_plain_rows(const struct parse *parse, const struct query_columns *columns,
                            struct queries *into, struct error *error)
{
    struct query batch[QUERY_BATCH];
    for (size_t count = QUERY_BATCH;
         count == QUERY_BATCH && columns->count == 2 && columns->from == 0;) {
        count = read_plain_rows(parse, columns->delimiter, batch);
        if (count > 0 && !queries_append(into, batch, count, error))
            return false;
    }
    return true;
}

bool query_rows_read(const struct parse *parse, const struct query_columns *columns,
                     struct queries *into, struct error *error)
{
    struct source *source = parse->scanner.source;
    struct table_row row = {columns->delimiter, .limit = SOURCE_LINE_LIMIT};
    uint64_t last_row = source_offset(source);
    bool found = true;
    bool read = true;
    while (read && found) {
        const size_t count = into->count;
        read =
            take_plain_rows(parse, columns, into, error) && row_read(&row, source, &found, error);
        if (read && found && !row_is_filler(&row))
            read = take_row(parse, columns, &row, into, error);
        if (into->count > count)
            last_row = source_offset(source);
        else if (read && source_offset(source) - last_row > SOURCE_LINE_LIMIT)
            read = FAIL_AT(error, source, row.line, SCANNER_NO_ROOM);
    }
    row_free(&row);
    return read;
}
