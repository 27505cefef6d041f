/* A growing list of integers. A zeroed list is empty; a failed operation leaves it as it was. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include "base/error.h"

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

#endif
