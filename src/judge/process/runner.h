/* Runs a program under test, or its compiler, as a contest's judge would. */
#ifndef JUDGE_PROCESS_RUNNER_H
#define JUDGE_PROCESS_RUNNER_H

#include <termios.h>

#include "base/text.h"

/* How to start a program. Everything it points to is borrowed. */
struct launch {
    char *const *words;    /* the program, on the PATH unless it has a slash, and arguments */
    char *const *settings; /* variables: a name, its value, and so on up to a NULL; or NULL */
    const char *const *variables; /* more of them, for one kind of run */
    const char *folder;           /* where it runs; NULL is the current folder */
    const struct buffer *rights;  /* see contain.h; NULL if it is not contained */
    bool is_private;              /* it runs in an empty folder instead, a new one each time */
    bool is_tool;                 /* its standard error is part of its output, which is cut short */
    bool ignores_printing;        /* only the answers file counts */
    bool has_bare_environment;    /* as if it were contained, even though it is not */
    uint64_t memory_limit;        /* in bytes; 0 is none */
    uint64_t memory_overhead;     /* what its runtime may use beyond that */
    const char *memory_complaint; /* what that says when its heap is full; may be NULL */
    bool has_modes;
    struct termios modes;
};

struct job {
    const struct launch *launch;
    const struct buffer *input;
    const char *answers_variable; /* names a file that it may write the answers to; may be NULL */
    double time_limit;            /* as meter.h counts it */
    size_t output_limit;          /* in bytes */
};

enum run_ending {
    RUN_EXITED,
    RUN_KILLED,
    RUN_TIMED_OUT,
    RUN_FLOODED,
    RUN_OUT_OF_MEMORY,
    RUN_CROWDED, /* contained, and with too many processes or threads */
    RUN_NOT_STARTED,
};

struct run {
    enum run_ending ending;
    int code; /* the exit status, the signal, or the errno of the exec */
    double seconds;
    bool was_idle;       /* it spent most of them waiting */
    bool has_read;       /* some of its input */
    bool has_left_files; /* in its private folder */
    uint64_t peak_bytes;
};

/* Starts zeroed. The rest of it tells of the last run. */
struct runner {
    struct buffer folder; /* private, and removed by runner_close */
    struct buffer input_path, answers_path, work_path;
    struct run run;
    struct buffer output;
    struct buffer errors; /* the end of its standard error */
};

/* Saves the terminal's modes, which a program can change through /dev/tty, to be restored after
 * each run. It does nothing if another program may have set them: when prefixwalk is in the
 * background, or its output goes down a pipe, perhaps to a pager. */
void runner_save_modes(struct launch *launch);

/* Runs the job in a process group that has ended when this returns. Fails if the program cannot be
 * started, or on Ctrl-C. The caller has passed the --safe gate. */
bool runner_run(struct runner *runner, const struct job *job, struct error *error);

void runner_close(struct runner *runner);

static inline bool run_succeeded(const struct run *run)
{
    return run->ending == RUN_EXITED && run->code == 0;
}

#endif
