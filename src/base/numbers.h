/* Integers: growing lists of them, and seeded random ones. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include "base/error.h"

/* A zeroed list is empty; a failed operation leaves it as it was. */
struct numbers {
    int64_t *items; /* owned */
    size_t count;
    size_t capacity;
};

/* Makes room for `capacity` items in all. */
bool numbers_reserve(struct numbers *list, size_t capacity, struct error *error);

bool numbers_append(struct numbers *list, const int64_t *items, size_t count, struct error *error);

/* Sorts ascending and drops repeats, in O(n). Fails when interrupted or out of memory, and then
 * leaves the items unusable. `report` hears how far it has come. */
bool numbers_sort_distinct(struct numbers *list,
                           void (*report)(const char *activity, uint64_t done, uint64_t total),
                           struct error *error);

void numbers_free(struct numbers *list);

static inline size_t size_min(size_t one, size_t other)
{
    return one < other ? one : other;
}

static inline size_t size_max(size_t one, size_t other)
{
    return one > other ? one : other;
}

/* SplitMix64: the same seed gives the same series on every machine. */
struct random {
    uint64_t state; /* starts as the seed */
};

uint64_t random_next(struct random *random);

/* From 0 to `limit` - 1. `limit` must be positive. */
size_t random_below(struct random *random, size_t limit);

/* From `low` to `high`, both included. They must be less than 2^63 apart. */
int64_t random_between(struct random *random, int64_t low, int64_t high);

#endif
