#include "formats/layout.h"

#include <inttypes.h>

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
