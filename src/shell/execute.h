/* Runs one command line: its block, its redirection, its echo and its entry in the journal. */
#ifndef SHELL_EXECUTE_H
#define SHELL_EXECUTE_H

#include "session/context.h"

struct execution {
    struct context *context;
    struct words *words;   /* reused from line to line */
    struct source *source; /* where a block's lines come from */
    bool echoes;           /* the line is shown after a prompt, as if it had been typed */
    bool records;
};

/* On failure context->error says why. */
bool execute_line(const struct execution *execution, const char *line, size_t length);

#endif
