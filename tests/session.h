/* The program inside a test: for the unit tests and the fuzz targets. */
#ifndef TESTS_SESSION_H
#define TESTS_SESSION_H

#include "shell/interpreter.h"

struct session {
    struct interpreter interpreter;
    struct buffer output; /* of the last script, with its messages */
};

void session_start(struct session *session);

/* Runs a script, going on after errors, and returns what it printed. */
const char *session_run(struct session *session, const char *script);
const char *session_run_bytes(struct session *session, const char *script, size_t length);

void session_end(struct session *session);

/* Reads data that arrives `piece` bytes at a time, and describes the outcome as unit.h says.
 * Returns whether it was read. */
bool session_read(const char *data, size_t length, size_t piece, struct reader_options options,
                  struct buffer *result);

#endif
