/* The program inside a test: for the unit tests and the fuzz targets. */
#ifndef TESTS_SITTING_H
#define TESTS_SITTING_H

#include "shell/interpreter.h"

struct sitting {
    struct interpreter interpreter;
    struct buffer output; /* of the last script, with its messages */
};

void sitting_start(struct sitting *sitting);

/* Runs a script, going on after errors, and returns what it printed. */
const char *sitting_run(struct sitting *sitting, const char *script);
const char *sitting_run_bytes(struct sitting *sitting, const char *script, size_t length);

void sitting_end(struct sitting *sitting);

#endif
