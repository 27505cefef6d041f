#include "session/revision.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "session/current.h"
#include "session/walking.h"
#include "workspace/edit.h"

enum { MOST_QUERIES_NAMED = 3 };

/* An edit changes only the steps near it. So the sums before those stay as they were, and all the
 * sums after them move by one amount. How far the few near sums moved thus tells how any answer has
 * changed, without a copy of the old table. */
struct revision {
    struct context *context;
    struct delta delta;
    struct track track; /* after the edit */
    size_t low, high;   /* positions from before the edit */
    struct prefix_pair moved[2 * MODEL_INFLUENCE + 1];
};

static void measure_before(struct revision *revision, const struct track *track)
{
    const size_t position = revision->delta.position;
    revision->low = position - size_min(position, MODEL_INFLUENCE);
    revision->high = size_min(position + MODEL_INFLUENCE, track->length - 1);
    for (size_t at = revision->low; at <= revision->high; at++)
        revision->moved[at - revision->low] = prefix_sums(track->table, at);
}

static void measure_after(struct revision *revision)
{
    for (size_t at = revision->low; at <= revision->high; at++) {
        struct prefix_pair *moved = &revision->moved[at - revision->low];
        struct query now = query_between(at, at);
        if (!delta_follow(&revision->delta, &now))
            continue;
        const struct prefix_pair sums = prefix_sums(revision->track.table, now.from);
        *moved = (struct prefix_pair){sums.right - moved->right, sums.left - moved->left};
    }
}

static int64_t moved_at(const struct revision *revision, size_t position, bool leftward)
{
    const size_t nearest = size_max(size_min(position, revision->high), revision->low);
    const struct prefix_pair moved = revision->moved[nearest - revision->low];
    return leftward ? moved.left : moved.right;
}

/* How much more a route costs than it did. False if one of its ends is new. */
static bool find_rise(const struct revision *revision, struct query route, int64_t *rise)
{
    const struct delta reverse = delta_reverse(&revision->delta);
    const bool leftward = route.from > route.to;
    if (!delta_follow(&reverse, &route))
        return false;
    *rise = moved_at(revision, query_high(route), leftward) -
            moved_at(revision, query_low(route), leftward);
    return true;
}

static bool has_changed(const struct revision *revision, struct query route)
{
    int64_t rise = 0;
    return !find_rise(revision, route, &rise) || rise != 0;
}

/* The step that closes the gap of a removed value `is_joint`: it was two steps before. */
static void confirm_cost(const struct revision *revision, const char *what, struct query route,
                         bool is_joint)
{
    const struct track *track = &revision->track;
    const int64_t cost = prefix_cost(track->table, route.from, route.to);
    char change[48] = "new";
    int64_t rise = 0;
    if (find_rise(revision, route, &rise))
        snprintf(change, sizeof change, rise == 0 && !is_joint ? "as before" : "was %" PRId64,
                 cost - rise);
    context_confirm(revision->context, "  %s %" PRId64 " -> %" PRId64 ": %s %" PRId64 ", %s%s",
                    what, track_index(track, route.from), track_index(track, route.to),
                    track->model->cost, cost, change, is_joint ? " in two steps" : "");
}

/* Names the step between `near` and the next position if the edit changed it, and says whether. */
static bool confirm_step(const struct revision *revision, size_t near, bool leftward)
{
    const struct delta *delta = &revision->delta;
    const struct query step =
        leftward ? query_between(near + 1, near) : query_between(near, near + 1);
    const bool is_joint = delta->kind == DELTA_REMOVE && near + 1 == delta->position;
    if (!is_joint && !has_changed(revision, step))
        return false;
    confirm_cost(revision, "step", step, is_joint);
    return true;
}

/* Goes past the edit to the right, and then back to the left. */
static void confirm_steps(const struct revision *revision)
{
    size_t count;
    size_t named = 0;
    const size_t first = track_steps_near(&revision->track, revision->delta.position, &count);
    for (size_t i = 0; i < count; i++)
        named += confirm_step(revision, first + i, false);
    for (size_t i = count; i > 0; i--)
        named += confirm_step(revision, first + i - 1, true);
    if (named == 0)
        context_confirm(revision->context, "  no %sstep's %s changed",
                        revision->delta.kind == DELTA_REMOVE ? "remaining " : "",
                        revision->track.model->cost);
}

static void confirm_queries(const struct revision *revision)
{
    const struct slot *slot = workspace_current(revision->context->workspace);
    const struct queries *stored = &slot->array->data.queries;
    size_t changed = 0;
    if (slot->has_last_query)
        confirm_cost(revision, "query", slot->last_query, false);
    for (size_t i = 0; i < stored->count; i++)
        if (has_changed(revision, stored->items[i]) && changed++ < MOST_QUERIES_NAMED)
            confirm_cost(revision, "stored query", stored->items[i], false);
    if (changed > MOST_QUERIES_NAMED)
        context_confirm(revision->context, "  in all, %zu of %zu stored queries changed", changed,
                        stored->count);
    else if (changed == 0 && stored->count > 0)
        context_confirm(revision->context, "  no stored query's answer changed");
}

const char *revision_describe(const struct track *track, const struct delta *reverse,
                              const char *name, char into[REVISION_DESCRIPTION_SIZE])
{
    const struct model *model = track->model;
    const size_t size = REVISION_DESCRIPTION_SIZE;
    const char *verb = reverse->kind == DELTA_SET      ? ""
                       : reverse->kind == DELTA_REMOVE ? "inserted "
                                                       : "removed ";
    snprintf(into, size, "%s%s %" PRId64 "%s%s", verb, model->position,
             track_index(track, reverse->position), *name ? " of " : "", name);
    if (reverse->kind == DELTA_SET)
        text_append(into, size, " has %s %" PRId64 ", was %" PRId64, model->value,
                    track->values[reverse->position], reverse->value);
    else
        text_append(into, size, ", with %s %" PRId64 "; the last is now %" PRId64, model->value,
                    reverse->value, track_index(track, track->length - 1));
    return into;
}

bool revision_apply(struct context *context, const char *command, struct delta delta)
{
    struct revision revision = {context, delta, .low = 0};
    struct track *track = &revision.track;
    const bool had_costs = context->confirms && current_sums(context, track);
    if (had_costs)
        measure_before(&revision, track);
    /* The log may let go of the old version at once, and that holds the reverse of the delta. */
    struct array *old = array_retain(workspace_current(context->workspace)->array);
    const bool is_done = edit_apply(context->workspace, command, delta, &context->error);
    const size_t dropped = old->delta.dropped_count;
    char description[REVISION_DESCRIPTION_SIZE];
    if (is_done && current_track(context, track) && context->confirms)
        context_confirm(context, "%s", revision_describe(track, &old->delta, "", description));
    if (is_done && dropped > 0)
        WARN(&context->warner,
             text_plural(dropped, "'undo' brings it back", "'undo' brings them back"),
             "dropped %zu stored %s with an end at %s %" PRId64, dropped,
             text_plural(dropped, "query", "queries"), track->model->position,
             track_index(track, delta.position));
    array_release(old);
    if (!is_done || !current_check_fit(context))
        return is_done;
    if (had_costs && current_sums(context, track)) {
        measure_after(&revision);
        confirm_steps(&revision);
        confirm_queries(&revision);
    }
    walking_redraw(context);
    return true;
}
