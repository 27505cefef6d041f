/* `stress` on one solution: judges it, prints its report and keeps its failing test. */
#ifndef COMMANDS_SINGLE_H
#define COMMANDS_SINGLE_H

#include "judge/assignment.h"
#include "session/context.h"

/* The call's arguments are the ready program and its own. */
bool single_judge_program(struct context *context, const struct call *call,
                          struct judge_options *options);

bool single_judge_source(struct context *context, const struct call *call,
                         const struct judge_options *options, const char *path);

#endif
