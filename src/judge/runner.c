#include "judge/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/interrupt.h"
#include "io/progress.h"
#include "io/safe.h"
#include "judge/program.h"

enum { STACK_LIMIT = 256 << 20, PIECE = 64 << 10 };

/* The child's output, its standard error, and the errno of an exec that failed. */
enum { OUTPUT, ERRORS, FAILURE, PIPE_COUNT };

struct child {
    pid_t id;
    int input;
    int pipes[PIPE_COUNT][2];
    size_t output_limit;
};

static void close_once(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static void join_path(struct buffer *into, const char *directory, const char *name)
{
    buffer_append_text(into, directory);
    buffer_append_text(into, name);
}

bool runner_open(struct runner *runner, struct error *error)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    if (!safe_permits("run", runner->words[0], error) || !program_check(runner->words[0], error))
        return false;
    join_path(&runner->directory, parent, "/prefixwalk-XXXXXX");
    if (runner->directory.failed || !mkdtemp(runner->directory.bytes)) {
        error_set_system(error, "make a temporary directory in", parent,
                         runner->directory.failed ? ENOMEM : errno);
        buffer_free(&runner->directory);
        return false;
    }
    join_path(&runner->input_path, runner->directory.bytes, "/input");
    join_path(&runner->answers_path, runner->directory.bytes, "/answers");
    return buffer_check(&runner->input_path, error) && buffer_check(&runner->answers_path, error);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void runner_close(struct runner *runner)
{
    if (runner->directory.length > 0)
        nftw(runner->directory.bytes, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    buffer_free(&runner->directory);
    buffer_free(&runner->input_path);
    buffer_free(&runner->answers_path);
    buffer_free(&runner->output);
    buffer_free(&runner->errors);
}

/* Leaves child->input open for reading, on a file that no longer has a name. */
static bool write_input(const struct runner *runner, const struct buffer *input,
                        struct child *child, struct error *error)
{
    const char *path = runner->input_path.bytes;
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    for (size_t done = 0; file >= 0 && done < input->length;) {
        const ssize_t written = write(file, input->bytes + done, input->length - done);
        if (written < 0)
            close_once(&file);
        done += (size_t)written;
    }
    child->input = file >= 0 ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    const int code = errno;
    close_once(&file);
    unlink(path);
    return child->input >= 0 || FAIL_SYSTEM(error, "write", path, code);
}

/* Brings a limit as near to `wanted` as we are allowed to. */
static const struct rlimit *adjusted(struct rlimit *limit, rlim_t wanted)
{
    limit->rlim_cur = wanted < limit->rlim_max ? wanted : limit->rlim_max;
    return limit;
}

static void set_limits(const struct runner *runner, const struct child *child)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) == 0)
        setrlimit(RLIMIT_STACK, adjusted(&limit, STACK_LIMIT));
    if (getrlimit(RLIMIT_CORE, &limit) == 0)
        setrlimit(RLIMIT_CORE, adjusted(&limit, 0));
    if (runner->answers_variable && getrlimit(RLIMIT_FSIZE, &limit) == 0)
        setrlimit(RLIMIT_FSIZE, adjusted(&limit, child->output_limit + 1));
}

static _Noreturn void become_program(const struct runner *runner, const struct child *child)
{
    setpgid(0, 0);
    interrupt_uninstall();
    dup2(child->input, STDIN_FILENO);
    dup2(child->pipes[OUTPUT][1], STDOUT_FILENO);
    dup2(child->pipes[ERRORS][1], STDERR_FILENO);
    set_limits(runner, child);
    if (runner->answers_variable)
        setenv(runner->answers_variable, runner->answers_path.bytes, 1);
    execvp(runner->words[0], runner->words);
    const int code = errno;
    _exit(write(child->pipes[FAILURE][1], &code, sizeof code) < 0 ? 126 : 127);
}

static bool start(const struct runner *runner, struct child *child, struct error *error)
{
    for (size_t i = 0; i < PIPE_COUNT; i++) {
        if (pipe(child->pipes[i]) != 0)
            return FAIL_SYSTEM(error, "run", runner->words[0], errno);
        fcntl(child->pipes[i][0], F_SETFD, FD_CLOEXEC);
        fcntl(child->pipes[i][1], F_SETFD, FD_CLOEXEC);
    }
    child->id = fork();
    if (child->id < 0)
        return FAIL_SYSTEM(error, "run", runner->words[0], errno);
    if (child->id == 0)
        become_program(runner, child);
    setpgid(child->id, child->id); /* here too, so that the group exists before we may end it */
    for (size_t i = 0; i < PIPE_COUNT; i++)
        close_once(&child->pipes[i][1]);
    int code;
    if (read(child->pipes[FAILURE][0], &code, sizeof code) != sizeof code)
        return true;
    program_refuse(runner->words[0], code, error);
    return false;
}

