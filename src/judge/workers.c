#include "judge/workers.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/numbers.h"
#include "io/progress.h"
#include "judge/process/scratch.h"

enum { PROGRESS_MILLISECONDS = 50, PIECE = 16 << 10 };

#define NO_JOB SIZE_MAX

/* The board is a file that holds the next job's number. Two of its bytes serve as locks, since the
 * system releases such a lock when its holder is killed.
 *
 * Each worker holds a read lock on WORKING during a job. To pause the others, a worker waits for
 * the write lock on it. It would wait for ever if they kept taking new read locks, so a worker must
 * hold TURN to ask for WORKING, and the one that pauses them keeps TURN until it gives way. TURN
 * also guards the job's number. */
enum { TURN, WORKING };

/* What this process knows, if it is a worker. Down its pipe go a job's number when it takes that,
 * and later the size of the result and its bytes. A full pipe keeps it from running far ahead. */
static struct {
    size_t cores; /* its share; 0 in any other process */
    size_t end;
    int board, pipe;
} self;

static size_t count_cores(void)
{
    if (self.cores > 0)
        return self.cores;
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (size_t)online : 1;
}

static void lock(off_t place, short kind)
{
    struct flock range = {.l_type = kind, .l_whence = SEEK_SET, .l_start = place, .l_len = 1};
    while (!interrupt_pending() && fcntl(self.board, F_SETLKW, &range) != 0 && errno == EINTR)
        continue;
}

/* WORKING is released first, since the holder of TURN may be waiting for that. */
static void take_turn(void)
{
    lock(WORKING, F_UNLCK);
    lock(TURN, F_WRLCK);
}

bool workers_pause_others(void)
{
    if (self.cores == 0)
        return false;
    take_turn();
    lock(WORKING, F_WRLCK);
    return true;
}

void workers_give_way(void)
{
    if (self.cores == 0)
        return;
    take_turn();
    lock(WORKING, F_RDLCK);
    lock(TURN, F_UNLCK);
}

static bool post_job(int board, size_t job)
{
    return pwrite(board, &job, sizeof job, 0) == sizeof job;
}

/* What an interrupted job has found is not to be trusted, and so is never sent. */
static bool send_bytes(const void *bytes, size_t size)
{
    for (size_t sent = 0; sent < size;) {
        const ssize_t count =
            interrupt_pending() ? -1 : write(self.pipe, (const char *)bytes + sent, size - sent);
        if (count < 0)
            return false;
        sent += (size_t)count;
    }
    return true;
}

bool workers_next_job(size_t *job)
{
    take_turn();
    const bool is_taken = pread(self.board, job, sizeof *job, 0) == sizeof *job &&
                          *job < self.end && post_job(self.board, *job + 1);
    lock(TURN, F_UNLCK);
    if (!is_taken || !send_bytes(job, sizeof *job))
        return false;
    workers_give_way();
    return true;
}

void workers_reply(const void *result, size_t size)
{
    lock(WORKING, F_UNLCK);
    lock(TURN, F_UNLCK);
    if (send_bytes(&size, sizeof size))
        send_bytes(result, size);
}

void workers_cancel_jobs(void)
{
    take_turn();
    post_job(self.board, self.end);
    lock(TURN, F_UNLCK);
}

/* -1 on failure. The file has no name by the time that it is returned. */
static int open_board(void)
{
    struct buffer folder = {0};
    struct buffer path = {0};
    struct error ignored; /* the caller will meet it when it does the jobs itself */
    const bool is_named =
        scratch_open(&folder, &ignored) && scratch_name(&path, folder.bytes, "board", &ignored);
    const int board = is_named ? open(path.bytes, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    buffer_free(&path);
    scratch_close(&folder);
    return board;
}

static bool receive_bytes(const struct worker *worker, void *bytes, size_t size)
{
    for (size_t received = 0; received < size;) {
        struct pollfd news = {worker->pipe, POLLIN, 0};
        while (!interrupt_pending() && poll(&news, 1, PROGRESS_MILLISECONDS) <= 0)
            progress_repeat();
        const ssize_t count =
            interrupt_pending() ? 0 : read(worker->pipe, (char *)bytes + received, size - received);
        if (count <= 0)
            return false;
        received += (size_t)count;
    }
    return true;
}

static void close_pipes(const struct workers *workers)
{
    for (size_t i = 0; i < workers->count; i++)
        close(workers->list[i].pipe);
}

void workers_start(struct workers *workers, size_t first, size_t end, void (*work)(void *shared),
                   void *shared)
{
    const size_t cores = count_cores();
    const size_t wanted = size_min(size_min(cores, MOST_WORKERS), end - first);
    const int board = wanted > 1 ? open_board() : -1;
    if (board < 0)
        return;
    const bool is_posted = post_job(board, first);
    for (int ends[2]; is_posted && workers->count < wanted && pipe(ends) == 0;) {
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        const pid_t process = fork();
        if (process == 0) {
            close(ends[0]);
            close_pipes(workers);
            progress_mute();
            self.cores = cores / wanted;
            self.end = end;
            self.board = board;
            self.pipe = ends[1];
            work(shared);
            _exit(0);
        }
        close(ends[1]);
        if (process < 0) {
            close(ends[0]);
            break;
        }
        workers->list[workers->count++] = (struct worker){process, ends[0], NO_JOB};
    }
    close(board);
}

static bool receive_result(struct worker *worker, struct buffer *result)
{
    size_t size;
    worker->job = NO_JOB;
    buffer_truncate(result, 0);
    if (!receive_bytes(worker, &size, sizeof size))
        return false;
    for (size_t left = size; left > 0; left -= size_min(left, PIECE)) {
        char piece[PIECE];
        if (!receive_bytes(worker, piece, size_min(left, PIECE)))
            return false;
        buffer_append(result, piece, size_min(left, PIECE));
    }
    return size > 0 && !result->failed;
}

bool workers_collect(struct workers *workers, size_t job, struct buffer *result)
{
    for (struct worker *worker = workers->list; worker < workers->list + workers->count; worker++) {
        if (worker->job == NO_JOB && !receive_bytes(worker, &worker->job, sizeof worker->job))
            worker->job = NO_JOB;
        if (worker->job == job)
            return receive_result(worker, result);
    }
    return false;
}

void workers_stop(struct workers *workers)
{
    close_pipes(workers);
    for (size_t ended = 0; ended < workers->count;) {
        for (size_t i = ended; i < workers->count && interrupt_pending(); i++) {
            kill(workers->list[i].process, SIGTERM);
            kill(workers->list[i].process, SIGCONT);
        }
        if (waitpid(workers->list[ended].process, NULL, 0) >= 0 || errno != EINTR)
            ended++;
    }
    workers->count = 0;
}
