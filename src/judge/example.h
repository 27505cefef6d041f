/* The part of an account that shows the failing test, and what came of it. */
#ifndef JUDGE_EXAMPLE_H
#define JUDGE_EXAMPLE_H

#include "judge/account.h"

/* Sets the example, its title, how to save it, and the result. */
void example_describe(struct account *account, const struct outcome *outcome,
                      enum audience audience);

/* For a saved output, sets only the result. */
void example_describe_saved(struct account *account, const struct verdict *verdict);

#endif