static void keep_errors(struct buffer *errors, const char *bytes, size_t count)
{
    if (errors->length > (size_t)2 * PIECE) {
        memmove(errors->bytes, errors->bytes + errors->length - PIECE, PIECE);
        buffer_truncate(errors, PIECE);
    }
    buffer_append(errors, bytes, count);
}

/* Reads what the child has printed, waiting a little for it. False if there was nothing. */
static bool collect(struct runner *runner, struct child *child, int milliseconds)
{
    struct pollfd waits[] = {{child->pipes[OUTPUT][0], POLLIN, 0},
                             {child->pipes[ERRORS][0], POLLIN, 0}};
    if (waits[OUTPUT].fd < 0 && waits[ERRORS].fd < 0) {
        /* It is about to exit, or has closed both: look again sooner than poll could. */
        nanosleep(&(struct timespec){.tv_nsec = milliseconds * 10000L}, NULL);
        return false;
    }
    if (poll(waits, COUNT_OF(waits), milliseconds) <= 0)
        return false;
    for (size_t i = OUTPUT; i <= ERRORS; i++) {
        char piece[PIECE];
        if (waits[i].revents == 0)
            continue;
        const ssize_t count = read(waits[i].fd, piece, sizeof piece);
        if (count <= 0)
            close_once(&child->pipes[i][0]);
        else if (i == OUTPUT)
            buffer_append(&runner->output, piece, (size_t)count);
        else
            keep_errors(&runner->errors, piece, (size_t)count);
    }
    return true;
}

/* Leaves the child unreaped, so that its group's id cannot be reused before we end the group. */
static bool has_exited(const struct child *child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->id, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           info.si_pid != 0;
}

static void watch(struct runner *runner, struct child *child, struct run *run)
{
    const double started = clock_seconds();
    while (run->ending == RUN_EXITED && !interrupt_pending() && !has_exited(child)) {
        collect(runner, child, 10);
        progress_repeat();
        if (runner->output.length > child->output_limit)
            run->ending = RUN_FLOODED;
        else if (clock_seconds() - started > runner->time_limit)
            run->ending = RUN_TIMED_OUT;
    }
    run->seconds = clock_seconds() - started;
}

static void finish(struct runner *runner, struct child *child, struct run *run)
{
    int status = 0;
    struct rusage usage = {0};
    kill(-child->id, SIGKILL);
    kill(child->id, SIGKILL); /* it may have left its group */
    while (wait4(child->id, &status, 0, &usage) < 0 && errno == EINTR)
        continue;
    /* A pipe holds at most 1 MiB; more would come from a process that has escaped the group. */
    for (size_t pieces = 0; pieces < 32 && collect(runner, child, 0);)
        pieces++;
    run->peak_bytes = (uint64_t)usage.ru_maxrss * 1024;
    run->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (run->ending == RUN_EXITED && WIFSIGNALED(status))
        run->ending = RUN_KILLED;
}

/* What the program wrote to the answers file, if anything, replaces what it printed. */
static void take_answers_file(struct runner *runner, size_t limit, struct run *run)
{
    int file = open(runner->answers_path.bytes, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    char piece[PIECE];
    size_t total = 0;
    for (ssize_t count; file >= 0 && total <= limit && (count = read(file, piece, PIECE)) > 0;) {
        if (total == 0)
            buffer_truncate(&runner->output, 0);
        buffer_append(&runner->output, piece, (size_t)count);
        total += (size_t)count;
    }
    if (total > limit)
        run->ending = RUN_FLOODED;
    close_once(&file);
    unlink(runner->answers_path.bytes);
}

bool runner_run(struct runner *runner, const struct buffer *input, size_t output_limit,
                struct run *run, struct error *error)
{
    struct child child = {-1, -1, {{-1, -1}, {-1, -1}, {-1, -1}}, output_limit};
    *run = (struct run){0};
    buffer_truncate(&runner->output, 0);
    buffer_truncate(&runner->errors, 0);
    const bool started = write_input(runner, input, &child, error) && start(runner, &child, error);
    if (started)
        watch(runner, &child, run);
    if (child.id > 0)
        finish(runner, &child, run);
    if (runner->answers_variable)
        take_answers_file(runner, output_limit, run);
    close_once(&child.input);
    for (size_t i = 0; i < PIPE_COUNT; i++) {
        close_once(&child.pipes[i][0]);
        close_once(&child.pipes[i][1]);
    }
    return started && interrupt_check(error) && buffer_check(&runner->output, error);
}
