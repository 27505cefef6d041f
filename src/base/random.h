/* Seeded random numbers (SplitMix64): the same seed gives the same series on every machine. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

struct random {
    uint64_t state; /* starts as the seed */
};

uint64_t random_next(struct random *random);

/* From 0 to `limit` - 1. `limit` must be positive. */
size_t random_below(struct random *random, size_t limit);

/* From `low` to `high`, both included. They must be less than 2^63 apart. */
int64_t random_between(struct random *random, int64_t low, int64_t high);

#endif
