/* n, the values, m, all starts, m, all ends; written one number a line. */
#include <inttypes.h>

#include "formats/layouts/sections.h"
#include "io/digits.h"

static bool read_indexes(struct parse *parse, const char *things, struct indexes *list,
                         struct error *error)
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
    return FAIL_TOKEN(error, scanner, "expected %" PRIu64 " %s, found %zu", count, things,
                      list->count);
}

static bool read_case(struct parse *parse, struct error *error)
{
    parse->ignores_lines = true;
    return sections_read_length(parse, error) && sections_read_values(parse, error) &&
           read_indexes(parse, "starts", &parse->current.starts, error) &&
           read_indexes(parse, "ends", &parse->current.ends, error) &&
           sections_pair_up(parse, error);
}

static void write_problem(struct sink *sink, const struct problem *problem, int64_t first)
{
    const struct problem_case *only = &problem->cases[0];
    sink_format(sink, "%zu\n", only->values.count);
    digits_print_each(sink, only->values.items, only->values.count, '\n');
    for (size_t list = 0; list < 2; list++) {
        sink_format(sink, "%zu\n", only->queries.count);
        layout_write_ends(sink, &only->queries, list == 0, first, "\n");
        sink_char(sink, '\n');
    }
}

const struct layout layout_hackerrank = {
    .name = "hackerrank",
    .summary = "n, the values, m, all starts, m, all ends; server, from 0",
    .read_case = read_case,
    .model = &server_model,
    .first = 0,
    .bounds = GET_MIN_COST_BOUNDS,
    .sample = "4\n2\n3\n5\n6\n3\n0\n2\n0\n3\n3\n0\n1\n",
    .answers_variable = "OUTPUT_PATH",
    .write = write_problem,
};
