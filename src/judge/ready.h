/* Judges a ready program: one that is not built, and whose layout is found only in a class. */
#ifndef JUDGE_READY_H
#define JUDGE_READY_H

#include "judge/assignment.h"

/* Fills in a zeroed outcome. `words` is the program and its arguments, and ends in NULL. In a class
 * it has no arguments. */
bool ready_judge(char *const *words, const struct judge_options *options, struct outcome *outcome,
                 struct error *error);

/* Only tries the samples. */
bool ready_fit(const char *path, const struct judge_options *options, struct fit *fit,
               struct error *error);

#endif
