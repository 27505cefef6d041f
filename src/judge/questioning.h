/* Questions a program about a shrunk failure: asks it again, in other orders, and on other arrays,
 * to see which answers are wrong and what they have in common. */
#ifndef JUDGE_QUESTIONING_H
#define JUDGE_QUESTIONING_H

#include "judge/trial.h"

/* Adds the findings of the questions that it asks, and the program's own steps and row. */
bool questioning_run(struct trial *trial, struct outcome *outcome, struct error *error);

#endif
