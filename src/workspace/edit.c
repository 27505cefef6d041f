#include "workspace/edit.h"

#include <stdio.h>

static const size_t undo_byte_limit = (size_t)1 << 30;

static struct change *change_at(struct undo_log *log, size_t index)
{
    return &log->changes[(log->forgotten + index) % UNDO_LIMIT];
}

/* A walk ends with a position that it needs. A row that is being filled needs them all. */
static void follow_walk(struct walk *walk, const struct delta *delta)
{
    struct query taken = query_between(walk->route.from, query_position(walk->route, walk->steps));
    const bool renumbers = delta->kind == DELTA_INSERT || delta->kind == DELTA_REMOVE;
    walk->is_active = walk->is_active && !(renumbers && walk->kind != WALK_ROUTE) &&
                      delta_follow(delta, &walk->route) && delta_follow(delta, &taken);
    walk->steps = walk->is_active ? query_steps(taken) : 0;
}

/* The last query follows its values. If it has lost an end, the one that was kept comes back. */
static void follow_edit(struct workspace *workspace, const struct change *change)
{
    const struct delta applied = delta_reverse(&change->other.array->delta);
    struct slot *slot = &workspace->slots[change->slot];
    struct query last = change->other.last_query;
    if (change->other.has_last_query && delta_follow(&applied, &last)) {
        slot->has_last_query = true;
        slot->last_query = last;
    }
    if (change->slot == workspace->current)
        follow_walk(&workspace->walk, &applied);
}

static void finish_replacing(struct workspace *workspace, struct change *change)
{
    const struct change was = *change;
    if (!workspace->slots[was.slot].array)
        workspace_drop_slot(workspace);
    change->current = workspace->current;
    change->model = was.other_model;
    change->other_model = was.model;
    workspace->current = was.current < workspace->slot_count ? was.current : 0;
    if (workspace->settings.model == was.model)
        workspace->settings.model = was.other_model;
    workspace->walk.is_active = false;
    if (was.other.array)
        cache_free(&was.other.array->cache);
}

/* Only a new slot can make it fail. */
static bool apply(struct workspace *workspace, struct change *change, struct error *error)
{
    if (change->slot == workspace->slot_count &&
        !workspace_add_slot(workspace, change->other.name, error))
        return false;
    struct slot *slot = &workspace->slots[change->slot];
    const struct slot old = *slot;
    *slot = change->other;
    change->other = old;
    if (slot->array)
        array_wake(slot->array);
    if (change->replaces)
        finish_replacing(workspace, change);
    else
        follow_edit(workspace, change);
    workspace->log.bytes -= change->bytes;
    change->bytes = old.array ? array_bytes(old.array) : 0;
    workspace->log.bytes += change->bytes;
    answers_forget(&workspace->answers);
    return true;
}

static void discard(struct undo_log *log, struct change *change)
{
    log->bytes -= change->bytes;
    array_release(change->other.array);
    change->other.array = NULL;
    log->count--;
}

static void discard_oldest(struct undo_log *log)
{
    discard(log, change_at(log, 0));
    log->forgotten++;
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
    while (log->bytes > undo_byte_limit && log->count > 1)
        discard_oldest(log);
    return true;
}

bool edit_put(struct workspace *workspace, const char *command, const char *name,
              struct array *array, const struct model *model, struct error *error)
{
    const struct slot *old = workspace_find(workspace, name);
    const size_t slot = old ? (size_t)(old - workspace->slots) : workspace->slot_count;
    struct change change = {.command = command,
                            .slot = slot,
                            .other.array = array_retain(array),
                            .replaces = true,
                            .current = slot,
                            .model = workspace->settings.model,
                            .other_model = model};
    snprintf(change.other.name, sizeof change.other.name, "%s", name);
    if (perform(workspace, &change, error))
        return true;
    array_release(array);
    return false;
}

