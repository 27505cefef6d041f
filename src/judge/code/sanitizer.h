/* Builds a C or C++ solution again with ASan and UBSan, runs it on the failing test, or else a
 * full-size one, and on small ones, and puts the first report into one sentence. */
#ifndef JUDGE_CODE_SANITIZER_H
#define JUDGE_CODE_SANITIZER_H

#include "judge/code/compile.h"
#include "judge/outcome.h"

/* `plain` is the build that `outcome` is about. May add the finding memory-error. *is_missing says
 * that the sanitizers cannot be built or run here. */
bool sanitizer_examine(const struct build *plain, double time_limit, struct outcome *outcome,
                       bool *is_missing, struct error *error);

#endif
