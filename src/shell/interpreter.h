/* The loop that reads lines from the top input and runs them, and decides what an error ends. */
#ifndef SHELL_INTERPRETER_H
#define SHELL_INTERPRETER_H

#include "shell/prompt/terminal.h"

enum status { STATUS_OK, STATUS_FAILED, STATUS_USAGE, STATUS_DIFFERENT };

/* Starts zeroed, apart from the context and the options, and must stay where it is. */
struct interpreter {
    struct context context;
    bool echoes;
    bool keeps_going;
    enum status status; /* of all that ran outside the REPL */

    struct terminal terminal;
    struct buffer line;
    struct words words;
};

/* Pushes an input, and runs until it has ended. */
void interpreter_run(struct interpreter *interpreter, struct input input);

/* Runs one command, whose words may hold newlines, and any script that it starts. */
void interpreter_run_arguments(struct interpreter *interpreter, const char *line);

/* Prints context->error, which belongs to no command line, and counts it in the status. */
void interpreter_fail(struct interpreter *interpreter);

void interpreter_free(struct interpreter *interpreter);

#endif
