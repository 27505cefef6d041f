#include "workspace/edit.h"

#include <stdio.h>

#include "base/memory.h"

static const size_t undo_byte_limit = (size_t)1 << 30;

static struct change *change_at(struct undo_log *log, size_t index)
{
    return &log->changes[(log->oldest + index) % UNDO_LIMIT];
}

static size_t bytes_held(const struct change *change)
{
    return change->other.array ? array_bytes(change->other.array) : 0;
}

static bool apply_query(struct array *array, struct change *change, struct error *error)
{
    if (change->is_stored)
        array->data.queries.count--;
    else if (!queries_append(&array->data.queries, &change->query, 1, error))
        return false;
    change->is_stored = !change->is_stored;
    return true;
}

/* Slots come and go only at the end of the list, since changes are undone in reverse order. */
static bool apply_array(struct workspace *workspace, struct change *change, struct error *error)
{
    if (change->slot == workspace->slot_count) {
        struct slot *slots = memory_grow(workspace->slots, &workspace->slot_capacity,
                                         change->slot + 1, sizeof *slots, error);
        if (!slots)
            return false;
        workspace->slots = slots;
        slots[workspace->slot_count++] = change->other;
        slots[change->slot].array = NULL;
    }
    const struct change was = *change;
    change->other = workspace->slots[was.slot];
    change->current = workspace->current;
    change->model = was.other_model;
    change->other_model = was.model;
    workspace->slots[was.slot] = was.other;
    workspace->slot_count -= was.other.array == NULL;
    workspace->current = was.current < workspace->slot_count ? was.current : 0;
    if (workspace->settings.model == was.model)
        workspace->settings.model = was.other_model;
    workspace->walk.is_active = false;
    if (change->other.array)
        array_forget_sums(change->other.array);
    return true;
}

static bool apply(struct workspace *workspace, struct change *change, struct error *error)
{
    if (change->kind == CHANGE_ARRAY) {
        if (!apply_array(workspace, change, error))
            return false;
    } else {
        struct array **array = &workspace->slots[change->slot].array;
        if (!array_unshare(array, error))
            return false;
        if (change->kind == CHANGE_VALUE)
            array_swap_value(*array, change->position, &change->value);
        else if (!apply_query(*array, change, error))
            return false;
    }
    answers_forget(&workspace->answers);
    return true;
}

static void discard(struct undo_log *log, struct change *change)
{
    log->bytes -= bytes_held(change);
    array_release(change->other.array);
    change->other.array = NULL;
    log->count--;
}

static void discard_oldest(struct undo_log *log)
{
    discard(log, change_at(log, 0));
    log->oldest = (log->oldest + 1) % UNDO_LIMIT;
    log->done--;
}

static bool perform(struct workspace *workspace, struct change *change, struct error *error)
{
    struct undo_log *log = &workspace->log;
    if (!apply(workspace, change, error))
        return false;
    while (log->count > log->done)
        discard(log, change_at(log, log->count - 1));
    if (log->count == UNDO_LIMIT)
        discard_oldest(log);
    *change_at(log, log->count++) = *change;
    log->done++;
    log->bytes += bytes_held(change);
    while (log->bytes > undo_byte_limit)
        discard_oldest(log);
    return true;
}

bool edit_put(struct workspace *workspace, const char *command, const char *name,
              struct array *array, const struct model *model, struct error *error)
{
    const struct slot *old = workspace_find(workspace, name);
    const size_t slot = old ? (size_t)(old - workspace->slots) : workspace->slot_count;
    struct change change = {.kind = CHANGE_ARRAY,
                            .command = command,
                            .slot = slot,
                            .other.array = array_retain(array),
                            .current = slot,
                            .model = workspace->settings.model,
                            .other_model = model};
    snprintf(change.other.name, sizeof change.other.name, "%s", name);
    if (perform(workspace, &change, error))
        return true;
    array_release(array);
    return false;
}

bool edit_set(struct workspace *workspace, size_t position, int64_t value, struct error *error)
{
    struct change change = {.kind = CHANGE_VALUE,
                            .command = "set",
                            .slot = workspace->current,
                            .position = position,
                            .value = value};
    return perform(workspace, &change, error);
}

bool edit_add_query(struct workspace *workspace, struct query query, struct error *error)
{
    struct change change = {
        .kind = CHANGE_QUERY, .command = "queries add", .slot = workspace->current, .query = query};
    return perform(workspace, &change, error);
}

bool edit_clear_queries(struct workspace *workspace, struct error *error)
{
    const struct slot old = *workspace_current(workspace);
    const struct walk walk = workspace->walk;
    struct array *copy = array_copy(old.array, false, error);
    const bool cleared = copy && edit_put(workspace, "queries clear", old.name, copy,
                                          workspace->settings.model, error);
    array_release(copy);
    /* The values are the same, so the last query and the walk still make sense. */
    workspace_current(workspace)->has_last_query = old.has_last_query;
    workspace_current(workspace)->last_query = old.last_query;
    workspace->walk = walk;
    return cleared;
}

static const struct change *replay(struct workspace *workspace, size_t index, struct error *error)
{
    struct undo_log *log = &workspace->log;
    struct change *change = change_at(log, index);
    const size_t before = bytes_held(change);
    if (index == log->done) /* a redone array becomes current, as it did at first */
        change->current = change->slot;
    if (!apply(workspace, change, error))
        return NULL;
    log->bytes += bytes_held(change) - before;
    log->done = index == log->done ? index + 1 : index;
    return change;
}

const struct change *edit_undo(struct workspace *workspace, struct error *error)
{
    if (workspace->log.done > 0)
        return replay(workspace, workspace->log.done - 1, error);
    error_set(error, "there is nothing to undo");
    return NULL;
}

const struct change *edit_redo(struct workspace *workspace, struct error *error)
{
    if (workspace->log.done < workspace->log.count)
        return replay(workspace, workspace->log.done, error);
    error_set(error, "there is nothing to redo");
    return NULL;
}
