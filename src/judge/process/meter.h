/* What a running program is charged for. Its time is what it would take on a quiet machine: the
 * time that it computes or waits counts, but not that in which it is kept from a processor, nor
 * that in which the judge is stopped. Linux's /proc tells these apart; elsewhere the clock counts,
 * and meter_patience says when a run deserves another try. */
#ifndef JUDGE_PROCESS_METER_H
#define JUDGE_PROCESS_METER_H

#include <poll.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/types.h>

enum { METER_MOST_PROCESSES = 32, METER_MOST_THREADS = 256 };

struct meter {
    pid_t process;
    double patience;          /* without /proc, the clock is divided by this */
    uint64_t inherited_bytes; /* the peak that it had as a copy of the judge, before its exec */
    bool can_look;            /* into /proc */
    double read_at;           /* by the clock */
    double looked_at;         /* by `elapsed` */
    double elapsed, computed, waited;
    uint64_t peak_bytes;
    uint64_t held_bytes; /* the most that all its processes held at once, but for their stacks */
    bool is_crowded;     /* it has more processes or threads than the most */
};

void meter_start(struct meter *meter, pid_t process, double patience, uint64_t inherited_bytes);

/* How many milliseconds may pass before the next meter_read. */
int meter_interval(const struct meter *meter);

/* Returns the seconds charged so far. While one of its pipes holds something, it may be waiting for
 * the judge to read that, and so is not charged for waiting. */
double meter_read(struct meter *meter, struct pollfd *pipes, nfds_t count);

/* The same, once the program has been reaped. It also settles `peak_bytes`. */
double meter_stop(struct meter *meter, const struct rusage *usage);

/* For a run that was ended at `limit`: the patience for another try, or 0 if none is due. */
double meter_patience(const struct meter *meter, const struct rusage *usage, double limit);

size_t meter_system_threads(void);

uint64_t meter_peak_of(const struct rusage *usage);

#endif
