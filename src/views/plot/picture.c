#include "views/plot/picture.h"

#include <inttypes.h>

#include "base/text.h"
#include "views/plot/figure.h"
#include "views/plot/labels.h"
#include "views/prose.h"

static bool finish(struct scene *scene, struct error *error)
{
    const bool drawn = buffer_check(&scene->notes, error);
    buffer_free(&scene->notes);
    return drawn;
}

/* Draws positions `low` to `high`, and what fits around them. */
static bool draw(struct scene *scene, size_t low, size_t high, struct error *error)
{
    scene->room = scene->sink->width - SCENE_MARGIN - 1;
    scene_frame(scene, low, high);
    if (!scene_is_line(scene) || !number_line_print(scene))
        chart_print(scene);
    if (scene->notes.length > 0) {
        sink_style(scene->sink, STYLE_FAINT);
        sink_text(scene->sink, "  ");
        prose_wrap(scene->sink, scene->notes.bytes, 2, "  ", scene->sink->width);
        sink_style(scene->sink, STYLE_PLAIN);
    }
    return finish(scene, error);
}

bool picture_plot(struct sink *sink, const struct track *track, struct query route,
                  struct error *error)
{
    struct scene scene = {.sink = sink, .track = track, .route = route, .taken = route};
    if (!text_ends_with(sink->name, ".svg"))
        return draw(&scene, query_low(route), query_high(route), error);
    figure_print(&scene);
    return finish(&scene, error);
}

bool picture_bare(struct sink *sink, const struct track *track, struct error *error)
{
    struct scene scene = {.sink = sink, .track = track, .is_bare = true};
    return draw(&scene, 0, track->length - 1, error);
}

static void describe_step(struct sink *sink, const struct track *track, const struct walk *walk)
{
    const struct model *model = track->model;
    const struct query route = walk->route;
    const size_t here = query_position(route, walk->steps);
    const size_t left = query_steps(route) - walk->steps;
    if (walk->steps > 0) {
        const size_t from = query_position(route, walk->steps - 1);
        prose_line(sink,
                   "  step %zu of %zu: %s %" PRId64 " -> %" PRId64 ", %s %" PRId64 " -> %" PRId64
                   ", %s, %s %" PRId64,
                   walk->steps, query_steps(route), model->position, track_index(track, from),
                   track_index(track, here), model->value, track->values[from], track->values[here],
                   model->step_kind(track, from, here), model->cost,
                   prefix_cost(track->table, from, here));
    }
    prose_line(sink, "  %s %s %" PRId64 ", total %s %" PRId64 "%s", left == 0 ? "arrived at" : "at",
               model->position, track_index(track, here), model->cost,
               prefix_cost(track->table, route.from, here),
               left > 0 && walk->steps == 0 ? "; 'next' takes a step, 'back' returns" : "");
}

bool picture_walk(struct sink *sink, const struct track *track, const struct walk *walk,
                  struct error *error)
{
    const size_t here = query_position(walk->route, walk->steps);
    struct scene scene = {.sink = sink,
                          .track = track,
                          .route = walk->route,
                          .taken = query_between(walk->route.from, here),
                          .is_walk = true};
    const bool drawn = draw(&scene, here, here, error);
    describe_step(sink, track, walk);
    return drawn;
}
