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

enum delta_kind {
    DELTA_SET,          /* exchanges `value` with the one at `position` */
    DELTA_INSERT,       /* puts `value` at `position`, and the `dropped` queries back */
    DELTA_REMOVE,       /* the reverse */
    DELTA_ADD_QUERY,    /* appends `query` */
    DELTA_DROP_QUERY,   /* the reverse */
    DELTA_ADD_QUERIES,  /* appends a copy of `queries` */
    DELTA_DROP_QUERIES, /* the reverse */
    DELTA_QUERIES,      /* exchanges `queries` with the stored ones */
};

/* A query that lost an end, and its place in the list before that. */
struct dropped_query {
    uint32_t rank;
    struct query query;
};

/* A small change to an array and its queries. Applying it turns it into its own reverse. Starts
 * zeroed but for its kind and what that reads. It owns both lists. */
struct delta {
    enum delta_kind kind;
    size_t position;
    int64_t value;
    struct query query;
    struct queries queries;
    struct dropped_query *dropped;
    size_t dropped_count;
};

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

/* Moves a query's ends to where the delta will take their values. False if it removes one. */
bool delta_follow(const struct delta *delta, struct query *query);

/* What would take the delta back, as far as delta_follow needs it. It owns nothing. */
struct delta delta_reverse(const struct delta *delta);

static inline bool delta_changes_values(const struct delta *delta)
{
    return delta->kind == DELTA_SET || delta->kind == DELTA_INSERT || delta->kind == DELTA_REMOVE;
}

#endif
