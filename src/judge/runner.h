/* Runs a program under test, as a contest's judge would. */
#ifndef JUDGE_RUNNER_H
#define JUDGE_RUNNER_H

#include "base/buffer.h"

enum run_ending { RUN_EXITED, RUN_KILLED, RUN_TIMED_OUT, RUN_FLOODED };

struct run {
    enum run_ending ending;
    int code; /* the exit status, or the signal */
    double seconds;
    uint64_t peak_bytes;
};

struct runner {
    char *const *words;           /* for execvp; borrowed */
    const char *answers_variable; /* names a file that it may write the answers to; may be NULL */
    double time_limit;
    struct buffer directory; /* private, and removed by runner_close */
    struct buffer input_path;
    struct buffer answers_path;
    struct buffer output; /* of the last run */
    struct buffer errors; /* the end of its standard error */
};

/* Sets up a runner whose first three fields are filled in. runner_close is due even on failure. */
bool runner_open(struct runner *runner, struct error *error);

/* Runs the program on `input`, in a process group that has ended when this returns. Output past
 * `output_limit` bytes ends it. Fails if it cannot be started, or on Ctrl-C. */
bool runner_run(struct runner *runner, const struct buffer *input, size_t output_limit,
                struct run *run, struct error *error);

void runner_close(struct runner *runner);

#endif
