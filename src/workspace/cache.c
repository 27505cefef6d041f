#include "workspace/cache.h"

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
