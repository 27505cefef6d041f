/* What cuts long work short: a signal, or a deadline. Signals only set a flag. Long loops look at
 * it and fail like any other error, so temporary files and child processes are cleaned up on the
 * way out. */
#ifndef BASE_INTERRUPT_H
#define BASE_INTERRUPT_H

#include <time.h>

#include "base/error.h"

/* Catches Ctrl-C and the signals that end a process, and turns the signals of failed writes into
 * errors. */
void interrupt_install(void);

/* Undoes that, in a child process before it runs another program. */
void interrupt_uninstall(void);

/* Sets the flag as the signal would. */
void interrupt_request(int signal_number);

bool interrupt_pending(void);

/* For tests: makes the nth look at the flag from now find a Ctrl-C (0: none), and returns how many
 * looks the previous request still had to wait. */
size_t interrupt_request_at(size_t nth);

/* True while the work may go on; otherwise fills in an ERROR_INTERRUPTED. */
bool interrupt_check(struct error *error);

/* Forgets a Ctrl-C. Returns false if the signal was another, which means that we must end. */
bool interrupt_dismiss(void);

/* Ends the process by the pending signal, if there is one, so that the parent sees the cause. */
void interrupt_deliver(void);

/* Seconds since some fixed moment; never goes back. */
static inline double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

#endif
