/* Knows a beginner's slips by experiment: it changes the input, or the reading of the output, and
 * sees whether the program then becomes right. */
#ifndef JUDGE_EXPERIMENT_H
#define JUDGE_EXPERIMENT_H

#include "judge/trial.h"

/* What had to be allowed for. */
struct allowance {
    bool has_other_base;  /* queries count from 1 in place of 0, or the reverse */
    bool has_other_count; /* the leading number of cases is added, or taken away */
    bool has_extra_output;
    bool is_joined;  /* nothing stands between its answers */
    bool ends_badly; /* after its answers */
    size_t tests;    /* on all of which its answers were then right; 0 if nothing helps */
};

/* Tries several small tests in the trial's layout, and `failing` unless that is NULL. */
bool experiment_find(struct trial *trial, const struct problem *failing,
                     struct allowance *allowance, struct error *error);

/* Adds a finding for each slip that accounts for the failure in `outcome`. */
bool experiment_explain(struct trial *trial, struct outcome *outcome, struct error *error);

#endif
