/* Shrinks the test that a solution has failed, and finds out by further runs what is wrong. */
#ifndef JUDGE_EXPLAIN_H
#define JUDGE_EXPLAIN_H

#include "judge/trial.h"

/* The trial's last run is the failure that `outcome` holds. */
bool explain_failure(struct trial *trial, struct outcome *outcome, struct error *error);

#endif
