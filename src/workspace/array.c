#include "workspace/array.h"

#include "base/memory.h"

static struct block_sums *block_sums_of(struct cache *cache, const struct model *model)
{
    size_t index = 0;
    while (index + 1 < MODEL_COUNT && models[index] != model)
        index++;
    return &cache->block_sums[index];
}

static bool has_table(const struct cache *cache, const struct track *track)
{
    return cache->model == track->model && cache->ties == track->ties;
}

static bool is_ready(const struct cache *cache, const struct track *track)
{
    return has_table(cache, track) && cache->missed_count == 0;
}

static bool catch_up(struct cache *cache, const struct track *track)
{
    for (; cache->missed_count > 0; cache->missed_count--)
        if (!track_resum(track, &cache->table, cache->missed[cache->missed_count - 1]))
            return false;
    return true;
}

bool cache_sum(struct cache *cache, struct track *track, struct error *error)
{
    if (!is_ready(cache, track) && cache->is_doubted &&
        !block_sums_check(block_sums_of(cache, track->model), track, error))
        return false;
    if (!has_table(cache, track) || !catch_up(cache, track)) {
        cache->model = NULL;
        cache->missed_count = 0;
        cache->is_doubted = !track_sum(track, &cache->table, error);
        if (cache->is_doubted)
            return false;
        cache->model = track->model;
        cache->ties = track->ties;
    }
    track->table = &cache->table;
    return true;
}

bool cache_price(struct cache *cache, const struct track *track, struct query route, int64_t *there,
                 int64_t *back, struct error *error)
{
    struct block_sums *sums = block_sums_of(cache, track->model);
    if (is_ready(cache, track)) {
        *there = prefix_cost(&cache->table, route.from, route.to);
        *back = prefix_cost(&cache->table, route.to, route.from);
        return true;
    }
    if (!block_sums_check(sums, track, error))
        return false;
    *there = block_sums_cost(sums, track, route);
    *back = block_sums_cost(sums, track, query_between(route.to, route.from));
    return true;
}

static void miss(struct cache *cache, size_t position)
{
    cache->is_doubted = true;
    for (size_t i = 0; i < cache->missed_count; i++)
        if (cache->missed[i] == position)
            return;
    if (cache->missed_count < COUNT_OF(cache->missed))
        cache->missed[cache->missed_count++] = (uint32_t)position;
    else
        cache->model = NULL;
}

void cache_touch(struct cache *cache, const struct numbers *values, size_t position)
{
    const struct track track = {cache->model, values->items, values->count, .ties = cache->ties};
    for (size_t i = 0; i < MODEL_COUNT; i++)
        block_sums_touch(&cache->block_sums[i], position, values->count);
    track_retotal(&track, &cache->totals, position);
    if (cache->model && !track_resum(&track, &cache->table, position))
        miss(cache, position);
}

void cache_free(struct cache *cache)
{
    prefix_free(&cache->table);
    prefix_free(&cache->totals);
    for (size_t i = 0; i < MODEL_COUNT; i++)
        block_sums_free(&cache->block_sums[i]);
    *cache = (struct cache){0};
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
