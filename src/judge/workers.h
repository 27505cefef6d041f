/* Does numbered jobs side by side, a process to each core, and hands their results over in order.
 * A job that no worker has done is left to the caller, so with one core there are no workers.
 * A worker is a fork: it sees the caller's memory, except for large blocks (see memory.h). */
#ifndef JUDGE_WORKERS_H
#define JUDGE_WORKERS_H

#include <sys/types.h>

#include "base/text.h"

enum { MOST_WORKERS = 256 };

struct worker {
    pid_t process;
    int pipe;
    size_t job; /* whose result comes next */
};

/* Zeroed, it has none. */
struct workers {
    struct worker list[MOST_WORKERS];
    size_t count;
};

/* Shares out the jobs from `first` up to `end`. Each worker calls `work` once, which does jobs for
 * as long as workers_next_job has one. A worker may start workers, on its share of the cores. */
void workers_start(struct workers *workers, size_t first, size_t end, void (*work)(void *shared),
                   void *shared);

/* Waits for a job's result; jobs are asked for in order. False if no worker has done it, or on
 * Ctrl-C. */
bool workers_collect(struct workers *workers, size_t job, struct buffer *result);

/* Lets each finish its job, except after Ctrl-C: a program that is cut short might leave a lock or
 * half a file behind, and be blamed for that next time. Leaves `workers` with none. */
void workers_stop(struct workers *workers);

/* The rest is for a worker. Each job that it takes is due one reply. */
bool workers_next_job(size_t *job);
void workers_reply(const void *result, size_t size);

/* Sees to it that no worker takes another job. */
void workers_cancel_jobs(void);

/* Waits until all the others stand still, between jobs or in workers_give_way, and keeps them so
 * until this one gives way itself. Outside a worker both do nothing, and the first is false. */
bool workers_pause_others(void);
void workers_give_way(void);

#endif
