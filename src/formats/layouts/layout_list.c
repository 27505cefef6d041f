/* Values only: a row, a column, or a list in brackets. */
#include "formats/csv/column.h"
#include "formats/layouts/sections.h"

/* Reads some numbers. A count of 0 means that scanner.token is something else. */
static bool read_some(struct parse *parse, size_t most, size_t *count, struct error *error)
{
    return values_read(&parse->current.values, &parse->scanner, most, false, count, error);
}

/* Reads on while there is one value a line, and warns where that stops being so. */
static bool read_column(struct parse *parse, size_t *count, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    struct source *source = scanner->source;
    for (size_t most = parse->options.scale > 0 ? 1 : LANE_BATCH; *count > 0;) {
        const uint64_t line = scanner->token.line;
        const bool commented =
            scanner_line_ends(scanner) && source_peek(source, source_past_blanks(source, 1)) == '#';
        const struct scanner_mark mark = scanner_hold(scanner);
        const bool read = read_some(parse, most, count, error);
        const bool broken =
            read && *count > 0 && !commented && scanner->token.line - line != *count;
        scanner_release(scanner, &mark, !broken || most == 1);
        if (!read)
            return false;
        if (broken && most == 1) {
            const bool shared = scanner->token.line == line;
            request_warn(
                &parse->options, source, line + !shared,
                shared ? "if they are one number, write it in digits alone" : "",
                shared ? "this line of a column holds several numbers; each is taken as a value"
                       : COLUMN_GAP_WARNING);
            break;
        }
        parse->current.values.list.count -= broken ? *count : 0;
        most = broken ? 1 : most; /* go over that batch again, to find the place */
    }
    return true;
}

/* Text may follow the closing bracket, even on its line: a unit, say. */
static bool read_end(struct scanner *scanner, struct error *error)
{
    return scanner_next_or_end(scanner, true, error) &&
           (scanner->token.kind == TOKEN_END ||
            scanner_refuse(scanner, "the end of the data", error));
}

static bool read_case(struct parse *parse, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    struct values *values = &parse->current.values;
    size_t count;
    if (!read_some(parse, 1, &count, error))
        return false;
    const bool bracketed = scanner->token.kind == TOKEN_OPEN && !scanner->has_number;
    if (bracketed && !read_some(parse, 1, &count, error))
        return false;
    values->line = scanner->token.line;
    if (!scanner_allow_commas(scanner, 0, error))
        return false;
    values_warn_of_split(scanner, &parse->options);
    const bool alone = count > 0 && !bracketed && scanner_line_ends(scanner);
    size_t second_line = 0;
    if (alone && (!scanner_count_ahead(scanner, 3, &second_line, error) ||
                  (second_line < 3 && !read_column(parse, &count, error))))
        return false;
    const size_t length = parse->current.length > 0 ? parse->current.length : SIZE_MAX;
    while (count > 0 && values->list.count < length)
        if (!read_some(parse, length - values->list.count, &count, error))
            return false;
    if (values->list.count == length)
        return true;
    if (values->list.count > 0 && scanner->token.kind == (bracketed ? TOKEN_CLOSE : TOKEN_END))
        return read_end(scanner, error);
    return values_refuse(values, scanner,
                         bracketed && values->list.count > 0 ? SECTIONS_LIST_GOES_ON : "a number",
                         error);
}

const struct layout layout_list = {
    .name = "list",
    .summary = "values only: a row, a column, [1, 2, 3], or a column of a CSV or TSV file",
    .read_case = read_case,
};
