#include "judge/process/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "io/progress.h"
#include "judge/process/contain.h"
#include "judge/process/meter.h"
#include "judge/process/program.h"
#include "judge/process/scratch.h"

enum { STACK_LIMIT = 256 << 20, PIECE = 64 << 10, MOST_TRIES = 4 };
enum { PROGRAM_FILE_LIMIT = 64 << 20, TOOL_FILE_LIMIT = 1 << 30 };

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

/* The pipes from the child. Down NEWS it writes how much memory it had before the exec, and then
 * the errno if the exec fails. */
enum { OUTPUT, ERRORS, NEWS, PIPE_COUNT };

struct child {
    const struct job *job;
    pid_t id;
    int input;
    int pipes[PIPE_COUNT][2];
    uint64_t inherited_bytes;
    struct meter meter;
    struct rusage usage;
};

static void close_once(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static bool open_folder(struct runner *runner, struct error *error)
{
    return scratch_open(&runner->folder, error) &&
           scratch_name(&runner->input_path, runner->folder.bytes, "input", error) &&
           scratch_name(&runner->answers_path, runner->folder.bytes, "work/answers", error) &&
           scratch_name(&runner->work_path, runner->folder.bytes, "work", error);
}

void runner_close(struct runner *runner)
{
    scratch_close(&runner->folder);
    buffer_free(&runner->input_path);
    buffer_free(&runner->answers_path);
    buffer_free(&runner->work_path);
    buffer_free(&runner->output);
    buffer_free(&runner->errors);
}

static bool needs_work_folder(const struct job *job)
{
    return job->launch->is_private || job->answers_variable;
}

/* Leaves child->input open for reading, on a file that no longer has a name. */
static bool prepare_files(const struct runner *runner, struct child *child, struct error *error)
{
    const char *path = runner->input_path.bytes;
    if (needs_work_folder(child->job) && !scratch_make(runner->work_path.bytes, error))
        return false;
    if (!scratch_write(path, child->job->input->bytes, child->job->input->length, error))
        return false;
    child->input = open(path, O_RDONLY | O_CLOEXEC);
    const int code = errno;
    unlink(path);
    futimens(child->input, (struct timespec[]){{0}, {.tv_nsec = UTIME_OMIT}}); /* see has_read */
    return child->input >= 0 || FAIL_SYSTEM(error, "read", path, code);
}

/* Brings a limit as near to `wanted` as is allowed: macOS grants a stack of about 64 MB. */
static void set_limit(uint8_t resource, rlim_t wanted, bool is_hard)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return;
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    limit.rlim_max = is_hard ? limit.rlim_cur : limit.rlim_max;
    setrlimit(resource, &limit);
}

/* RLIMIT_NPROC counts all of a user's threads, and does not bind root. So it is set loosely, and
 * the meter enforces the real limit. */
static void set_limits(const struct job *job)
{
    const struct launch *launch = job->launch;
    set_limit(RLIMIT_STACK, STACK_LIMIT, false);
    set_limit(RLIMIT_CORE, 0, launch->rights != NULL);
    if (launch->rights) {
        set_limit(RLIMIT_FSIZE, launch->is_tool ? TOOL_FILE_LIMIT : PROGRAM_FILE_LIMIT, true);
        set_limit(RLIMIT_NPROC, meter_system_threads() + (rlim_t)4 * METER_MOST_THREADS, true);
    } else if (job->answers_variable) {
        set_limit(RLIMIT_FSIZE, job->output_limit + 1, false);
    }
}

static void set_variables(const struct runner *runner, const struct job *job, const char *folder)
{
    static char *none[] = {NULL};
    const struct launch *launch = job->launch;
    const char *libraries = getenv("LD_LIBRARY_PATH");
    if (launch->rights || launch->has_bare_environment) {
        environ = none;
        setenv("PATH", CONTAIN_PATH, 1);
        setenv("LANG", "C.UTF-8", 1);
        setenv("HOME", folder, 1);
    }
    if (libraries)
        setenv("LD_LIBRARY_PATH", libraries, 1);
    if (folder)
        setenv("TMPDIR", folder, 1);
    for (char *const *pair = launch->settings; pair && *pair; pair += 2)
        setenv(pair[0], pair[1], 1);
    for (const char *const *pair = launch->variables; pair && *pair; pair += 2)
        setenv(pair[0], pair[1], 1);
    if (job->answers_variable)
        setenv(job->answers_variable, runner->answers_path.bytes, 1);
}

