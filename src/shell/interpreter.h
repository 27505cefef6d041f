/* The loop that takes a line from the top input, runs it, and reports how that went. */
#ifndef SHELL_INTERPRETER_H
#define SHELL_INTERPRETER_H

#include "session/context.h"
#include "shell/prompt/terminal.h"

enum status { STATUS_OK, STATUS_FAILED, STATUS_USAGE, STATUS_DIFFERENT };

/* Starts zeroed, apart from the session and the options, and must stay where it is. */
struct interpreter {
    struct session session;
    bool echoes;
    bool keeps_going;
    enum status status; /* of all that ran outside the REPL */
    size_t failures;    /* in scripts, since they were last counted out */

    struct terminal terminal;
    struct buffer line;
    struct words words;
    struct buffer guess; /* an answer that was typed just before a demo put its question */
};

/* Pushes an input, and runs until it has ended. */
void interpreter_run(struct interpreter *interpreter, struct input input);

/* Runs one command, whose words may hold newlines, and any script that it starts. */
void interpreter_run_arguments(struct interpreter *interpreter, const char *line);

/* Prints an error that belongs to no command line, and counts it in the status. */
void interpreter_fail(struct interpreter *interpreter, const struct error *error);

/* When scripts have ended: gives the warnings that were held back, and the counts. */
void interpreter_conclude(struct interpreter *interpreter);

/* Concludes first. */
void interpreter_free(struct interpreter *interpreter);

#endif
