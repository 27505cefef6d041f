/* Runs one command line. Its handler's result goes to the screen or to a file, and then all that it
 * has done is kept, or none of it. */
#ifndef SHELL_EXECUTE_H
#define SHELL_EXECUTE_H

#include "session/context.h"

struct command_line {
    const char *text;
    uint64_t number;
    struct source *source; /* where it came from, and so do the lines of its block */
    bool echoes;           /* it is shown after a prompt, as if it had been typed */
    bool records;          /* `history` is to list it */
};

/* `words` is reused from line to line. On failure context->error says why. */
bool execute_line(struct context *context, struct command_line *line, struct words *words);

#endif
