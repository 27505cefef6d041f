/* The tests that `stress` runs and `testset` writes: the sample, small cases aimed at known
 * mistakes, extremes, random cases, and full-size worst cases. All obey the statement's bounds. */
#ifndef JUDGE_PLAN_H
#define JUDGE_PLAN_H

#include "formats/layout.h"

enum { PLAN_ROUNDS = 200, PLAN_NAME_SIZE = 48 };

struct plan {
    const struct layout *layout;
    uint64_t seed;
    size_t rounds;  /* random cases */
    bool is_graded; /* after a failure, the other groups are still tried */
};

/* For partial credit, every test is in one of these. */
enum plan_group { GROUP_SAMPLE, GROUP_SMALL, GROUP_LARGE_VALUES, GROUP_FULL_SIZE, GROUP_COUNT };
extern const char *const plan_group_names[];

/* Three small tests that every plan has, whatever its layout. */
enum { PLAN_SAMPLE = 0, PLAN_ONE_QUERY = 2, PLAN_EVERY_PAIR = 8 };

size_t plan_count(const struct plan *plan);

/* How many tests come before the large ones. */
size_t plan_count_small(const struct plan *plan);

/* The index of the first test that is as large as the statement allows. */
size_t plan_first_full_size(const struct plan *plan);

enum plan_group plan_group_of(const struct plan *plan, size_t index);

void plan_name(const struct plan *plan, size_t index, char name[PLAN_NAME_SIZE]);

/* Makes test `index` in a zeroed `problem`, which the caller frees, and names it for its purpose.
 * The same plan gives the same tests on every machine. */
bool plan_make(const struct plan *plan, size_t index, struct problem *problem,
               char name[PLAN_NAME_SIZE], struct error *error);

/* Makes one of a series of further cases, on which different mistakes give different answers. */
bool plan_make_probe(const struct plan *plan, size_t index, struct problem *problem,
                     struct error *error);

/* Makes a case that asks every pair on these values. */
bool plan_make_pairs(const struct layout *layout, const struct numbers *values,
                     struct problem *problem, struct error *error);

#endif
