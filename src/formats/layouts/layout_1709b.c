/* "n m", the values, then m lines "s t". */
#include "formats/layouts/sections.h"

static bool read_case(struct parse *parse, struct error *error)
{
    parse->current.has_queries = true;
    return sections_read_length(parse, error) &&
           sections_read_count(parse, "queries", 0, &parse->current.query_count, error) &&
           sections_read_values(parse, error);
}

static void write_problem(struct sink *sink, const struct problem *problem, int64_t first)
{
    const struct problem_case *only = &problem->cases[0];
    sink_format(sink, "%zu %zu\n", only->values.count, only->queries.count);
    layout_write_row(sink, &only->values);
    layout_write_pairs(sink, &only->queries, first);
}

const struct layout layout_1709b = {
    .name = "1709b",
    .summary = "n m, the values, then m lines s t; minecraft, from 1",
    .read_case = read_case,
    .model = &minecraft_model,
    .first = 1,
    .serves_any_model = true,
    .bounds = {.most_cases = 1,
               .fewest_values = 2,
               .most_items = 100000,
               .lowest = 1,
               .highest = 1000000000,
               .distinct_ends = true},
    .sample = "7 6\n10 8 9 6 8 12 7\n1 2\n1 7\n4 6\n7 1\n3 5\n4 2\n",
    .write = write_problem,
};
