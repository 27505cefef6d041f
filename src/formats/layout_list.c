/* Values only: a row, a column, a list in brackets or under a name, or a column of a table. */
#include <inttypes.h>

#include "formats/layout_named.h"
#include "formats/sections.h"
#include "formats/table.h"

/* Reads some numbers. A count of 0 means that scanner.token is something else. */
static bool read_some(struct reader *reader, size_t most, size_t *count, struct error *error)
{
    int64_t batch[LANE_BATCH];
    return scanner_numbers(&reader->scanner, batch, most, count, error) &&
           sections_add_values(reader, batch, *count, error);
}

static void warn_of_break(struct reader *reader, uint64_t line_before)
{
    struct error notice;
    const bool shares_line = reader->scanner.token.line == line_before;
    if (shares_line) {
        error_set(&notice, "this line of a column holds several numbers; each is taken as a value");
        error_hint(&notice, "if they are one number, write it in digits alone");
    } else {
        error_set(&notice, TABLE_BLANK_LINE_WARNING);
    }
    error_place(&notice, reader->scanner.source->name, line_before + !shares_line);
    reader_warn(reader, &notice);
}

/* Whether the line after the current one holds a comment. Consumes nothing. */
static bool comment_follows(struct scanner *scanner)
{
    if (!scanner_line_ends(scanner))
        return false;
    size_t ahead = 1;
    for (size_t size; (size = source_blank_size(scanner->source, ahead)) > 0 && ahead < 1024;)
        ahead += size;
    return source_peek(scanner->source, ahead) == '#';
}

/* Reads on while there is one value a line, and warns where that stops being so. */
static bool read_column(struct reader *reader, size_t *count, struct error *error)
{
    struct scanner *scanner = &reader->scanner;
    size_t careful_left = 0;
    do {
        const uint64_t line = scanner->token.line;
        const bool commented = careful_left > 0 && comment_follows(scanner);
        const struct scanner_mark mark = scanner_hold(scanner);
        const bool read = read_some(reader, careful_left > 0 ? 1 : LANE_BATCH, count, error);
        const bool broken = read && *count > 0 && scanner->token.line - line != *count;
        if (broken && careful_left == 0) {
            scanner_rewind(scanner, &mark);
            reader->values.count -= *count;
            careful_left = *count;
            continue;
        }
        scanner_release(scanner);
        if (!read)
            return false;
        careful_left -= careful_left > 0;
        if (broken && !commented) {
            warn_of_break(reader, line);
            return true;
        }
    } while (*count > 0);
    return true;
}

/* The ascending values and small indexes of a hackerrank problem whose counts do not agree. */
static bool looks_like_problem(const struct numbers *list)
{
    const int64_t *items = list->items;
    if (items[0] < 2 || (uint64_t)items[0] + 2 > list->count)
        return false;
    const size_t length = (size_t)items[0];
    for (size_t i = 2; i <= size_max(2, length - 1); i++)
        if (items[i] <= items[i - 1])
            return false;
    if (list->count == length + 2)
        return items[length + 1] < items[length];
    size_t others = 0; /* the two counts need not be indexes */
    for (size_t i = length + 2; i < list->count; i++)
        others += items[i] < 0 || items[i] > items[0];
    return others <= 2 && 2 * others < list->count - length - 2;
}

/* The first number stands alone on its line: it may not be a value at all. */
static bool doubt_first_number(struct reader *reader, bool is_column, struct error *error)
{
    const struct numbers *values = &reader->values;
    struct error notice;
    if (looks_like_problem(values)) {
        if (reader->options.wants_problem) {
            *error = reader->doubt;
            return false;
        }
        error_set(&notice, "this looks like a damaged hackerrank problem, but was read as a list");
        error_hint(&notice, "line %" PRIu64 ": %.200s; layout=list or layout=hackerrank settles it",
                   reader->doubt.line, reader->doubt.message);
    } else if (values->count > 1 &&
               (values->items[0] == (int64_t)values->count - 1 || !is_column)) {
        error_set(&notice,
                  "the first number, %" PRId64 ", was read as a value, but may be a count: %zu "
                  "numbers follow it",
                  values->items[0], values->count - 1);
        error_hint(&notice, "remove it if it is a count; layout=list confirms that it is a value");
    } else {
        return true;
    }
    error_place(&notice, reader->scanner.source->name, reader->values_line);
    reader_warn(reader, &notice);
    return true;
}

static bool read_end(struct reader *reader, bool bracketed, struct error *error)
{
    struct scanner *scanner = &reader->scanner;
    if (reader->values.count == 0)
        return scanner_refuse(scanner, "a number", error);
    if (bracketed && scanner->token.kind != TOKEN_CLOSE)
        return scanner_refuse(scanner, "a number or the list's closing bracket", error);
    if (bracketed && !scanner_next(scanner, error))
        return false;
    return scanner->token.kind == TOKEN_END ||
           scanner_refuse(scanner, bracketed ? "the end of the data" : "a number", error);
}

static bool read_plain(struct reader *reader, bool bracketed, struct error *error)
{
    struct scanner *scanner = &reader->scanner;
    size_t count;
    if ((bracketed || reader->starts_with_count) && !scanner_next(scanner, error))
        return false;
    if (!read_some(reader, 1, &count, error))
        return false;
    reader->values_line = scanner->token.line;
    if (count > 0 && scanner->token.commas > 0) {
        error_set(error, "expected a number before the first comma or semicolon, found nothing");
        return scanner_blame(scanner, error);
    }
    const bool alone = count > 0 && !bracketed && scanner_line_ends(scanner);
    size_t second_line = 0;
    if (alone && (!scanner_count_ahead(scanner, 3, &second_line, error) ||
                  (second_line < 3 && !read_column(reader, &count, error))))
        return false;
    while (count > 0)
        if (!read_some(reader, LANE_BATCH, &count, error))
            return false;
    return read_end(reader, bracketed, error) &&
           (!reader->starts_alone || doubt_first_number(reader, second_line < 2, error));
}

static bool read_case(struct reader *reader, struct error *error)
{
    struct scanner *scanner = &reader->scanner;
    const struct scanner_mark mark = scanner_hold(scanner);
    bool peeked = scanner_next(scanner, error);
    const struct token first = scanner->token;
    peeked = peeked && scanner_next(scanner, error);
    const bool opens_list =
        first.kind == TOKEN_OPEN && !reader->options.column &&
        (scanner->token.kind != TOKEN_WORD || scanner->token.status != NUMBER_NONE);
    scanner_rewind(scanner, &mark);
    if (!peeked)
        return false;
    const bool is_named = !reader->options.column && named_recognise(scanner);
    if (!is_named && !reader->starts_with_count && !opens_list) {
        bool is_table;
        if (!table_read(reader, &is_table, error))
            return false;
        if (is_table)
            return true;
    }
    if (is_named || (first.kind == TOKEN_WORD && first.status == NUMBER_NONE)) {
        reader_use_layout(reader, &layout_named);
        return layout_named.read_case(reader, error);
    }
    return read_plain(reader, first.kind == TOKEN_OPEN, error);
}

const struct layout layout_list = {
    .name = "list",
    .summary = "values only: a row, a column, [1, 2, 3], or a column of a CSV or TSV file",
    .read_case = read_case,
};
