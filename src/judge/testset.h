/* Problems and their answers as pairs of files, STEM.in and STEM.out. */
#ifndef JUDGE_TESTSET_H
#define JUDGE_TESTSET_H

#include "judge/plan.h"

/* The statement must allow the problem. */
bool testset_write_pair(const struct layout *layout, const struct problem *problem,
                        const char *stem, struct error *error);

/* Writes each of the plan's tests into `directory`, numbered in the order that they are run. */
bool testset_write(const struct plan *plan, const char *directory, struct error *error);

/* True, with a warning that names them, if `directory` holds tests from another plan too. */
bool testset_find_stale(const struct plan *plan, const char *directory, struct error *notice);

#endif
