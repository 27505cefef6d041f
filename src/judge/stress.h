/* Runs a solution through a plan's tests, and shrinks and diagnoses the first that it fails. */
#ifndef JUDGE_STRESS_H
#define JUDGE_STRESS_H

#include "judge/plan.h"
#include "judge/verdict.h"

/* Starts zeroed, and is freed with stress_result_free whatever happens. */
struct stress_result {
    struct verdict verdict;
    size_t tests_run;
    double worst_seconds;
    uint64_t peak_bytes;

    /* Unless the verdict is ok: */
    char test_name[PLAN_NAME_SIZE];
    struct problem problem;
    bool is_shrunk;
};

/* `words` is the program and its arguments, and ends in NULL. */
bool stress_run(const struct plan *plan, char *const *words, double time_limit,
                struct stress_result *result, struct error *error);

void stress_result_free(struct stress_result *result);

#endif
