#include "formats/layout.h"

#include <inttypes.h>

#include "base/text.h"
#include "formats/layouts/counted.h"
#include "formats/layouts/list.h"
#include "formats/layouts/named.h"
#include "formats/layouts/writers.h"

/* Two layouts share this statement. */
#define GET_MIN_COST_BOUNDS                                                                        \
    {                                                                                              \
        .most_cases = 1, .fewest_values = 1, .most_items = 200000, .lowest = 1,                    \
        .highest = 1000000000                                                                      \
    }

const struct layout layout_1709b = {
    .name = "1709b",
    .summary = "n m, the values, then m lines s t; minecraft, from 1",
    .read_case = counted_read_1709b,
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
    .write = writers_1709b,
};

const struct layout layout_1922c = {
    .name = "1922c",
    .summary = "t, then for each case n, the values, m, and m lines s t; server, from 1",
    .read_case = counted_read_1922c,
    .model = &server_model,
    .first = 1,
    .bounds = {.most_cases = 10000,
               .fewest_values = 2,
               .most_items = 100000,
               .lowest = 0,
               .highest = 1000000000,
               .distinct_ends = true},
    .sample = "1\n5\n0 8 12 15 20\n5\n1 4\n1 5\n3 4\n3 2\n5 1\n",
    .write = writers_1922c,
};

const struct layout layout_hackerrank = {
    .name = "hackerrank",
    .summary = "n, the values, m, all starts, m, all ends; server, from 0",
    .read_case = counted_read_hackerrank,
    .model = &server_model,
    .first = 0,
    .bounds = GET_MIN_COST_BOUNDS,
    .sample = "4\n2\n3\n5\n6\n3\n0\n2\n0\n3\n3\n0\n1\n",
    .answers_variable = "OUTPUT_PATH",
    .write = writers_hackerrank,
};

const struct layout layout_named = {
    .name = "named",
    .summary = "capacity = [...], fromServer = [...], toServer = [...], or JSON with those keys; "
               "server, from 0. With heights and queries: minecraft, from 1",
    .read_case = named_read_case,
    .model = &server_model,
    .first = 0,
    .bounds = GET_MIN_COST_BOUNDS,
    .sample = "capacity = [2, 7, 10]\nfromServer = [0, 1, 2]\ntoServer = [2, 2, 1]\n",
    .write = writers_named,
};

const struct layout layout_named_heights = {
    .name = "named",
    .read_case = named_read_case,
    .model = &minecraft_model,
    .first = 1,
};

const struct layout layout_list = {
    .name = "list",
    .summary = "values only: a row, a column, [1, 2, 3], or one column of a table",
    .read_case = list_read_case,
};

/* The three lists are made from this one, so that an index means the same in each. */
#define STATEMENTS(item) item(1709b), item(1922c), item(hackerrank), item(named)
#define LAYOUT(name) &layout_##name
#define NAME(name) #name

const struct layout *const layouts[] = {STATEMENTS(LAYOUT), LAYOUT(list), NULL};
const char *const layout_names[] = {STATEMENTS(NAME), NAME(list), NULL};
const char *const layout_statement_names[] = {STATEMENTS(NAME), NULL};

int64_t layout_index(const struct layout *layout)
{
    return text_find(layout_names, layout->name);
}

const struct layout *layout_for_model(const struct model *model)
{
    for (size_t i = 0; layouts[i]; i++)
        if (layouts[i]->model == model)
            return layouts[i];
    return layouts[0];
}

bool layout_has_own_first(const struct layout *layout)
{
    return layout->model && layout->first != layout->model->first;
}

struct track layout_track(const struct layout *layout, const struct numbers *values)
{
    return (struct track){.model = layout->model,
                          .values = values->items,
                          .length = values->count,
                          .first = layout->first};
}

static bool allows_case(const struct layout *layout, const struct problem_case *item,
                        struct error *error)
{
    const struct bounds *bounds = &layout->bounds;
    const struct track track = layout_track(layout, &item->values);
    const struct model *model = layout->model;
    if (track.length < bounds->fewest_values)
        return FAIL(error, "%s needs at least %zu %s", layout->name, bounds->fewest_values,
                    text_plural(bounds->fewest_values, model->position, model->positions));
    if (item->queries.count == 0)
        return FAIL(error, "%s needs at least one query", layout->name);
    for (size_t i = 0; i < track.length; i++)
        if (track.values[i] < bounds->lowest || track.values[i] > bounds->highest)
            return FAIL(error,
                        "%s allows %s from %" PRId64 " to %" PRId64 ", but %s %" PRId64
                        " has %" PRId64,
                        layout->name, model->values, bounds->lowest, bounds->highest,
                        model->position, track_index(&track, i), track.values[i]);
    for (size_t i = 0; i < item->queries.count; i++)
        if (bounds->distinct_ends && query_steps(item->queries.items[i]) == 0)
            return FAIL(error, "%s needs two different ends, but query %zu stays where it is",
                        layout->name, i + 1);
    if (track_fits(&track, error))
        return true;
    error_hint(error, "%s's statement rules this out, whatever the settings are", layout->name);
    return false;
}

bool layout_allows(const struct layout *layout, const struct problem *problem, struct error *error)
{
    const struct bounds *bounds = &layout->bounds;
    if (problem->count == 0 || problem->count > bounds->most_cases)
        return FAIL(error, "%s allows 1 to %zu cases", layout->name, bounds->most_cases);
    if (size_max(problem_values(problem), problem_queries(problem)) > bounds->most_items)
        return FAIL(error, "%s allows at most %zu %s, and as many queries", layout->name,
                    bounds->most_items, layout->model->positions);
    for (size_t i = 0; i < problem->count; i++)
        if (!allows_case(layout, &problem->cases[i], error))
            return false;
    return true;
}

void layout_write_text(const struct layout *layout, const struct problem *problem,
                       struct buffer *text)
{
    struct sink sink;
    sink_start_memory(&sink, text);
    layout->write(&sink, problem, layout->first);
    sink_flush(&sink);
}
