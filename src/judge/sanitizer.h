/* Runs a C or C++ solution that was built with ASan and UBSan on the failing test, or else a
 * full-size one, and on small ones, and puts each line that they report into one sentence. */
#ifndef JUDGE_SANITIZER_H
#define JUDGE_SANITIZER_H

#include "judge/outcome.h"
#include "judge/process/runner.h"

/* Everything is borrowed. */
struct checked_program {
    const struct launch *launch;
    const char *path;       /* of the learner's file */
    const char *copy;       /* what reports call that file */
    const char *caller;     /* and the file of ours that calls getMinCost; "" if none does */
    uint64_t function_line; /* where getMinCost is */
};

/* May add memory errors to the outcome, and their finding. *is_missing says that the sanitizers
 * cannot run here. */
bool sanitizer_examine(const struct checked_program *program, double time_limit,
                       struct outcome *outcome, bool *is_missing, struct error *error);

#endif
