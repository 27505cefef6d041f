/* A coarse account of a track, which outlives edits: for each block of about sqrt(length)
 * positions, whether it obeys the model and what crossing it costs. Unlike a prefix table it takes
 * next to no memory, and it also holds for an array that does not fit. Zeroed, it is empty. */
#ifndef MODELS_BLOCK_SUMS_H
#define MODELS_BLOCK_SUMS_H

#include "models/track.h"

struct block_sums {
    struct block_sum *blocks; /* owned; NULL until it is first checked */
    unsigned block_bits;
    enum ties ties;
};

/* Like track_sum, it fails with an ERROR_INVALID that says why the track does not fit. The model
 * and the length must stay the same from call to call. O(length) at first and under another tie
 * rule; after that O(sqrt(length)), and as much again for each edit since. */
bool block_sums_check(struct block_sums *sums, const struct track *track, struct error *error);

/* What a route costs, just after a check has passed. O(sqrt(length)). */
int64_t block_sums_cost(const struct block_sums *sums, const struct track *track,
                        struct query route);

/* Takes note that the value at `position` of `length` has changed. O(1). */
void block_sums_touch(struct block_sums *sums, size_t position, size_t length);

void block_sums_free(struct block_sums *sums);

#endif
