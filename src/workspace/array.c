#include "workspace/array.h"

#include <string.h>

#include "base/memory.h"

static const enum delta_kind reverses[] = {
    [DELTA_SET] = DELTA_SET,
    [DELTA_INSERT] = DELTA_REMOVE,
    [DELTA_REMOVE] = DELTA_INSERT,
    [DELTA_ADD_QUERY] = DELTA_DROP_QUERY,
    [DELTA_DROP_QUERY] = DELTA_ADD_QUERY,
    [DELTA_ADD_QUERIES] = DELTA_DROP_QUERIES,
    [DELTA_DROP_QUERIES] = DELTA_ADD_QUERIES,
    [DELTA_QUERIES] = DELTA_QUERIES,
};

/* Gets all the memory that a new delta needs. After that it can be applied to these data, and taken
 * back, any number of times without failing: no list ever gives up its room. */
static bool delta_prepare(struct delta *delta, struct problem_case *data, struct error *error)
{
    switch (delta->kind) {
    case DELTA_INSERT:
        if (data->values.count == LENGTH_LIMIT)
            return FAIL(error, "there is no room for another value: the limit is 10^8");
        return numbers_reserve(&data->values, data->values.count + 1, error);
    case DELTA_REMOVE:
        for (size_t i = 0; i < data->queries.count; i++) {
            struct query query = data->queries.items[i];
            delta->dropped_count += !delta_follow(delta, &query);
        }
        delta->dropped = memory_allocate(delta->dropped_count, sizeof *delta->dropped, error);
        return delta->dropped != NULL;
    case DELTA_ADD_QUERY:
        return queries_reserve(&data->queries, 1, error);
    case DELTA_ADD_QUERIES:
        return queries_reserve(&data->queries, delta->queries.count, error);
    default:
        return true;
    }
}

static void insert_value(const struct delta *delta, struct problem_case *data)
{
    int64_t *place = data->values.items + delta->position;
    memmove(place + 1, place, (data->values.count++ - delta->position) * sizeof *place);
    *place = delta->value;

    struct query *queries = data->queries.items;
    size_t dropped = delta->dropped_count;
    data->queries.count += dropped;
    for (size_t rank = data->queries.count; rank-- > 0;) {
        if (dropped > 0 && delta->dropped[dropped - 1].rank == rank) {
            queries[rank] = delta->dropped[--dropped].query;
        } else {
            queries[rank] = queries[rank - dropped];
            delta_follow(delta, &queries[rank]);
        }
    }
}

static void remove_value(struct delta *delta, struct problem_case *data)
{
    int64_t *place = data->values.items + delta->position;
    delta->value = *place;
    memmove(place, place + 1, (--data->values.count - delta->position) * sizeof *place);

    size_t kept = 0;
    for (size_t rank = 0; rank < data->queries.count; rank++) {
        struct query query = data->queries.items[rank];
        if (delta_follow(delta, &query))
            data->queries.items[kept++] = query;
        else
            delta->dropped[rank - kept] = (struct dropped_query){(uint32_t)rank, query};
    }
    data->queries.count = kept;
}

/* O(1), but O(values + queries) to insert or remove. */
static void delta_apply(struct delta *delta, struct problem_case *data)
{
    const struct delta old = *delta;
    switch (delta->kind) {
    case DELTA_SET:
        delta->value = data->values.items[old.position];
        data->values.items[old.position] = old.value;
        break;
    case DELTA_INSERT:
        insert_value(delta, data);
        break;
    case DELTA_REMOVE:
        remove_value(delta, data);
        break;
    case DELTA_ADD_QUERY:
        data->queries.items[data->queries.count++] = old.query;
        break;
    case DELTA_DROP_QUERY:
        data->queries.count--;
        break;
    case DELTA_ADD_QUERIES:
        memcpy(data->queries.items + data->queries.count, old.queries.items,
               old.queries.count * sizeof *old.queries.items);
        data->queries.count += old.queries.count;
        break;
    case DELTA_DROP_QUERIES:
        data->queries.count -= old.queries.count;
        break;
    case DELTA_QUERIES:
        delta->queries = data->queries;
        data->queries = old.queries;
        break;
    }
    delta->kind = reverses[old.kind];
}

bool delta_follow(const struct delta *delta, struct query *query)
{
    const size_t position = delta->position;
    if (delta->kind == DELTA_INSERT)
        *query = query_between(query->from + (query->from >= position),
                               query->to + (query->to >= position));
    if (delta->kind != DELTA_REMOVE)
        return true;
    if (query->from == position || query->to == position)
        return false;
    *query =
        query_between(query->from - (query->from > position), query->to - (query->to > position));
    return true;
}

struct delta delta_reverse(const struct delta *delta)
{
    return (struct delta){reverses[delta->kind], .position = delta->position};
}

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
        memory_free(delta.dropped);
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
        queries_free(&array->delta.queries);
        memory_free(array->delta.dropped);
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
           (array->data.queries.count + array->delta.queries.count) * sizeof(struct query) +
           array->delta.dropped_count * sizeof(struct dropped_query);
}
