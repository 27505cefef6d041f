#include "judge/crew.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "io/progress.h"

enum { MOST_WORKERS = 256, PROGRESS_MILLISECONDS = 50 };

struct board {
    atomic_uint next; /* the first test that nobody has taken */
    atomic_uint finished;
    atomic_uint failures;
    struct attempt attempts[]; /* each is written by one worker, and read when all have ended */
};

static size_t count_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (size_t)online : 1;
}

static struct attempt attempt(struct trial *trial, const struct plan *plan, size_t test)
{
    struct problem problem = {0};
    struct error ignored; /* it will be met again when the test is run alone */
    char name[PLAN_NAME_SIZE];
    enum verdict_kind kind;
    const bool ran = plan_make(plan, test, &problem, name, &ignored) &&
                     trial_try(trial, &problem, &kind, &ignored);
    problem_free(&problem);
    if (ran && kind == VERDICT_OK)
        return (struct attempt){ATTEMPT_PASSED, trial->runner.run.seconds,
                                trial->runner.run.peak_bytes};
    return (struct attempt){.outcome = ran && kind == VERDICT_TIMEOUT ? ATTEMPT_TIMED_OUT
                                                                      : ATTEMPT_FAILED};
}

/* A run is not cut short because another has failed: it might leave a lock or half a file behind,
 * and be blamed for that next time. */
static _Noreturn void work(struct board *board, const struct plan *plan,
                           const struct trial *pattern, pid_t parent)
{
    struct trial trial = {pattern->launch, pattern->layout, .time_limit = pattern->time_limit};
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO); /* the progress line is the parent's */
    while (atomic_load(&board->failures) == 0 && getppid() == parent) {
        const size_t test = atomic_fetch_add(&board->next, 1);
        if (test >= plan_count(plan))
            break;
        board->attempts[test] = attempt(&trial, plan, test);
        atomic_fetch_add(board->attempts[test].outcome == ATTEMPT_PASSED ? &board->finished
                                                                         : &board->failures,
                         1);
    }
    trial_close(&trial);
    _exit(0);
}

/* `lifeline` is a pipe that ends when the last worker does. */
static void await(struct board *board, size_t tests, const pid_t *workers, size_t count,
                  int lifeline)
{
    struct pollfd end = {lifeline, POLLIN, 0};
    while (!interrupt_pending() && poll(&end, 1, PROGRESS_MILLISECONDS) <= 0)
        progress_show("testing", atomic_load(&board->finished), tests);
    atomic_fetch_add(&board->failures, 1); /* for a worker that ignores the signal */
    for (size_t i = 0; i < count && interrupt_pending(); i++) {
        kill(workers[i], SIGTERM);
        kill(workers[i], SIGCONT);
    }
    for (size_t i = 0; i < count; i++)
        while (waitpid(workers[i], NULL, 0) < 0 && errno == EINTR)
            continue;
}

bool crew_run(struct crew *crew, const struct plan *plan, size_t first, const struct trial *pattern,
              struct error *error)
{
    const size_t tests = plan_count(plan);
    const size_t wanted = size_min(size_min(count_cores(), MOST_WORKERS), tests - first);
    const size_t size = sizeof(struct board) + tests * sizeof(struct attempt);
    struct board *board =
        wanted < 2 ? MAP_FAILED
                   : mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int lifeline[2];
    if (board == MAP_FAILED)
        return true;
    *crew = (struct crew){board, size};
    if (pipe(lifeline) != 0)
        return true;
    fcntl(lifeline[0], F_SETFD, FD_CLOEXEC);
    fcntl(lifeline[1], F_SETFD, FD_CLOEXEC);
    atomic_store(&board->next, (unsigned)first);
    atomic_store(&board->finished, (unsigned)first);

    const pid_t parent = getpid();
    pid_t workers[MOST_WORKERS];
    size_t count = 0;
    for (; count < wanted && (workers[count] = fork()) >= 0; count++)
        if (workers[count] == 0)
            work(board, plan, pattern, parent);
    close(lifeline[1]);
    await(board, tests, workers, count, lifeline[0]);
    close(lifeline[0]);
    return interrupt_check(error);
}

struct attempt crew_attempt(const struct crew *crew, size_t test)
{
    return crew->board ? crew->board->attempts[test] : (struct attempt){0};
}

void crew_free(struct crew *crew)
{
    if (crew->board)
        munmap(crew->board, crew->size);
    *crew = (struct crew){0};
}
