#include "workspace/cache.h"

#include "base/interrupt.h"
#include "base/memory.h"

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

static size_t block_start(const struct block_sums *sums, size_t block)
{
    return block << sums->block_bits;
}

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

/* Adds whole blocks from `block` on. Stops before `end`, or before the one that would take the
 * total past its limit, and returns that. */
static size_t add_blocks(struct total *total, const struct block_sums *sums, size_t block,
                         size_t end)
{
    struct total sum = *total;
    for (; block < end; block++) {
        const struct total whole = sums->blocks[block].total;
        const struct total next = {sum.right + whole.right, sum.left + whole.left};
        if (!is_exact(whole) || !is_exact(next))
            break;
        sum = next;
    }
    *total = sum;
    return block;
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

/* Like track_sum, it fails with an ERROR_INVALID that says why the track does not fit. The model
 * and the length must stay the same from call to call. O(length) at first and under another tie
 * rule; after that O(sqrt(length)), and as much again for each edit since. */
static bool check_blocks(struct block_sums *sums, const struct track *track, struct error *error)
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
    if (flaw > 0)
        return find_flaw(sums, track, worst, error) == 0;
    struct total total = {0, 0};
    const size_t passing = add_blocks(&total, sums, 0, count);
    return passing == count ||
           track_refuse_total(
               track, add_steps(&total, track, block_start(sums, passing), track->length - 1),
               error);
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
        !check_blocks(block_sums_of(cache, track->model), track, error))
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
    if (!check_blocks(sums, track, error))
        return false;
    struct total total = {0, 0};
    const size_t end = query_high(route);
    const size_t second = (query_low(route) >> sums->block_bits) + 1;
    add_steps(&total, track, query_low(route), size_min(block_start(sums, second), end));
    const size_t last = add_blocks(&total, sums, second, end >> sums->block_bits);
    add_steps(&total, track, block_start(sums, last), end);
    *there = (int64_t)(route.from < route.to ? total.right : total.left);
    *back = (int64_t)(route.from < route.to ? total.left : total.right);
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
    size_t count;
    const size_t first = track_steps_near(&track, position, &count);
    for (size_t i = 0; i < MODEL_COUNT; i++) {
        const struct block_sums *sums = &cache->block_sums[i];
        if (sums->blocks) {
            sums->blocks[first >> sums->block_bits].is_current = false;
            sums->blocks[(first + count) >> sums->block_bits].is_current = false;
        }
    }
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
