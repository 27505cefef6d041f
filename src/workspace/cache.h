/* What is known of one array's costs, so that neither a query nor an edit has to look at all its
 * values again. */
#ifndef WORKSPACE_CACHE_H
#define WORKSPACE_CACHE_H

#include "models/model.h"

/* A coarse account of a track, which outlives edits: for each block of about sqrt(length)
 * positions, whether it obeys the model and what crossing it costs. Unlike a prefix table it takes
 * next to no memory, and it also holds for an array that does not fit. */
struct block_sums {
    struct block_sum *blocks; /* owned; NULL until it is first checked */
    unsigned block_bits;
    enum ties ties;
};

/* A zeroed cache knows nothing. */
struct cache {
    /* The sums under one model and tie rule, kept until another is asked for. */
    struct prefix_table table;
    const struct model *model; /* NULL if the table is not valid */
    enum ties ties;

    struct prefix_table totals; /* of the values, for sum[]; empty until they are asked for */

    /* Edits that the table could not follow, since the array did not fit there. */
    uint32_t missed[8];
    size_t missed_count;

    bool is_doubted; /* the array did not fit when last seen, so check the blocks before summing */
    struct block_sums block_sums[MODEL_COUNT];
};

/* Points `track` at its sums; an ERROR_INVALID says why it does not fit. O(1) while they are valid,
 * and O(sqrt(length)) after an edit or for the same misfit again. */
bool cache_sum(struct cache *cache, struct track *track, struct error *error);

/* The costs of a route and of the way back, under any model, without building a table for it.
 * Fails as cache_sum does. O(length) at first, and then O(sqrt(length)). */
bool cache_price(struct cache *cache, const struct track *track, struct query route, int64_t *there,
                 int64_t *back, struct error *error);

/* Takes note that the value at `position` has changed. O(sqrt(length)). */
void cache_touch(struct cache *cache, const struct numbers *values, size_t position);

void cache_free(struct cache *cache);

#endif