/* execvp would hand a file that is no program to a shell. */
static _Noreturn void become_program(const struct runner *runner, const struct child *child)
{
    const struct launch *launch = child->job->launch;
    const char *folder = launch->is_private ? runner->work_path.bytes : launch->folder;
    setpgid(0, 0);
    interrupt_uninstall();
    dup2(child->input, STDIN_FILENO);
    dup2(child->pipes[OUTPUT][1], STDOUT_FILENO);
    dup2(child->pipes[launch->is_tool ? OUTPUT : ERRORS][1], STDERR_FILENO);
    set_limits(child->job);
    set_variables(runner, child->job, folder);
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    const uint64_t size = meter_peak_of(&usage);
    const bool is_in_place =
        write(child->pipes[NEWS][1], &size, sizeof size) > 0 && (!folder || chdir(folder) == 0);
    if (is_in_place &&
        (!launch->rights || contain_enter(launch->rights, runner->folder.bytes, folder)))
        (strchr(launch->words[0], '/') ? execv : execvp)(launch->words[0], launch->words);
    const int code = errno;
    _exit(write(child->pipes[NEWS][1], &code, sizeof code) < 0 ? 126 : 127);
}

static bool start(struct runner *runner, struct child *child, struct error *error)
{
    const char *name = child->job->launch->words[0];
    for (size_t i = 0; i < PIPE_COUNT; i++) {
        if (pipe(child->pipes[i]) != 0)
            return FAIL_SYSTEM(error, "run", name, errno);
        fcntl(child->pipes[i][0], F_SETFD, FD_CLOEXEC);
        fcntl(child->pipes[i][1], F_SETFD, FD_CLOEXEC);
    }
    child->id = fork();
    if (child->id < 0)
        return FAIL_SYSTEM(error, "run", name, errno);
    if (child->id == 0)
        become_program(runner, child);
    setpgid(child->id, child->id); /* here too, so that the group exists before it may be killed */
    for (size_t i = 0; i < PIPE_COUNT; i++)
        close_once(&child->pipes[i][1]);
    const int news = child->pipes[NEWS][0];
    if (read(news, &child->inherited_bytes, sizeof child->inherited_bytes) <= 0 ||
        read(news, &runner->run.code, sizeof runner->run.code) <= 0)
        return true;
    runner->run.ending = RUN_NOT_STARTED;
    program_refuse(name, runner->run.code, error);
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

static struct pollfd waiting_for(const struct child *child, size_t pipe)
{
    return (struct pollfd){child->pipes[pipe][0], POLLIN, 0};
}

/* Reads what the child has printed, waiting a little for it. False if there was nothing. */
static bool collect(struct runner *runner, struct child *child, int milliseconds)
{
    struct pollfd waits[] = {waiting_for(child, OUTPUT), waiting_for(child, ERRORS)};
    if (waits[OUTPUT].fd < 0 && waits[ERRORS].fd < 0) {
        /* It is about to exit, or has closed both: look again sooner than poll could. */
        nanosleep(&(struct timespec){.tv_nsec = milliseconds * 25000L}, NULL);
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
        else if (i == ERRORS)
            keep_errors(&runner->errors, piece, (size_t)count);
        else if (runner->output.length <= child->job->output_limit)
            buffer_append(&runner->output, piece, (size_t)count);
    }
    return true;
}

/* Leaves the child unreaped, so that its group's id cannot be reused before the group is ended. */
static bool has_exited(const struct child *child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->id, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           info.si_pid != 0 && info.si_code != CLD_STOPPED;
}

static bool is_over_memory(const struct launch *launch, uint64_t bytes)
{
    return launch->memory_limit > 0 && bytes > launch->memory_limit + launch->memory_overhead;
}

static void watch(struct runner *runner, struct child *child, double patience)
{
    const struct job *job = child->job;
    struct meter *meter = &child->meter;
    struct run *run = &runner->run;
    meter_start(meter, child->id, patience, child->inherited_bytes);
    while (run->ending == RUN_EXITED && !interrupt_pending() && !has_exited(child)) {
        collect(runner, child, meter_interval(meter));
        struct pollfd pipes[] = {waiting_for(child, OUTPUT), waiting_for(child, ERRORS)};
        const double seconds = meter_read(meter, pipes, COUNT_OF(pipes));
        if (runner->output.length > job->output_limit && !job->launch->is_tool)
            run->ending = RUN_FLOODED;
        else if (meter->is_crowded && job->launch->rights && !job->launch->is_tool)
            run->ending = RUN_CROWDED;
        else if (is_over_memory(job->launch, meter->held_bytes))
            run->ending = RUN_OUT_OF_MEMORY;
        else if (seconds > job->time_limit)
            run->ending = RUN_TIMED_OUT;
        progress_repeat();
    }
}

static int open_terminal(void)
{
    return open("/dev/tty", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

void runner_save_modes(struct launch *launch)
{
    struct stat output;
    const bool is_piped = fstat(STDOUT_FILENO, &output) == 0 && S_ISFIFO(output.st_mode);
    const int terminal = is_piped ? -1 : open_terminal();
    launch->has_modes = terminal >= 0 && tcgetpgrp(terminal) == getpgrp() &&
                        tcgetattr(terminal, &launch->modes) == 0;
    if (terminal >= 0)
        close(terminal);
}

static void restore_modes(const struct launch *launch)
{
    const int terminal = launch->has_modes ? open_terminal() : -1;
    if (terminal < 0)
        return;
    /* If the foreground group no longer exists, the program took the terminal before it ended. */
    const pid_t foreground = tcgetpgrp(terminal);
    if (foreground > 0 && kill(-foreground, 0) != 0) {
        void (*const before)(int) = signal(SIGTTOU, SIG_IGN);
        tcsetpgrp(terminal, getpgrp());
        signal(SIGTTOU, before);
    }
    if (tcgetpgrp(terminal) == getpgrp())
        tcsetattr(terminal, TCSANOW, &launch->modes);
    close(terminal);
}

static int reap(struct child *child)
{
    int status = 0;
    kill(-child->id, SIGKILL);
    kill(child->id, SIGKILL); /* it may have left its group */
    while (wait4(child->id, &status, 0, &child->usage) < 0 && errno == EINTR)
        continue;
    restore_modes(child->job->launch);
    return status;
}

/* A program that a signal has ended may have filled its stack, which counts as a crash. */
static bool has_run_out_of_memory(const struct runner *runner, const struct launch *launch,
                                  int status)
{
    if (status != 0 && launch->memory_complaint &&
        strstr(buffer_text(&runner->errors), launch->memory_complaint))
        return true;
    return !WIFSIGNALED(status) && is_over_memory(launch, runner->run.peak_bytes);
}

/* Opening /dev/stdin gives a program an offset of its own, but changes the time of access. */
static bool has_read(int input)
{
    struct stat status;
    return lseek(input, 0, SEEK_CUR) > 0 || (fstat(input, &status) == 0 && status.st_atime > 0);
}

static void settle(struct runner *runner, struct child *child, int status)
{
    struct run *run = &runner->run;
    /* A pipe holds at most 1 MiB; more would come from a process that has escaped the group. */
    for (size_t pieces = 0; pieces < 32 && collect(runner, child, 0);)
        pieces++;
    run->seconds = meter_stop(&child->meter, &child->usage);
    run->was_idle = child->meter.computed < run->seconds / 4;
    run->peak_bytes = child->meter.peak_bytes;
    run->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    run->has_read = has_read(child->input);
    if (run->ending == RUN_EXITED && has_run_out_of_memory(runner, child->job->launch, status))
        run->ending = RUN_OUT_OF_MEMORY;
    if (run->ending == RUN_EXITED && run->seconds > child->job->time_limit)
        run->ending = RUN_TIMED_OUT;
    if (run->ending == RUN_EXITED && WIFSIGNALED(status))
        run->ending = RUN_KILLED;
}

/* What the program wrote to the answers file, if anything, replaces what it printed. A link there
 * is not followed, since this process may read files that the program may not. */
static void take_answers_file(struct runner *runner, const struct job *job)
{
    const size_t limit = job->output_limit;
    if (job->launch->ignores_printing)
        buffer_truncate(&runner->output, 0);
    int file = open(runner->answers_path.bytes, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    char piece[PIECE];
    size_t total = 0;
    for (ssize_t count; file >= 0 && total <= limit && (count = read(file, piece, PIECE)) > 0;) {
        if (total == 0)
            buffer_truncate(&runner->output, 0);
        buffer_append(&runner->output, piece, (size_t)count);
        total += (size_t)count;
    }
    if (total > limit)
        runner->run.ending = RUN_FLOODED;
    close_once(&file);
    unlink(runner->answers_path.bytes);
}

/* Leaves in *patience what another try is due, or 0. */
static bool try_once(struct runner *runner, const struct job *job, double *patience,
                     struct error *error)
{
    struct child child = {job, -1, -1, .pipes = {{-1, -1}, {-1, -1}, {-1, -1}}};
    runner->run = (struct run){0};
    buffer_truncate(&runner->output, 0);
    buffer_truncate(&runner->errors, 0);
    const bool started = prepare_files(runner, &child, error) && start(runner, &child, error);
    if (started)
        watch(runner, &child, *patience);
    const int status = child.id > 0 ? reap(&child) : 0;
    if (started)
        settle(runner, &child, status);
    if (job->answers_variable)
        take_answers_file(runner, job);
    runner->run.has_left_files = needs_work_folder(job) && rmdir(runner->work_path.bytes) != 0;
    if (runner->run.has_left_files)
        scratch_remove(runner->work_path.bytes);
    close_once(&child.input);
    for (size_t i = 0; i < PIPE_COUNT; i++) {
        close_once(&child.pipes[i][0]);
        close_once(&child.pipes[i][1]);
    }
    *patience = runner->run.ending == RUN_TIMED_OUT
                    ? meter_patience(&child.meter, &child.usage, job->time_limit)
                    : 0;
    return started && interrupt_check(error) && buffer_check(&runner->output, error);
}

bool runner_run(struct runner *runner, const struct job *job, struct error *error)
{
    bool ran = runner->folder.length > 0 || open_folder(runner, error);
    double patience = 1;
    for (size_t tries = 0; ran && patience > 0 && tries < MOST_TRIES; tries++)
        ran = try_once(runner, job, &patience, error);
    return ran;
}