bool edit_apply(struct workspace *workspace, const char *command, struct delta delta,
                struct error *error)
{
    struct change change = {command, workspace->current, .other = *workspace_current(workspace)};
    change.other.has_last_query = false;
    change.other.array = array_derive(change.other.array, delta, error);
    if (!change.other.array)
        return false;
    /* Another length needs new sums. They come first, so that Ctrl-C changes nothing. */
    const bool resizes = delta.kind == DELTA_INSERT || delta.kind == DELTA_REMOVE;
    struct track track = workspace_track(workspace, change.other.array);
    if (!resizes || array_sum(change.other.array, &track, error) || error->kind == ERROR_INVALID)
        return perform(workspace, &change, error);
    array_release(change.other.array);
    return false;
}

bool edit_clear_queries(struct workspace *workspace, struct error *error)
{
    const struct slot old = *workspace_current(workspace);
    const struct walk walk = workspace->walk;
    struct array *version = array_derive(old.array, (struct delta){.kind = DELTA_QUERIES}, error);
    const bool cleared = version && edit_put(workspace, "queries clear", old.name, version,
                                             workspace->settings.model, error);
    array_release(version);
    /* The values are the same, so the last query and the walk still make sense. */
    workspace_current(workspace)->has_last_query = old.has_last_query;
    workspace_current(workspace)->last_query = old.last_query;
    workspace->walk = walk;
    return cleared;
}

bool edit_add_queries(struct workspace *workspace, struct queries *added, struct error *error)
{
    /* The first queries need no copying: their list becomes the array's. */
    const bool are_first = workspace_current(workspace)->array->data.queries.count == 0;
    const struct delta delta = {are_first ? DELTA_QUERIES : DELTA_ADD_QUERIES, .queries = *added};
    const bool is_applied = edit_apply(workspace, "queries add", delta, error);
    if (!is_applied)
        queries_free(added);
    *added = (struct queries){0};
    return is_applied;
}

static const struct change *replay(struct workspace *workspace, size_t index, struct error *error)
{
    struct undo_log *log = &workspace->log;
    struct change *change = change_at(log, index);
    if (index == log->done) /* a redone array becomes current, as it did at first */
        change->current = change->slot;
    if (!apply(workspace, change, error))
        return NULL;
    log->done = index == log->done ? index + 1 : index;
    return change;
}

const struct change *edit_undo(struct workspace *workspace, struct error *error)
{
    const struct undo_log *log = &workspace->log;
    if (log->done > 0)
        return replay(workspace, log->done - 1, error);
    if (log->forgotten == 0)
        error_set(error, "there is nothing to undo");
    else
        error_set(error,
                  "there is nothing to undo within the limit: the last %d changes are kept, or "
                  "fewer if they hold more than 1 GiB",
                  UNDO_LIMIT);
    return NULL;
}

const struct change *edit_redo(struct workspace *workspace, struct error *error)
{
    if (workspace->log.done < workspace->log.count)
        return replay(workspace, workspace->log.done, error);
    error_set(error, "there is nothing to redo");
    return NULL;
}

void edit_roll_back(struct workspace *workspace, struct workspace_mark *mark)
{
    const struct undo_log *log = &workspace->log;
    struct workspace *rest = &mark->rest;
    const size_t goal = rest->log.forgotten + rest->log.done;
    struct error ignored; /* any slot that this brings back still has its room */
    while (log->forgotten + log->done > goal && edit_undo(workspace, &ignored))
        continue;
    while (log->forgotten + log->done < goal && edit_redo(workspace, &ignored))
        continue;
    rest->slots = workspace->slots;
    rest->slot_count = workspace->slot_count;
    rest->slot_capacity = workspace->slot_capacity;
    rest->by_name = workspace->by_name;
    if (rest->slot_count > 0)
        rest->slots[rest->current] = mark->current;
    workspace->slots = NULL;
    workspace->slot_count = 0;
    workspace->by_name = NULL;
    workspace_replace(workspace, rest);
}
