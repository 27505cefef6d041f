/* One version of an array with its stored queries. A version never changes its meaning, so undo
 * and snapshots simply keep references to old ones.
 *
 * Of all the versions that edits have made of one array, only one is awake and holds the data.
 * Each of the others holds a delta and the version to apply it to. Waking one of those carries the
 * data along the chain and turns the deltas round. So an edit copies nothing, and going back costs
 * what going forward did. */
#ifndef WORKSPACE_ARRAY_H
#define WORKSPACE_ARRAY_H

#include "workspace/cache.h"
#include "workspace/delta.h"

struct array {
    size_t references;
    int64_t first; /* its own first index, or FIRST_UNSET */

    /* While it is awake. */
    struct problem_case data;
    struct cache cache;

    /* While it is not. */
    struct array *base; /* one reference */
    struct delta delta;
};

/* Takes over `data`, which is left zeroed; on failure it is left as it was. One reference. */
struct array *array_create(struct problem_case *data, int64_t first, struct error *error);

/* The version that a new delta makes of `array`, awake and with one reference; NULL on failure. */
struct array *array_derive(struct array *array, struct delta delta, struct error *error);

/* Both accept NULL. */
struct array *array_retain(struct array *array);
void array_release(struct array *array);

/* The work of array_wake. O(the deltas in between). */
void array_fetch(struct array *array);

/* Makes `data` and `cache` valid, until another version of the same array is woken. The caller
 * must hold a reference. It cannot fail. */
static inline void array_wake(struct array *array)
{
    if (array->base)
        array_fetch(array);
}

/* Points `track`, which must show this array, at its sums. See cache_sum. */
bool array_sum(struct array *array, struct track *track, struct error *error);

/* What this version holds, and would free. */
size_t array_bytes(const struct array *array);

#endif
