/* The layouts that are made of counts, and the list of all. */
#include <inttypes.h>

#include "formats/layouts/sections.h"
#include "io/sink.h"

static bool read_1709b(struct parse *parse, struct error *error)
{
    parse->current.has_queries = true;
    return sections_read_length(parse, error) &&
           sections_read_count(parse, "queries", 0, &parse->current.query_count, error) &&
           sections_read_values(parse, error);
}

static void write_1709b(struct sink *sink, const struct problem *problem, int64_t first)
{
    const struct problem_case *only = &problem->cases[0];
    sink_format(sink, "%zu %zu\n", only->values.count, only->queries.count);
    layout_write_row(sink, &only->values);
    layout_write_pairs(sink, &only->queries, first);
}

const struct layout layout_1709b = {
    .name = "1709b",
    .summary = "n m, the values, then m lines s t; minecraft, from 1",
    .read_case = read_1709b,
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
    .write = write_1709b,
};

static bool read_1922c(struct parse *parse, struct error *error)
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

static void write_1922c(struct sink *sink, const struct problem *problem, int64_t first)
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
    .read_case = read_1922c,
    .model = &server_model,
    .first = 1,
    .bounds = {.most_cases = 10000,
               .fewest_values = 2,
               .most_items = 100000,
               .lowest = 0,
               .highest = 1000000000,
               .distinct_ends = true},
    .sample = "1\n5\n0 8 12 15 20\n5\n1 4\n1 5\n3 4\n3 2\n5 1\n",
    .write = write_1922c,
};

static bool read_indexes(struct parse *parse, const char *thing, const char *things,
                         struct indexes *list, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    uint64_t count = 0;
    if (!sections_read_count(parse, things, 0, &count, error))
        return false;
    list->line = scanner->token.line;
    if (!sections_read_indexes(list, scanner, count, error))
        return false;
    if (list->count == count)
        return true;
    if (scanner->token.kind != TOKEN_END)
        return scanner_refuse(scanner, "an index", error);
    return FAIL_TOKEN(error, scanner, "expected %" PRIu64 " %s, found %zu", count,
                      text_plural(count, thing, things), list->count);
}

static bool read_hackerrank(struct parse *parse, struct error *error)
{
    parse->ignores_lines = true;
    return sections_read_length(parse, error) && sections_read_values(parse, error) &&
           read_indexes(parse, "start", "starts", &parse->current.starts, error) &&
           read_indexes(parse, "end", "ends", &parse->current.ends, error) &&
           sections_pair_up(parse, error);
}

static void write_hackerrank(struct sink *sink, const struct problem *problem, int64_t first)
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
    .read_case = read_hackerrank,
    .model = &server_model,
    .first = 0,
    .bounds = GET_MIN_COST_BOUNDS,
    .sample = "4\n2\n3\n5\n6\n3\n0\n2\n0\n3\n3\n0\n1\n",
    .answers_variable = "OUTPUT_PATH",
    .write = write_hackerrank,
};

/* The three lists are made from this one, so that an index means the same in each. */
#define STATEMENTS(item) item(1709b), item(1922c), item(hackerrank), item(named)
#define LAYOUT(name) &layout_##name
#define NAME(name) #name

const struct layout *const layouts[] = {STATEMENTS(LAYOUT), LAYOUT(list), NULL};
const char *const layout_names[] = {STATEMENTS(NAME), NAME(list), NULL};
const char *const layout_statement_names[] = {STATEMENTS(NAME), NULL};

const struct layout *layout_for_model(const struct model *model)
{
    for (size_t i = 0; layouts[i]; i++)
        if (layouts[i]->model == model)
            return layouts[i];
    return layouts[0];
}
