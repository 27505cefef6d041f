#include "models/block_sums.h"

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/numbers.h"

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

bool block_sums_check(struct block_sums *sums, const struct track *track, struct error *error)
{
    if (sums->ties != track->ties)
        block_sums_free(sums);
    sums->ties = track->ties;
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

int64_t block_sums_cost(const struct block_sums *sums, const struct track *track,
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

void block_sums_touch(struct block_sums *sums, size_t position, size_t length)
{
    if (!sums->blocks)
        return;
    const size_t low = position - size_min(position, MODEL_INFLUENCE);
    const size_t high = size_min(position + MODEL_INFLUENCE, length - 1);
    sums->blocks[low >> sums->block_bits].is_current = false;
    sums->blocks[high >> sums->block_bits].is_current = false;
}

void block_sums_free(struct block_sums *sums)
{
    memory_free(sums->blocks);
    *sums = (struct block_sums){0};
}
