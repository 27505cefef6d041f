/* Keeps the faults of a compiler or runtime from being blamed on a solution. A tiny correct program
 * is built and run just as the solution was, once for each language of a toolbox. */
#ifndef JUDGE_CODE_CHECKUP_H
#define JUDGE_CODE_CHECKUP_H

#include "judge/code/toolbox.h"

/* Fails if the tiny program does, with the cause and what to do. Otherwise `error` is untouched. */
bool checkup_language(struct toolbox *toolbox, const struct language *language,
                      struct error *error);

#endif
