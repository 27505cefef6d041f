/* The tests that `stress` runs and `testset` writes: the sample, small cases aimed at known
 * mistakes, extremes, random cases, and full-size worst cases. All obey the statement's bounds. */
#ifndef JUDGE_PLAN_H
#define JUDGE_PLAN_H

#include "formats/layout.h"

enum { PLAN_ROUNDS = 200, PLAN_NAME_SIZE = 48 };

struct plan {
    const struct layout *layout;
    uint64_t seed;
    size_t rounds; /* random cases */
};

size_t plan_count(const struct plan *plan);

/* Makes test `index` in a zeroed `problem`, which the caller frees, and names it for its purpose.
 * The same plan gives the same tests on every machine. */
bool plan_make(const struct plan *plan, size_t index, struct problem *problem,
               char name[PLAN_NAME_SIZE], struct error *error);

/* Makes one of a series of further cases, on which different mistakes give different answers. */
bool plan_make_probe(const struct plan *plan, size_t index, struct problem *problem,
                     struct error *error);

#endif
