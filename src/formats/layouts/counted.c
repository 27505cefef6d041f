#include "formats/layouts/counted.h"

#include <inttypes.h>

#include "formats/layouts/sections.h"

bool counted_read_1709b(struct parse *parse, struct error *error)
{
    parse->current.has_queries = true;
    return sections_read_length(parse, error) &&
           sections_read_count(parse, "queries", 0, &parse->current.query_count, error) &&
           sections_read_values(parse, error);
}

bool counted_read_1922c(struct parse *parse, struct error *error)
{
    parse->current.has_queries = true;
    if (parse->case_number == 1 &&
        !sections_read_count(parse, "cases", 1, &parse->case_count, error))
        return false;
    if (!sections_read_length(parse, error))
        return false;
    sections_expect_line_end(parse, parse->model->positions);
    if (!sections_read_values(parse, error) ||
        !sections_read_count(parse, "queries", 0, &parse->current.query_count, error))
        return false;
    sections_expect_line_end(parse, "queries");
    return true;
}

static bool read_indexes(struct parse *parse, const char *thing, const char *things,
                         struct indexes *list, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    uint64_t count = 0;
    if (!sections_read_count(parse, things, 0, &count, error))
        return false;
    list->line = scanner->token.line;
    if (!indexes_read(list, scanner, count, error))
        return false;
    if (list->count == count)
        return true;
    if (scanner->token.kind != TOKEN_END)
        return scanner_refuse(scanner, "an index", error);
    return FAIL_TOKEN(error, scanner, "expected %" PRIu64 " %s, found %zu", count,
                      text_plural(count, thing, things), list->count);
}

bool counted_read_hackerrank(struct parse *parse, struct error *error)
{
    parse->ignores_lines = true;
    return sections_read_length(parse, error) && sections_read_values(parse, error) &&
           read_indexes(parse, "start", "starts", &parse->current.starts, error) &&
           read_indexes(parse, "end", "ends", &parse->current.ends, error) &&
           sections_pair_up(parse, error);
}
