/* generate, set, insert, remove, sort, undo, redo */
#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "commands/registry.h"
#include "io/progress.h"
#include "session/current.h"
#include "session/load.h"
#include "workspace/edit.h"

static const struct key key_max = {"max", NULL, "N", "the greatest value allowed; the least is 1"};
static const struct key key_queries = {"queries", NULL, "N", "store this many random queries"};

static bool generate(struct context *context, const struct call *call, struct problem_case *data)
{
    const struct model *model = context->workspace->settings.model;
    const enum shape shape = (enum shape)text_find(shape_names, call->arguments[0].text);
    struct error *error = &context->error;
    struct random random;
    int64_t length = 0;
    int64_t queries = 0;
    if (!call_number(&call->arguments[1], "a length", 1, LENGTH_LIMIT, &length, error))
        return false;
    int64_t max = model->default_max((size_t)length);
    if (!keys_seed(call, &random.state, error) ||
        !call_key_number(call, &key_max, 1, VALUE_LIMIT, &max, error) ||
        !call_key_number(call, &key_queries, 0, LENGTH_LIMIT, &queries, error) ||
        !numbers_reserve(&data->values, (size_t)length, error))
        return false;
    data->values.count = (size_t)length;
    if (!model->generate(shape, data->values.items, (size_t)length, max, &random, error))
        return call_key(call, &key_max) && call_blame(call_key(call, &key_max), error);
    return queries_append_random(&data->queries, (size_t)queries, (size_t)length, &random, error);
}

static bool run_generate(struct context *context, const struct call *call)
{
    struct problem_case data = {0};
    const char *name;
    const bool made =
        keys_name(call, &name, &context->error) && generate(context, call, &data) &&
        load_put(context, "generate", name, &data, FIRST_UNSET, context->workspace->settings.model);
    problem_case_free(&data);
    if (!made)
        return false;
    char description[96];
    char more[48] = "";
    const size_t count = workspace_current(context->workspace)->array->data.queries.count;
    if (count > 0)
        snprintf(more, sizeof more, ", and %zu %s", count, text_plural(count, "query", "queries"));
    const bool is_by_chance =
        count > 0 || text_equal(call->arguments[0].text, shape_names[SHAPE_RANDOM]);
    context_confirm(context, "generated %s%s%s",
                    current_describe(context, description, sizeof description), more,
                    is_by_chance && !call_key(call, &key_seed) ? "; seed= varies it" : "");
    current_check_fit(context);
    return true;
}

static const struct command generate_command = {
    .name = "generate",
    .arguments = "SHAPE N",
    .counts = TAKES(2),
    .choices = shape_names,
    .keys = {&key_seed, &key_max, &key_queries, &key_name},
    .array_use = ARRAY_MADE,
    .summary = "make up an array of N values",
    .help = "Makes an array that fits the model. SHAPE is random, ascending, descending, sawtooth, "
            "flat or mountain. Under the server model it is the trend of the gaps, and flat "
            "alternates two. Without max=, values stay small enough to read.",
    .example = "generate mountain 12 queries=3",
    .run = run_generate,
};

enum { MOST_QUERIES_NAMED = 3, DESCRIPTION_SIZE = NAME_SIZE + 128 };

/* An edit moves the sums near it each by an amount of its own, all those behind them by the same,
 * and none before them. So these few say how any answer has changed. */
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

/* A joint is the step that closes the gap of a removed value. */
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

