/* The keys that say which tests to make, which the testing commands share. */
#ifndef COMMANDS_JUDGING_H
#define COMMANDS_JUDGING_H

#include "judge/plan.h"
#include "session/context.h"

extern const struct key key_statement, key_rounds;

/* The layout that layout= names, or else that of the model. */
const struct layout *judging_layout(const struct context *context, const struct call *call);

/* Reads layout=, seed= and rounds=. */
bool judging_plan(struct context *context, const struct call *call, struct plan *plan);

#endif
