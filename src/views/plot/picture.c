#include "views/plot/picture.h"

#include <inttypes.h>

#include "views/plot/scene.h"
#include "views/prose.h"

static bool is_line(const struct scene *scene)
{
    return scene->track->model->picture == PICTURE_LINE;
}

static void centre(struct scene *scene, size_t count, size_t low, size_t high)
{
    scene->count = size_min(size_max(count, high - low + 1), scene->track->length);
    const size_t spare = scene->count - (high - low + 1);
    scene->begin = size_min(low - size_min(low, spare / 2), scene->track->length - scene->count);
}

/* Shows positions `low` to `high`, and as many around them as fit with all their labels. */
static void frame(struct scene *scene, size_t low, size_t high)
{
    enum { FEWEST = 3, TIGHTEST = 3, ALWAYS_WHOLE = 9 };
    const size_t room = scene->sink->width - SCENE_MARGIN - 1;
    size_t count = room / TIGHTEST;
    centre(scene, count, low, high);
    if (scene->count > count || (scene->track->length <= ALWAYS_WHOLE && !scene->is_walk))
        return;
    while (count > size_max(FEWEST, high - low + 1) &&
           scene->count * (is_line(scene) ? number_line_pitch(scene) : scene_label_width(scene)) >
               room)
        centre(scene, --count, low, high);
}

static bool draw(struct scene *scene, struct error *error)
{
    const struct track *track = scene->track;
    if (scene->count < track->length)
        scene_note(scene, "%s %" PRId64 " to %" PRId64 " of %zu", track->model->positions,
                   track_index(track, scene->begin),
                   track_index(track, scene->begin + scene->count - 1), track->length);
    if (!is_line(scene) || !number_line_print(scene))
        chart_print(scene, is_line(scene));
    scene_print_costs(scene);
    if (scene->notes.length > 0) {
        sink_style(scene->sink, STYLE_FAINT);
        sink_text(scene->sink, "  ");
        prose_wrap(scene->sink, scene->notes.bytes, 2, "  ", scene->sink->width);
        sink_style(scene->sink, STYLE_PLAIN);
    }
    const bool drawn = buffer_check(&scene->notes, error);
    buffer_free(&scene->notes);
    return drawn;
}

bool picture_plot(struct sink *sink, const struct track *track, struct query route,
                  struct error *error)
{
    struct scene scene = {.sink = sink, .track = track, .route = route, .taken = route};
    frame(&scene, query_low(route), query_high(route));
    return draw(&scene, error);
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
    frame(&scene, here, here);
    const bool drawn = draw(&scene, error);
    describe_step(sink, track, walk);
    return drawn;
}
