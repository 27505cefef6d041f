#include "formats/layouts/list.h"

/* Whether two of the plain numbers in a text share a line. */
static bool has_shared_line(const char *text, size_t length)
{
    if (*text != ',' && !memchr(text, ' ', length) && !memchr(text, '\t', length))
        return false;
    bool has_number = true; /* the text begins where one ends */
    for (size_t i = 0; i < length; i++) {
        const bool starts = text_is_digit(text[i]) && (i == 0 || !text_is_digit(text[i - 1]));
        if (starts && has_number)
            return true;
        has_number = starts || (has_number && text[i] != '\n');
    }
    return false;
}

/* Reads on while there is one value a line. */
static bool read_column(struct parse *parse, size_t *count, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    struct source *source = scanner->source;
    struct values *values = &parse->current.values;
    bool has_warned = false;
    for (size_t careful_left = 0; *count > 0;) {
        const uint64_t line = scanner->token.line;
        const bool commented =
            scanner_line_ends(scanner) && source_peek(source, source_past_blanks(source, 1)) == '#';
        const struct scanner_mark mark = scanner_hold(scanner);
        const bool read =
            values_read(values, scanner, careful_left > 0 ? 1 : LANE_BATCH, false, count, error);
        const size_t length = (size_t)(source_offset(source) - mark.place.offset);
        const bool skips = !has_warned && !commented && scanner->token.line - line > *count;
        const bool is_odd =
            read && *count > 1 && (skips || has_shared_line(source->next - length, length));
        scanner_release(scanner, &mark, !is_odd);
        if (is_odd) { /* go over that batch again, to find the place */
            values->list.count -= *count;
            careful_left = *count;
            continue;
        }
        if (!read)
            return false;
        if (*count > 0 && scanner->token.line == line) {
            error_set(error, "expected one number on each line of this column, found several");
            error_hint(error, "write one value in digits alone");
            parse_suggest(parse, (struct suggestion){.key = SUGGEST_LIST});
            return parse->options.layout || source_blame(source, line, error);
        }
        if (*count > 0 && skips)
            PARSE_WARN(parse, line + 1, GAP_WARNING);
        has_warned |= skips;
        careful_left -= careful_left > 0;
    }
    return true;
}

/* Reads until there are `length` values, or *count is 0 at a token that is none. */
static bool read_until(struct parse *parse, size_t length, size_t *count, struct error *error)
{
    struct values *values = &parse->current.values;
    while (*count > 0 && values->list.count < length)
        if (!values_read(values, &parse->scanner, length - values->list.count, false, count, error))
            return false;
    return true;
}

bool list_read_case(struct parse *parse, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    struct values *values = &parse->current.values;
    const size_t length = parse->current.length;
    size_t count;
    if (!scanner_next(scanner, error) || !scanner_allow_commas(scanner, 0, error))
        return false;
    values->line = scanner->token.line;
    if (!values_begin(values, scanner, &count, error))
        return false;
    if (length == 0 && count > 0 && scanner_line_ends(scanner) &&
        !read_column(parse, &count, error))
        return false;
    if (!read_until(parse, length, &count, error))
        return false;
    /* Only a count shows that a list is complete, so that text may follow. */
    const bool is_complete = length > 0 && count > 0;
    if (is_complete &&
        !(scanner_next_or_end(scanner, error) && values_begin(values, scanner, &count, error)))
        return false;
    if (!read_until(parse, SIZE_MAX, &count, error))
        return false;
    return (values->list.count > 0 && scanner->token.kind == TOKEN_END) ||
           values_refuse(values, scanner, "a number", error);
}
