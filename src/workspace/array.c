#include "workspace/array.h"

#include "base/memory.h"

struct array *array_create(struct problem_case *data, int64_t first, struct error *error)
{
    struct array *array = memory_allocate(1, sizeof *array, error);
    if (array) {
        *array = (struct array){.references = 1, .data = *data, .first = first};
        *data = (struct problem_case){0};
    }
    return array;
}

struct array *array_derive(struct array *array, struct delta delta, struct error *error)
{
    array_wake(array);
    struct array *version = delta_prepare(&delta, &array->data, error)
                                ? memory_allocate(1, sizeof *version, error)
                                : NULL;
    if (!version) {
        delta_free(&delta);
        return NULL;
    }
    *version = (struct array){1, array->first, .base = array_retain(array), .delta = delta};
    array_wake(version);
    return version;
}

struct array *array_retain(struct array *array)
{
    if (array)
        array->references++;
    return array;
}

void array_release(struct array *array)
{
    while (array && --array->references == 0) {
        struct array *base = array->base;
        problem_case_free(&array->data);
        cache_free(&array->cache);
        delta_free(&array->delta);
        memory_free(array);
        array = base;
    }
}

/* Moves the data from `awake` to `next`, whose base it was, and makes `next` the base. */
static void hand_over(struct array *awake, struct array *next)
{
    struct delta delta = next->delta;
    *next = (struct array){next->references + 1, next->first, awake->data, .cache = awake->cache};
    delta_apply(&delta, &next->data);
    if (delta.kind == DELTA_SET)
        cache_touch(&next->cache, &next->data.values, delta.position);
    else if (delta_changes_values(&delta))
        cache_free(&next->cache);
    *awake = (struct array){awake->references, awake->first, .base = next, .delta = delta};
    array_release(awake);
}

void array_fetch(struct array *array)
{
    /* A chain may be too long for recursion, so its links are turned to show the way back. */
    struct array *next = NULL;
    while (array->base) {
        struct array *base = array->base;
        array->base = next;
        next = array;
        array = base;
    }
    while (next) {
        struct array *further = next->base;
        hand_over(array, next);
        array = next;
        next = further;
    }
}

bool array_sum(struct array *array, struct track *track, struct error *error)
{
    return cache_sum(&array->cache, track, error);
}

size_t array_bytes(const struct array *array)
{
    return array->data.values.count * sizeof(int64_t) +
           array->data.queries.count * sizeof(struct query) + delta_bytes(&array->delta);
}
