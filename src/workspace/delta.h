/* A small change to an array and its queries. Applying it turns it into its own reverse. */
#ifndef WORKSPACE_DELTA_H
#define WORKSPACE_DELTA_H

#include "engine/problem.h"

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

/* Starts zeroed but for its kind and what that reads. It owns both lists. */
struct delta {
    enum delta_kind kind;
    size_t position;
    int64_t value;
    struct query query;
    struct queries queries;
    struct dropped_query *dropped;
    size_t dropped_count;
};

/* Gets all the memory that a new delta needs. After that it can be applied to these data, and taken
 * back, any number of times without failing: no list ever gives up its room. */
bool delta_prepare(struct delta *delta, struct problem_case *data, struct error *error);

/* O(1), but O(values + queries) to insert or remove. */
void delta_apply(struct delta *delta, struct problem_case *data);

/* Moves a query's ends to where the delta will take their values. False if it removes one. */
bool delta_follow(const struct delta *delta, struct query *query);

/* What would take the delta back, as far as delta_follow needs it. It owns nothing. */
struct delta delta_reverse(const struct delta *delta);

static inline bool delta_changes_values(const struct delta *delta)
{
    return delta->kind == DELTA_SET || delta->kind == DELTA_INSERT || delta->kind == DELTA_REMOVE;
}

size_t delta_bytes(const struct delta *delta);
void delta_free(struct delta *delta);

#endif