/* There and back again, past the edit. */
static void confirm_steps(const struct revision *revision)
{
    const size_t position = revision->delta.position;
    size_t count;
    size_t named = 0;
    const size_t first = track_steps_near(&revision->track, position, &count);
    for (size_t i = 0; i < 2 * count; i++) {
        const size_t near = first + size_min(i, 2 * count - 1 - i);
        const struct query step =
            i < count ? query_between(near, near + 1) : query_between(near + 1, near);
        const bool is_joint = revision->delta.kind == DELTA_REMOVE && near + 1 == position;
        if (is_joint || has_changed(revision, step)) {
            confirm_cost(revision, "step", step, is_joint);
            named++;
        }
    }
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

/* Writes what a delta has done, from its `reverse` and the track as it is now: "column 4 has height
 * 13, was 6". `name` is the array's, or "" to leave it out. Returns `into`. */
static const char *describe_delta(const struct track *track, const struct delta *reverse,
                                  const char *name, char into[DESCRIPTION_SIZE])
{
    const struct model *model = track->model;
    const size_t size = DESCRIPTION_SIZE;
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

/* Applies a call's delta of one value to the current array. Where that is confirmed, it names the
 * steps and the queries whose cost changed, in O(stored queries). */
static bool revise_array(struct context *context, const struct call *call, struct delta delta)
{
    if (call->count > 1 && !call_number(&call->arguments[1], "a value", -VALUE_LIMIT, VALUE_LIMIT,
                                        &delta.value, &context->error))
        return false;
    struct revision revision = {context, delta, .low = 0};
    struct track *track = &revision.track;
    const bool had_costs = context->confirms && current_sums(context, track);
    if (had_costs)
        measure_before(&revision, track);
    /* The log may let go of the old version at once, and that holds the reverse of the delta. */
    struct array *old = array_retain(workspace_current(context->workspace)->array);
    const bool is_done =
        edit_apply(context->workspace, call->command->name, delta, &context->error);
    const size_t dropped = old->delta.dropped_count;
    char description[DESCRIPTION_SIZE];
    if (is_done && current_track(context, track) && context->confirms)
        context_confirm(context, "%s", describe_delta(track, &old->delta, "", description));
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
    current_redraw_walk(context);
    return true;
}

static bool run_set(struct context *context, const struct call *call)
{
    struct track track;
    struct delta delta = {.kind = DELTA_SET};
    return current_track(context, &track) &&
           current_position(context, &track, &call->arguments[0], &delta.position) &&
           revise_array(context, call, delta);
}

static const struct command set_command = {
    .name = "set",
    .arguments = "INDEX VALUE",
    .counts = TAKES(2),
    .summary = "change one value, and see what that changes",
    .help = "Changes one value. Names the steps whose cost changed, and gives the answers of the "
            "last query and the stored ones before and after. 'undo' takes it back.",
    .example = "set 4 11",
    .run = run_set,
};

static bool run_insert(struct context *context, const struct call *call)
{
    struct track track;
    struct delta delta = {.kind = DELTA_INSERT};
    int64_t index = 0;
    if (!current_track(context, &track) ||
        !call_number(&call->arguments[0], "an index", track.first,
                     track_index(&track, track.length), &index, &context->error))
        return false;
    delta.position = (size_t)(index - track.first);
    return revise_array(context, call, delta);
}

static const struct command insert_command = {
    .name = "insert",
    .arguments = "INDEX VALUE",
    .counts = TAKES(2),
    .summary = "put a new value in, and see what that changes",
    .help = "The new value gets INDEX, and those from there on move up by one; one past the end "
            "appends. Queries follow their positions. Reports as 'set' does; 'undo' takes it back.",
    .example = "insert 4 20",
    .run = run_insert,
};

static bool run_remove(struct context *context, const struct call *call)
{
    struct track track;
    struct delta delta = {.kind = DELTA_REMOVE};
    if (!current_track(context, &track) ||
        !current_position(context, &track, &call->arguments[0], &delta.position))
        return false;
    if (track.length > 1)
        return revise_array(context, call, delta);
    error_set(&context->error, "this is the only %s, and an array needs one",
              track.model->position);
    error_hint(&context->error, "'set' changes it, and 'load' replaces the array");
    return call_blame(&call->arguments[0], &context->error);
}

static const struct command remove_command = {
    .name = "remove",
    .arguments = "INDEX",
    .counts = TAKES(1),
    .summary = "take a value out, and see what that changes",
    .help = "The values after INDEX move down by one. Queries follow their positions, and those "
            "with an end at INDEX are dropped. Reports as 'set' does; 'undo' takes it back.",
    .example = "remove 4",
    .run = run_remove,
};

static bool run_sort(struct context *context, const struct call *call)
{
    struct track track;
    struct problem_case data = {0};
    (void)call;
    if (!current_track(context, &track))
        return false;
    const struct slot old = *workspace_current(context->workspace);
    const size_t queries = old.array->data.queries.count;
    bool sorted = numbers_append(&data.values, track.values, track.length, &context->error) &&
                  numbers_sort_distinct(&data.values, progress_show, &context->error);
    const size_t repeats = track.length - data.values.count;
    sorted = sorted && load_put(context, "sort", old.name, &data, old.array->first, track.model);
    problem_case_free(&data);
    if (!sorted)
        return false;
    char description[96];
    char dropped[96];
    snprintf(dropped, sizeof dropped, "dropped %zu %s and %zu stored %s", repeats,
             text_plural(repeats, "repeat", "repeats"), queries,
             text_plural(queries, "query", "queries"));
    context_confirm(context, "sorted %s; %s",
                    current_describe(context, description, sizeof description),
                    repeats + queries > 0 ? dropped : "no repeats to drop");
    if (!context->confirms && repeats + queries > 0)
        WARN(&context->warner, "", "%s", dropped);
    current_check_fit(context);
    return true;
}

static const struct command sort_command = {
    .name = "sort",
    .arguments = "",
    .counts = TAKES(0),
    .summary = "sort the values and drop repeats",
    .help = "Sorts the values in ascending order and drops repeats, as the server model needs. "
            "The stored queries are dropped too, since their positions have moved.",
    .example = "sort",
    .run = run_sort,
};

static bool is_of_one_value(const struct change *change)
{
    return !change->replaces && delta_changes_values(&change->other.array->delta);
}

static void confirm_change(struct context *context, const char *verb, const struct change *change)
{
    const struct workspace *workspace = context->workspace;
    char description[DESCRIPTION_SIZE];
    if (workspace->slot_count == 0) {
        context_confirm(context, "%s %s: no array is loaded", verb, change->command);
    } else if (change->replaces) {
        /* Undoing makes the array current that was so before, and that may be another. */
        const bool is_other = change->slot != workspace->current && change->other.array;
        context_confirm(context, "%s %s%s%s: %s has %s", verb, change->command,
                        is_other ? " of " : "", is_other ? change->other.name : "",
                        workspace_current(workspace)->name,
                        current_describe(context, description, sizeof description));
    } else if (is_of_one_value(change)) {
        const struct slot *slot = &workspace->slots[change->slot];
        const struct track track = workspace_track(workspace, slot->array);
        context_confirm(context, "%s %s: %s", verb, change->command,
                        describe_delta(&track, &change->other.array->delta,
                                       change->slot == workspace->current ? "" : slot->name,
                                       description));
    } else {
        const struct slot *slot = &workspace->slots[change->slot];
        const size_t count = slot->array->data.queries.count;
        context_confirm(context, "%s %s: %s has %zu stored %s", verb, change->command, slot->name,
                        count, text_plural(count, "query", "queries"));
    }
}

static bool report_change(struct context *context, const char *verb, const struct change *change)
{
    if (!change)
        return false;
    confirm_change(context, verb, change);
    if (current_check_fit(context) && is_of_one_value(change))
        current_redraw_walk(context);
    return true;
}

static bool run_undo(struct context *context, const struct call *call)
{
    (void)call;
    return report_change(context, "undid", edit_undo(context->workspace, &context->error));
}

static const struct command undo_command = {
    .name = "undo",
    .arguments = "",
    .counts = TAKES(0),
    .summary = "take back the last change to an array",
    .help = "Takes back the last load, generate, edit, sort or change of the stored queries. The "
            "last 100 are kept, or fewer if they would hold more than 1 GiB.",
    .example = "undo",
    .run = run_undo,
};

static bool run_redo(struct context *context, const struct call *call)
{
    (void)call;
    return report_change(context, "redid", edit_redo(context->workspace, &context->error));
}

static const struct command redo_command = {
    .name = "redo",
    .arguments = "",
    .counts = TAKES(0),
    .summary = "repeat the change that was last undone",
    .help = "Repeats the change that 'undo' took back, unless a new one has been made since.",
    .example = "redo",
    .run = run_redo,
};

static const struct command *const commands[] = {&generate_command, &set_command,  &insert_command,
                                                 &remove_command,   &sort_command, &undo_command,
                                                 &redo_command,     NULL};
const struct command_group change_commands = {"Changes", commands};
