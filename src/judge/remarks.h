/* What the source text, or the way that it was built and run, adds to the tests' outcome. A word in
 * the text only suggests a remark; a run must bear it out. */
#ifndef JUDGE_REMARKS_H
#define JUDGE_REMARKS_H

#include "judge/assignment.h"
#include "judge/code/build.h"

/* Turns each %I64d in a string into the %lld that it means on Codeforces, with a warning. */
bool remarks_mend_formats(struct code *code, const struct warner *warner, struct error *error);

/* After the tests. Fails for code that may well be right, but that there is no way to run here. */
bool remarks_on_source(const struct build *build, const struct judge_options *options,
                       struct outcome *outcome, struct error *error);
void remarks_on_program(const struct launch *launch, const struct judge_options *options,
                        struct outcome *outcome);

#endif
