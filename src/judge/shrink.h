/* Makes a failing problem as small as it can, without ever leaving the statement's bounds. */
#ifndef JUDGE_SHRINK_H
#define JUDGE_SHRINK_H

#include "formats/layout.h"

struct shrinker {
    const struct layout *layout;
    struct problem *problem; /* replaced by each smaller one that still fails */

    /* Runs a candidate. It may set `runs_left` to 0 to end the search. */
    bool (*test)(struct shrinker *shrinker, const struct problem *candidate, bool *fails,
                 struct error *error);
    void *tester;
    size_t runs_left;
    size_t successes;
};

/* Removes cases, queries and values, and then lowers values, until nothing helps any more. */
bool shrink(struct shrinker *shrinker, struct error *error);

/* A head start: tries one case alone, with all queries up to one, and with just that one. */
bool shrink_to_query(struct shrinker *shrinker, size_t case_index, size_t query_index,
                     struct error *error);

#endif
