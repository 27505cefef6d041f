/* Builds a C or C++ solution again with ASan and UBSan; runs it on the failing test, or else a
 * full-size one, and on small ones; and puts each line that they report into one sentence. */
#ifndef JUDGE_SANITIZER_H
#define JUDGE_SANITIZER_H

#include <sys/types.h>

#include "judge/assignment.h"
#include "judge/code/build.h"

/* Starts zeroed. sanitizer_close is due. */
struct sanitizer {
    struct build build;
    pid_t rehearser;
};

/* While the plain build is made, has another process make this one and examine it as after a pass.
 * If that finds nothing, and the solution does pass, sanitizer_examine has nothing left to do. */
bool sanitizer_rehearse(struct sanitizer *sanitizer, const struct build *plain,
                        const struct judge_options *options, struct error *error);

/* `outcome` is about `plain`, started at `entry`. May add the finding memory-error, or warn that
 * the sanitizers cannot run. Does nothing for another language. */
bool sanitizer_examine(struct sanitizer *sanitizer, const struct build *plain, const char *entry,
                       const struct judge_options *options, struct outcome *outcome,
                       struct error *error);

void sanitizer_close(struct sanitizer *sanitizer);

#endif
