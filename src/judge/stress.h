/* Runs a solution through a plan's tests, and shrinks and explains the first that it fails. */
#ifndef JUDGE_STRESS_H
#define JUDGE_STRESS_H

#include "judge/outcome.h"
#include "judge/process/runner.h"

/* Runs the tests of outcome->plan, and fills in the rest of the outcome. */
bool stress_run(const struct launch *launch, double time_limit, struct outcome *outcome,
                struct error *error);

#endif
