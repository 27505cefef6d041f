/* Values only: a row, a column, or a list in brackets. */
#include "formats/csv/column.h"
#include "formats/layouts/sections.h"

/* Reads some numbers. A count of 0 means that scanner.token is something else. */
static bool read_some(struct parse *parse, size_t most, size_t *count, struct error *error)
{
    int64_t batch[LANE_BATCH];
    return scanner_numbers(&parse->scanner, batch, most, count, error) &&
           column_append(&parse->current.values, parse->scanner.source, batch, *count, error);
}

/* Reads on while there is one value a line, and warns where that stops being so. */
static bool read_column(struct parse *parse, size_t *count, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    struct source *source = scanner->source;
    for (size_t most = LANE_BATCH; *count > 0;) {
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
        parse->current.values.count -= broken ? *count : 0;
        most = broken ? 1 : most; /* go over that batch again, to find the place */
    }
    return true;
}

static bool read_case(struct parse *parse, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    size_t count;
    if (!read_some(parse, 1, &count, error))
        return false;
    const bool bracketed = scanner->token.kind == TOKEN_OPEN && !scanner->has_number;
    if (bracketed && !read_some(parse, 1, &count, error))
        return false;
    parse->current.values_line = scanner->token.line;
    if (count > 0 && scanner->token.commas > 0)
        return FAIL_TOKEN(error, scanner,
                          "expected a number before the first comma or semicolon, found nothing");
    const bool alone = count > 0 && !bracketed && scanner_line_ends(scanner);
    size_t second_line = 0;
    if (alone && (!scanner_count_ahead(scanner, 3, &second_line, error) ||
                  (second_line < 3 && !read_column(parse, &count, error))))
        return false;
    while (count > 0)
        if (!read_some(parse, LANE_BATCH, &count, error))
            return false;
    if (parse->current.values.count == 0)
        return scanner_refuse(scanner, "a number", error);
    if (bracketed && !sections_close_list(scanner, error))
        return false;
    return scanner->token.kind == TOKEN_END ||
           scanner_refuse(scanner, bracketed ? "the end of the data" : "a number", error);
}

const struct layout layout_list = {
    .name = "list",
    .summary = "values only: a row, a column, [1, 2, 3], or a column of a CSV or TSV file",
    .read_case = read_case,
};
