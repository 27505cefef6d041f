/* Questions a failing program: asks it every pair on the failing array and on a few others, alone
 * and together, in two orders and more than once. It concludes only what the answers show. */
#ifndef JUDGE_INQUIRY_H
#define JUDGE_INQUIRY_H

#include "judge/outcome.h"
#include "judge/trial.h"

/* For a wrong answer, a crash or bad output. Fills in outcome->findings and outcome->own_steps. */
bool inquiry_run(struct trial *trial, struct outcome *outcome, struct error *error);

#endif
