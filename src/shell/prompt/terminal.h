/* The prompt as a source of text, so that the interpreter and a `load` block read what is typed
 * just as they read a file. A paste of data arrives wrapped in `load` and `end`. */
#ifndef SHELL_PROMPT_TERMINAL_H
#define SHELL_PROMPT_TERMINAL_H

#include "session/session.h"

enum { PROMPT_SIZE = 80 };

/* Starts zeroed, and must stay where it is. */
struct terminal {
    const struct session *session;
    struct source *source; /* owned; NULL until it is first needed */
    struct buffer entered; /* what the editor gave */
    struct buffer pending; /* what the source is being fed */
    size_t fed;
    bool has_ended;          /* a Ctrl-D follows what is pending */
    struct buffer last_line; /* that history has */
};

/* Opens the editor at the first call. NULL on failure. */
struct source *terminal_source(struct terminal *terminal, const struct session *session,
                               struct error *error);

/* After Ctrl-C or Ctrl-D: drops whatever was entered but not run, and lets the prompt go on. */
void terminal_resume(struct terminal *terminal);

void terminal_close(struct terminal *terminal);

/* Writes "minecraft> ", or where one types "minecraft 3/12> " or "answer> ", and returns `into`.
 * A lesson that needs no model has its own name there. */
const char *terminal_prompt(const struct session *session, bool shows_step, char into[PROMPT_SIZE]);

#define TERMINAL_BLOCK_PROMPT "...> "

#endif
