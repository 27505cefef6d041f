/* A line on the terminal that says how far a slow command has come. */
#ifndef IO_PROGRESS_H
#define IO_PROGRESS_H

#include <stdint.h>

/* Shows "ACTIVITY… 42%" on standard error, if that is a terminal and the command has been at work
 * for half a second. A total of 0 is an unknown number of bytes. Cheap enough to call once a batch.
 */
void progress_show(const char *activity, uint64_t done, uint64_t total);

/* Shows "ACTIVITY… 3 of 12 done" for a command that has parts. Their own reports are left out from
 * then on. */
void progress_count(const char *activity, uint64_t done, uint64_t total);

/* Shows the last report, if that has become due, while we wait for something. */
void progress_repeat(void);

/* Takes the line off at the end of a command: the next one starts its own half second. */
void progress_finish(void);

/* For a forked process: the line is its parent's. */
void progress_mute(void);

#endif
