/* The terminal's modes, which a program under test can change through /dev/tty. */
#ifndef JUDGE_PROCESS_MODES_H
#define JUDGE_PROCESS_MODES_H

#include <stdbool.h>
#include <termios.h>

/* A zeroed one restores nothing. */
struct modes {
    bool are_saved;
    struct termios saved;
};

/* Saves nothing if the terminal may be another's: when we are in the background, or our output
 * goes down a pipe, perhaps to a pager. */
void modes_save(struct modes *modes);

void modes_restore(const struct modes *modes);

#endif
