/* Each layout's description and writer, and the parsers of those that are made of counts. */
#include <inttypes.h>

#include "base/interrupt.h"
#include "formats/parse.h"

/* Two layouts share this statement. */
#define GET_MIN_COST_BOUNDS                                                                        \
    {                                                                                              \
        .most_cases = 1, .fewest_values = 1, .most_items = 200000, .lowest = 1,                    \
        .highest = 1000000000                                                                      \
    }

static void write_row(struct sink *sink, const struct numbers *values)
{
    enum { PIECE = 1 << 16 };
    const size_t last = values->count - 1;
    for (size_t done = 0; done < last && !interrupt_pending(); done += PIECE)
        digits_print_each(sink, values->items + done, size_min(last - done, PIECE), ' ');
    digits_print_each(sink, values->items + last, 1, '\n');
}

static void write_pairs(struct sink *sink, const struct queries *queries, int64_t first)
{
    for (size_t i = 0; i < queries->count && !interrupt_pending(); i++) {
        digits_print(sink, first + queries->items[i].from);
        sink_char(sink, ' ');
        digits_print(sink, first + queries->items[i].to);
        sink_char(sink, '\n');
    }
}

static void write_ends(struct sink *sink, const struct queries *queries, bool starts, int64_t first,
                       const char *between)
{
    for (size_t i = 0; i < queries->count; i++) {
        if (i > 0)
            sink_text(sink, between);
        digits_print(sink, first + (starts ? queries->items[i].from : queries->items[i].to));
    }
}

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
    write_row(sink, &only->values);
    write_pairs(sink, &only->queries, first);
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
        write_row(sink, &item->values);
        sink_format(sink, "%zu\n", item->queries.count);
        write_pairs(sink, &item->queries, first);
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
        write_ends(sink, &only->queries, list == 0, first, "\n");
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

static void write_named(struct sink *sink, const struct problem *problem, int64_t first)
{
    const struct problem_case *only = &problem->cases[0];
    sink_text(sink, "capacity = [");
    for (size_t i = 0; i < only->values.count; i++) {
        sink_text(sink, i > 0 ? ", " : "");
        digits_print(sink, only->values.items[i]);
    }
    sink_text(sink, "]\nfromServer = [");
    write_ends(sink, &only->queries, true, first, ", ");
    sink_text(sink, "]\ntoServer = [");
    write_ends(sink, &only->queries, false, first, ", ");
    sink_text(sink, "]\n");
}

const struct layout layout_named = {
    .name = "named",
    .summary = "capacity = [...], fromServer = [...], toServer = [...], or JSON with those keys; "
               "server, from 0",
    .read_case = named_read_case,
    .model = &server_model,
    .first = 0,
    .bounds = GET_MIN_COST_BOUNDS,
    .sample = "capacity = [2, 7, 10]\nfromServer = [0, 1, 2]\ntoServer = [2, 2, 1]\n",
    .write = write_named,
};

const struct layout layout_list = {
    .name = "list",
    .summary = "values only: a row, a column, [1, 2, 3], or a column of a CSV or TSV file",
    .read_case = list_read_case,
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
