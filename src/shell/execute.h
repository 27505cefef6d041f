/* Runs one command line: its block, its redirection, its echo and its entry in the journal. */
#ifndef SHELL_EXECUTE_H
#define SHELL_EXECUTE_H

#include "session/context.h"

struct line {
    const char *text;
    uint64_t number;
    struct source *source; /* where it came from, and so do the lines of its block */
    bool echoes;           /* it is shown after a prompt, as if it had been typed */
    bool records;
};

/* `words` is reused from line to line. On failure context->error says why. */
bool execute_line(struct context *context, struct line *line, struct words *words);

#endif
