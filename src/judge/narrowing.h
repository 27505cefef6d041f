/* Two experiments on a wrong step, which tell apart faults that give the same answers. */
#ifndef JUDGE_NARROWING_H
#define JUDGE_NARROWING_H

#include "judge/interview.h"

/* Asks the first wrong step of outcome->own_steps with only the values that decide its cost. If it
 * is right then, the fault is in how the steps are summed, and not in the rule for one step. */
bool narrowing_isolate_step(struct interview *interview);

/* Moves all values up by the same amount, which changes no cost. A program that compares them as
 * text is right while they have the same number of digits. The sheets must have been made. */
bool narrowing_align_digits(struct interview *interview);

#endif
