#include "workspace/workspace.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

const char *const format_names[] = {"text", "json", "csv", NULL};
const char *const base_names[] = {"auto", "0", "1", NULL};

struct settings settings_default(void)
{
    return (struct settings){.model = models[0], .base = FIRST_UNSET};
}

void workspace_start(struct workspace *workspace, const struct settings *settings)
{
    *workspace = (struct workspace){.settings = *settings};
}

void workspace_free(struct workspace *workspace)
{
    for (size_t i = 0; i < workspace->slot_count; i++)
        array_release(workspace->slots[i].array);
    for (size_t i = 0; i < UNDO_LIMIT; i++)
        array_release(workspace->log.changes[i].other.array);
    memory_free(workspace->slots);
    memory_free(workspace->by_name);
    numbers_free(&workspace->answers.kept);
    *workspace = (struct workspace){0};
}

/* The cell of the hash table that has this name, or else the empty one where it belongs. */
static size_t *cell_of(const struct workspace *workspace, const char *name)
{
    const size_t cells = 2 * workspace->slot_capacity;
    for (size_t at = text_hash(name) % cells;; at = (at + 1) % cells) {
        size_t *cell = &workspace->by_name[at];
        if (*cell == 0 || strcmp(workspace->slots[*cell - 1].name, name) == 0)
            return cell;
    }
}

/* Gives `workspace` new lists, with the slots of `from`, which may be itself. */
static bool copy_slots(struct workspace *workspace, const struct workspace *from, size_t capacity,
                       struct error *error)
{
    struct slot *slots = memory_allocate(capacity, sizeof *slots, error);
    size_t *by_name = slots ? memory_allocate_zeroed(2 * capacity, sizeof *by_name, error) : NULL;
    if (!by_name) {
        memory_free(slots);
        return false;
    }
    for (size_t i = 0; i < from->slot_count; i++)
        slots[i] = from->slots[i];
    memory_free(workspace->slots);
    memory_free(workspace->by_name);
    workspace->slots = slots;
    workspace->by_name = by_name;
    workspace->slot_count = from->slot_count;
    workspace->slot_capacity = capacity;
    for (size_t i = 0; i < workspace->slot_count; i++)
        *cell_of(workspace, slots[i].name) = i + 1;
    return true;
}

static bool copy_without_slots(struct workspace *copy, const struct workspace *workspace,
                               struct error *error)
{
    const struct numbers *kept = &workspace->answers.kept;
    *copy = (struct workspace){workspace->settings, .current = workspace->current,
                               .log = workspace->log, .walk = workspace->walk,
                               .answers = workspace->answers};
    copy->answers.kept = (struct numbers){0};
    if (!numbers_append(&copy->answers.kept, kept->items, kept->count, error))
        return false;
    for (size_t i = 0; i < UNDO_LIMIT; i++)
        array_retain(copy->log.changes[i].other.array);
    return true;
}

bool workspace_copy(struct workspace *copy, const struct workspace *workspace, struct error *error)
{
    struct workspace made;
    if (!copy_without_slots(&made, workspace, error))
        return false;
    if (!copy_slots(&made, workspace, workspace->slot_capacity, error)) {
        workspace_free(&made);
        return false;
    }
    for (size_t i = 0; i < made.slot_count; i++)
        array_retain(made.slots[i].array);
    *copy = made;
    return true;
}

bool workspace_mark(struct workspace_mark *mark, const struct workspace *workspace,
                    struct error *error)
{
    if (workspace->slot_count > 0)
        mark->current = workspace->slots[workspace->current];
    return copy_without_slots(&mark->rest, workspace, error);
}

void workspace_replace(struct workspace *workspace, const struct workspace *snapshot)
{
    workspace_free(workspace);
    *workspace = *snapshot;
}

static bool is_same_route(struct query one, struct query other)
{
    return one.from == other.from && one.to == other.to;
}

static bool is_same_walk(const struct walk *one, const struct walk *other)
{
    return one->is_active == other->is_active && is_same_route(one->route, other->route) &&
           one->steps == other->steps && one->kind == other->kind && one->row == other->row;
}

bool slot_is_like(const struct slot *one, const struct slot *other)
{
    return one->array == other->array && one->has_last_query == other->has_last_query &&
           is_same_route(one->last_query, other->last_query);
}

bool workspace_is_like(const struct workspace *one, const struct workspace *other)
{
    const struct settings *ours = &one->settings;
    const struct settings *theirs = &other->settings;
    bool is_like = one->slot_count == other->slot_count && one->current == other->current &&
                   ours->model == theirs->model && ours->base == theirs->base &&
                   ours->ties == theirs->ties && ours->format == theirs->format &&
                   is_same_walk(&one->walk, &other->walk);
    for (size_t i = 0; is_like && i < one->slot_count; i++)
        is_like = slot_is_like(&one->slots[i], &other->slots[i]);
    return is_like;
}

bool workspace_add_slot(struct workspace *workspace, const char *name, struct error *error)
{
    if (workspace->slot_count == workspace->slot_capacity &&
        !copy_slots(workspace, workspace, size_max(2 * workspace->slot_capacity, 4), error))
        return false;
    struct slot *slot = &workspace->slots[workspace->slot_count++];
    *slot = (struct slot){0};
    snprintf(slot->name, sizeof slot->name, "%s", name);
    *cell_of(workspace, slot->name) = workspace->slot_count;
    return true;
}

/* The newest name is in no other's way, so its cell can simply be emptied. */
void workspace_drop_slot(struct workspace *workspace)
{
    *cell_of(workspace, workspace->slots[--workspace->slot_count].name) = 0;
}

struct slot *workspace_current(const struct workspace *workspace)
{
    if (workspace->slot_count == 0)
        return NULL;
    array_wake(workspace->slots[workspace->current].array);
    return &workspace->slots[workspace->current];
}

struct slot *workspace_find(const struct workspace *workspace, const char *name)
{
    const size_t found = workspace->slot_count > 0 ? *cell_of(workspace, name) : 0;
    return found > 0 ? &workspace->slots[found - 1] : NULL;
}

struct track workspace_track(const struct workspace *workspace, struct array *array)
{
    array_wake(array);
    const struct settings *settings = &workspace->settings;
    const int64_t first = settings->base != FIRST_UNSET ? settings->base : array->first;
    return (struct track){.model = settings->model,
                          .values = array->data.values.items,
                          .length = array->data.values.count,
                          .ties = settings->ties,
                          .first = first != FIRST_UNSET ? first : settings->model->first};
}

void workspace_use(struct workspace *workspace, const struct slot *slot)
{
    const size_t index = (size_t)(slot - workspace->slots);
    if (index != workspace->current)
        workspace->walk.is_active = false;
    workspace->current = index;
    answers_forget(&workspace->answers);
}

void answers_forget(struct answers *answers)
{
    answers->are_known = false;
    answers->count = answers->kept.count = 0;
}

bool answers_add(struct answers *answers, const int64_t *costs, size_t count, struct error *error)
{
    const size_t room = ANSWER_LIMIT - answers->kept.count;
    if (!numbers_append(&answers->kept, costs, size_min(count, room), error))
        return false;
    answers->are_known = true;
    answers->count += count;
    return true;
}

bool answers_replace(struct answers *answers, int64_t value, struct error *error)
{
    if (!numbers_reserve(&answers->kept, 1, error))
        return false;
    answers_forget(answers);
    return answers_add(answers, &value, 1, error);
}
