#include "workspace/workspace.h"

#include <string.h>

#include "base/memory.h"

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
    numbers_free(&workspace->answers.kept);
    *workspace = (struct workspace){0};
}

bool workspace_copy(struct workspace *copy, const struct workspace *workspace, struct error *error)
{
    const struct numbers *kept = &workspace->answers.kept;
    struct numbers answers = {0};
    struct slot *slots = memory_allocate(workspace->slot_capacity, sizeof *slots, error);
    if (!slots || !numbers_append(&answers, kept->items, kept->count, error)) {
        memory_free(slots);
        return false;
    }
    *copy = *workspace;
    copy->slots = slots;
    copy->answers.kept = answers;
    for (size_t i = 0; i < copy->slot_count; i++) {
        slots[i] = workspace->slots[i];
        array_retain(slots[i].array);
    }
    for (size_t i = 0; i < UNDO_LIMIT; i++)
        array_retain(copy->log.changes[i].other.array);
    return true;
}

struct slot *workspace_current(const struct workspace *workspace)
{
    return workspace->slot_count > 0 ? &workspace->slots[workspace->current] : NULL;
}

struct slot *workspace_find(const struct workspace *workspace, const char *name)
{
    for (size_t i = 0; i < workspace->slot_count; i++)
        if (strcmp(workspace->slots[i].name, name) == 0)
            return &workspace->slots[i];
    return NULL;
}

struct track workspace_track(const struct workspace *workspace, const struct array *array)
{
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

void workspace_configure(struct workspace *workspace, const struct settings *settings)
{
    workspace->settings = *settings;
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
