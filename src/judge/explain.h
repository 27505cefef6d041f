/* Shrinks the test that a solution has failed, and finds out by further runs what is wrong. */
#ifndef JUDGE_EXPLAIN_H
#define JUDGE_EXPLAIN_H

#include "judge/trial.h"

/* The trial's last run is the failure that `outcome` holds. */
bool explain_failure(struct trial *trial, struct outcome *outcome, struct error *error);

/* In questioning.c. Adds the findings of the questions that it asks, and the program's own row. */
bool questioning_run(struct trial *trial, struct outcome *outcome, struct error *error);

/* The rest is in experiment.c. */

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
