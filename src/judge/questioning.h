/* Questions a program about a shrunk failure: asks it again, in other orders, and on other arrays,
 * to see which answers are wrong and what they have in common. */
#ifndef JUDGE_QUESTIONING_H
#define JUDGE_QUESTIONING_H

#include "judge/trial.h"

/* Adds to the outcome's findings, and may give it its own steps and its own row. */
bool questioning_run(struct trial *trial, struct outcome *outcome, struct error *error);

#endif
