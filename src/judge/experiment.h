/* Knows a beginner's slips by experiment: it changes the input, or the reading of the output, and
 * sees whether the program then becomes right. */
#ifndef JUDGE_EXPERIMENT_H
#define JUDGE_EXPERIMENT_H

#include "judge/trial.h"
#include "judge/variation.h"

/* What had to be allowed for. */
struct allowance {
    const struct variation *input;
    bool has_extra_output;
    bool is_joined;  /* nothing stands between its answers */
    bool ends_badly; /* after its answers */
    size_t tests;    /* on all of which its answers were then right; 0 if nothing helps */
};

/* Looks for an allowance under which the program is right on several small tests, in the trial's
 * layout. It must be right on `failure`'s test too, unless that is NULL. */
bool experiment_find(struct trial *trial, const struct outcome *failure,
                     struct allowance *allowance, struct error *error);

/* Adds a finding for each slip that accounts for the failure in `outcome`. */
bool experiment_explain(struct trial *trial, struct outcome *outcome, struct error *error);

#endif
