/* Finds out whether the length of the routes is the reason for a time-out. */
#ifndef JUDGE_DELAY_H
#define JUDGE_DELAY_H

#include "judge/outcome.h"
#include "judge/trial.h"

/* Sets outcome->remark, and perhaps the cause, unless the runs show nothing either way. */
bool delay_explain(struct trial *trial, struct outcome *outcome, struct error *error);

#endif
