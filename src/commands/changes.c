/* generate, set, insert, remove, sort, undo, redo */
#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "commands/registry.h"
#include "io/progress.h"
#include "session/current.h"
#include "session/load.h"
#include "session/revision.h"
#include "session/walking.h"
#include "syntax/keys.h"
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
    .help =
        "Makes an array that fits the model. SHAPE is random, ascending, descending, sawtooth, "
        "flat or mountain. Servers always ascend, so there SHAPE describes the gaps between them, "
        "and flat takes turns between two gaps. Without max=, values stay small enough to read.",
    .example = "generate mountain 12 queries=3",
    .run = run_generate,
};

static bool read_value(struct context *context, const struct word *word, int64_t *value)
{
    return call_number(word, "a value", -VALUE_LIMIT, VALUE_LIMIT, value, &context->error);
}

static bool run_set(struct context *context, const struct call *call)
{
    struct track track;
    struct delta delta = {.kind = DELTA_SET};
    return current_track(context, &track) &&
           current_position(context, &track, &call->arguments[0], &delta.position) &&
           read_value(context, &call->arguments[1], &delta.value) &&
           revision_apply(context, "set", delta);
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
    return read_value(context, &call->arguments[1], &delta.value) &&
           revision_apply(context, "insert", delta);
}

static const struct command insert_command = {
    .name = "insert",
    .arguments = "INDEX VALUE",
    .counts = TAKES(2),
    .summary = "put a new value in, and see what that changes",
    .help =
        "Puts VALUE at INDEX, and moves the values from there on up by one. The index after the "
        "last adds it at the end. Queries stay with their values. It shows which costs changed, "
        "and 'undo' takes it back.",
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
        return revision_apply(context, "remove", delta);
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
    .help = "Takes out the value at INDEX, and moves those after it down by one. Queries stay with "
            "their values, and one that starts or ends at INDEX is dropped. It shows which costs "
            "changed, and 'undo' takes it back.",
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
    char dropped[96] = "dropped ";
    if (repeats > 0)
        text_append(dropped, sizeof dropped, "%zu %s%s", repeats,
                    text_plural(repeats, "repeat", "repeats"), queries > 0 ? " and " : "");
    if (queries > 0)
        text_append(dropped, sizeof dropped, "%zu stored %s", queries,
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
    char description[REVISION_DESCRIPTION_SIZE];
    if (workspace->slot_count == 0) {
        context_confirm(context, "%s %s: no array is loaded", verb, change->command);
    } else if (change->replaces) {
        /* Undoing also goes back to the array that was current before, which may be another. */
        const bool is_other = change->slot != workspace->current && change->other.array;
        context_confirm(context, "%s %s%s%s: %s has %s", verb, change->command,
                        is_other ? " of " : "", is_other ? change->other.name : "",
                        workspace_current(workspace)->name,
                        current_describe(context, description, sizeof description));
    } else if (is_of_one_value(change)) {
        const struct slot *slot = &workspace->slots[change->slot];
        const struct track track = workspace_track(workspace, slot->array);
        context_confirm(context, "%s %s: %s", verb, change->command,
                        revision_describe(&track, &change->other.array->delta,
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
        walking_redraw(context);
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
