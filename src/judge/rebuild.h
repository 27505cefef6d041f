/* Experiments on the source: one word is changed, and a new build shows whether that matters. */
#ifndef JUDGE_REBUILD_H
#define JUDGE_REBUILD_H

#include "judge/assignment.h"
#include "judge/code/build.h"

/* After a pass, warns if a plain `long` holds a sum. That has 32 bits on Codeforces, so the program
 * is built again with `int` in its place. */
bool rebuild_without_long(const struct build *build, const struct judge_options *options,
                          const struct outcome *outcome, struct error *error);

/* After a failure on the sample, adds the finding line-break if a Java program is right once its
 * nextLine skips what nextInt has left of a line. Joining the input's lines does not show that if
 * the program splits at single blanks, since the joined line starts with one. */
bool rebuild_with_skips(const struct build *build, const struct judge_options *options,
                        struct outcome *outcome, struct error *error);

#endif
