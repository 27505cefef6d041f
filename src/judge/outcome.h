/* All that `stress` has found out about one solution. */
#ifndef JUDGE_OUTCOME_H
#define JUDGE_OUTCOME_H

#include "judge/findings.h"
#include "judge/plan.h"
#include "judge/verdict.h"

/* How the plan came by its layout. */
enum layout_choice {
    LAYOUT_GIVEN,    /* by the model */
    LAYOUT_NAMED,    /* by the user */
    LAYOUT_FITTED,   /* it fits the answers to the samples */
    LAYOUT_NEAREST,  /* none does */
    LAYOUT_FUNCTION, /* it is that of our driver for getMinCost */
};

/* Starts zeroed, and is freed with outcome_free whatever happens. */
struct outcome {
    struct verdict verdict;
    struct findings findings;
    struct plan plan;
    enum layout_choice layout_choice;
    size_t tests_run;
    double worst_seconds;
    uint64_t peak_bytes;

    /* If a test has failed: */
    char test_name[PLAN_NAME_SIZE];
    struct problem problem;
    bool is_shrunk;
    bool was_silent;          /* it printed nothing on the test, before that was shrunk */
    bool was_idle;            /* it spent its time waiting */
    bool is_padded;           /* see spelling.h */
    const char *remark;       /* what else the runs show; static; may be NULL */
    struct numbers own_steps; /* what it says that each step of the wrong route costs; or none */
    const struct layout *better_layout; /* for a ready program; may be NULL */
};

static inline bool outcome_has_test(const struct outcome *outcome)
{
    return outcome->verdict.kind != VERDICT_OK && outcome->verdict.kind != VERDICT_COMPILE_ERROR;
}

/* The case with the wrong answer, or else the last. */
static inline const struct problem_case *outcome_failing_case(const struct outcome *outcome)
{
    const struct verdict *verdict = &outcome->verdict;
    const struct problem *problem = &outcome->problem;
    return &problem
                ->cases[(verdict->kind == VERDICT_WRONG ? verdict->case_number : problem->count) -
                        1];
}

static inline void outcome_free(struct outcome *outcome)
{
    verdict_free(&outcome->verdict);
    problem_free(&outcome->problem);
    numbers_free(&outcome->own_steps);
}

#endif
