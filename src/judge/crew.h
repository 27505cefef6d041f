/* Runs a plan's tests side by side, a worker process to each core. Its word is taken only for the
 * tests that pass: programs may get in each other's way, so a failure must be seen again alone. */
#ifndef JUDGE_CREW_H
#define JUDGE_CREW_H

#include "judge/plan.h"
#include "judge/trial.h"

struct attempt {
    enum { ATTEMPT_NONE, ATTEMPT_PASSED, ATTEMPT_TIMED_OUT, ATTEMPT_FAILED } outcome;
    double seconds;
    uint64_t peak_bytes;
};

/* A zeroed crew has tried nothing. */
struct crew {
    struct board *board; /* shared with the workers; owned */
    size_t size;
};

/* Tries the tests from `first` on, as `pattern` would, and stops taking new ones when one fails.
 * With one core, or no room for workers, it tries none. Fails only on Ctrl-C. */
bool crew_run(struct crew *crew, const struct plan *plan, size_t first, const struct trial *pattern,
              struct error *error);

struct attempt crew_attempt(const struct crew *crew, size_t test);

/* Leaves it zeroed. */
void crew_free(struct crew *crew);

#endif
