/* "t", then for each case "n", the values, "m", and m lines "s t". */
#include "formats/layouts/sections.h"

static bool read_case(struct parse *parse, struct error *error)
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

static void write_problem(struct sink *sink, const struct problem *problem, int64_t first)
{
    sink_format(sink, "%zu\n", problem->count);
    for (size_t i = 0; i < problem->count; i++) {
        const struct problem_case *item = &problem->cases[i];
        sink_format(sink, "%zu\n", item->values.count);
        layout_write_row(sink, &item->values);
        sink_format(sink, "%zu\n", item->queries.count);
        layout_write_pairs(sink, &item->queries, first);
    }
}

const struct layout layout_1922c = {
    .name = "1922c",
    .summary = "t, then for each case n, the values, m, and m lines s t; server, from 1",
    .read_case = read_case,
    .model = &server_model,
    .first = 1,
    .bounds = {.most_cases = 10000,
               .fewest_values = 2,
               .most_items = 100000,
               .lowest = 0,
               .highest = 1000000000,
               .distinct_ends = true},
    .sample = "1\n5\n0 8 12 15 20\n5\n1 4\n1 5\n3 4\n3 2\n5 1\n",
    .write = write_problem,
};
