/* Puts the cause of wrong answers into words, with what the failing example shows of it. */
#ifndef JUDGE_CAUSE_H
#define JUDGE_CAUSE_H

#include "judge/account.h"

/* Fills in a zeroed note for verdict->cause. Returns what else is best shown of the wrong route. */
enum exhibit cause_describe(const struct verdict *verdict, struct note *note);

#endif
