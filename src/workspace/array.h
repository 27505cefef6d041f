/* One version of an array with its stored queries. A version never changes its meaning, so undo
 * and snapshots simply keep references to old ones.
 *
 * Of all the versions that edits have made of one array, only one is awake and holds the data.
 * Each of the others holds a delta and the version to apply it to. Waking one of those carries the
 * data along the chain and turns the deltas round. So an edit copies nothing, and going back costs
 * what going forward did. */
#ifndef WORKSPACE_ARRAY_H
#define WORKSPACE_ARRAY_H

#include "models/model.h"

enum delta_kind {
    DELTA_SET,        /* exchanges `value` with the one at `position` */
    DELTA_INSERT,     /* puts `value` at `position`, and the `dropped` queries back */
    DELTA_REMOVE,     /* the reverse */
    DELTA_ADD_QUERY,  /* appends `query` */
    DELTA_DROP_QUERY, /* the reverse */
    DELTA_QUERIES,    /* exchanges `queries` with the stored ones */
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

/* A coarse account of a track, which outlives edits: for each block of about sqrt(length)
 * positions, whether it obeys the model and what crossing it costs. Unlike a prefix table it takes
 * next to no memory, and it also holds for an array that does not fit. */
struct block_sums {
    struct block_sum *blocks; /* owned; NULL until it is first checked */
    unsigned block_bits;
    enum ties ties;
};

/* What is known of one array's costs, so that neither a query nor an edit has to look at all its
 * values again. A zeroed cache knows nothing. */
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

/* Moves a query's ends to where the delta will take their values. False if it removes one. */
bool delta_follow(const struct delta *delta, struct query *query);

/* What would take the delta back, as far as delta_follow needs it. It owns nothing. */
struct delta delta_reverse(const struct delta *delta);

static inline bool delta_changes_values(const struct delta *delta)
{
    return delta->kind == DELTA_SET || delta->kind == DELTA_INSERT || delta->kind == DELTA_REMOVE;
}

#endif
