/* `stress` on a class: prints a row for each student, and writes the reports and the gradebook. */
#ifndef COMMANDS_CLASS_H
#define COMMANDS_CLASS_H

#include "base/texts.h"
#include "judge/assignment.h"
#include "session/context.h"

/* The values of file=, reports= and marks=; each is NULL if it was not given. */
struct class_keys {
    const struct word *pattern, *reports, *marks;
};

/* `files` are those of solutions_list. */
bool class_mark(struct context *context, const struct call *call,
                const struct judge_options *options, const struct class_keys *keys,
                const struct texts *files);

#endif
