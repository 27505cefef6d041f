/* What is known of an array's costs, and how that follows its edits. */
#include "base/interrupt.h"
#include "base/memory.h"
#include "workspace/array.h"

/* Once either sum has passed 2^63 - 1, all that it says is just that. */
struct total {
    uint64_t right, left;
};

/* A block has the steps that start at its positions. */
struct block_sum {
    bool is_current;
    unsigned flaw;
    struct total total; /* only if there is no flaw */
};

static bool is_exact(struct total total)
{
    return (total.right | total.left) <= INT64_MAX;
}

/* Adds the steps from position `begin` to position `end`, and returns the position at which the
 * total passed its limit, or else `end`. */
static size_t add_steps(struct total *total, const struct track *track, size_t begin, size_t end)
{
    struct prefix_pair steps[256];
    struct total sum = *total;
    while (begin < end && is_exact(sum)) {
        const size_t count = size_min(end - begin, COUNT_OF(steps));
        track->model->price(track, begin, count, steps);
        for (size_t i = 0; i < count && is_exact(sum); i++, begin++) {
            sum.right += (uint64_t)steps[i].right;
            sum.left += (uint64_t)steps[i].left;
        }
    }
    *total = sum;
    return begin;
}

static struct total add_block(struct total total, const struct block_sum *block)
{
    if (!is_exact(block->total))
        return block->total;
    return (struct total){total.right + block->total.right, total.left + block->total.left};
}

static size_t block_start(const struct block_sums *sums, size_t block)
{
    return block << sums->block_bits;
}

static unsigned find_flaw(const struct block_sums *sums, const struct track *track, size_t block,
                          struct error *error)
{
    return track_flaw(track, block_start(sums, block), block_start(sums, block + 1), error);
}

static void refresh(struct block_sums *sums, const struct track *track, size_t index)
{
    struct block_sum *block = &sums->blocks[index];
    struct error ignored;
    *block = (struct block_sum){true, .flaw = find_flaw(sums, track, index, &ignored)};
    if (block->flaw == 0)
        add_steps(&block->total, track, block_start(sums, index),
                  size_min(block_start(sums, index + 1), track->length - 1));
}

static bool check_total(const struct block_sums *sums, const struct track *track, size_t count,
                        struct error *error)
{
    struct total total = {0, 0};
    for (size_t block = 0; block < count; block++) {
        if (!is_exact(add_block(total, &sums->blocks[block])))
            return track_refuse_total(
                track, add_steps(&total, track, block_start(sums, block), track->length - 1),
                error);
        total = add_block(total, &sums->blocks[block]);
    }
    return true;
}

/* Like track_sum, it fails with an ERROR_INVALID that says why the track does not fit. The model
 * and the length must stay the same from call to call. O(length) at first and under another tie
 * rule; after that O(sqrt(length)), and as much again for each edit since. */
static bool block_sums_check(struct block_sums *sums, const struct track *track,
                             struct error *error)
{
    if (sums->ties != track->ties) {
        memory_free(sums->blocks);
        *sums = (struct block_sums){.ties = track->ties};
    }
    sums->block_bits = prefix_block_bits(track->length);
    const size_t count = ((track->length - 1) >> sums->block_bits) + 1;
    if (!sums->blocks)
        sums->blocks = memory_allocate_zeroed(count, sizeof *sums->blocks, error);
    if (!sums->blocks)
        return false;
    size_t worst = 0;
    unsigned flaw = 0;
    for (size_t block = 0; block < count; block++) {
        if (!sums->blocks[block].is_current) {
            if (!interrupt_check(error))
                return false;
            refresh(sums, track, block);
        }
        if (sums->blocks[block].flaw > flaw) {
            flaw = sums->blocks[block].flaw;
            worst = block;
        }
    }
    return flaw > 0 ? find_flaw(sums, track, worst, error) == 0
                    : check_total(sums, track, count, error);
}

/* What a route costs, just after a check has passed. O(sqrt(length)). */
static int64_t block_sums_cost(const struct block_sums *sums, const struct track *track,
                               struct query route)
{
    const size_t end = query_high(route);
    struct total total = {0, 0};
    for (size_t at = query_low(route); at < end;) {
        const size_t block = at >> sums->block_bits;
        const size_t next = block_start(sums, block + 1);
        if (at == block_start(sums, block) && next <= end)
            total = add_block(total, &sums->blocks[block]);
        else
            add_steps(&total, track, at, size_min(next, end));
        at = next;
    }
    return (int64_t)(route.from < route.to ? total.right : total.left);
}

/* Takes note that the value at `position` of `length` has changed. O(1). */
static void block_sums_touch(struct block_sums *sums, size_t position, size_t length)
{
    if (!sums->blocks)
        return;
    const size_t low = position - size_min(position, MODEL_INFLUENCE);
    const size_t high = size_min(position + MODEL_INFLUENCE, length - 1);
    sums->blocks[low >> sums->block_bits].is_current = false;
    sums->blocks[high >> sums->block_bits].is_current = false;
}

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
        memory_free(cache->block_sums[i].blocks);
    *cache = (struct cache){0};
}
