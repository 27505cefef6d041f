/* The record that a failing function fills in. Only the shell prints it. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum error_kind {
    ERROR_INVALID,     /* the data or the request is wrong */
    ERROR_USAGE,       /* a command was given the wrong words */
    ERROR_SYSTEM,      /* memory, a read or a write failed: this says nothing about the data */
    ERROR_DIFFERENCE,  /* an expectation was not met */
    ERROR_INTERRUPTED, /* a signal asked us to stop */
    ERROR_RUNAWAY,     /* scripts are nested too deeply: all of them must end */
};

/* Warnings use the same record. Its texts are raw; they are escaped when printed. */
struct error {
    enum error_kind kind;
    char message[512];
    char hint[512]; /* what to do about it; may be empty */
    char file[256]; /* empty when the place is the command being run */
    uint64_t line;  /* from 1; 0 when unknown */
    size_t column;  /* in bytes, from 1; 0 when unknown */
};

/* Starts an ERROR_INVALID record with no hint and no place. */
void error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2);

/* Starts an ERROR_SYSTEM record: "cannot ACTION NAME: " and the text of the errno `code`. */
void error_set_system(struct error *error, const char *action, const char *name, int code);

void error_hint(struct error *error, const char *format, ...) PRINTF_LIKE(2);
void error_place(struct error *error, const char *file, uint64_t line);

/* Where warnings go. A zeroed one drops them. */
struct warner {
    void (*hear)(void *listener, const struct error *notice);
    void *listener;
};

/* Warns about a line of a file, or with 0 about the whole. `hint` may be empty. */
void warner_say(const struct warner *warner, const char *file, uint64_t line, const char *hint,
                const char *format, ...) PRINTF_LIKE(5);

/* Warns about the command being run: `WARN(warner, hint, format, …)`. */
#define WARN(warner, ...) warner_say(warner, "", 0, __VA_ARGS__)

/* For `return FAIL(error, "…")` in the many functions that return false on failure. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_SYSTEM(error, action, name, code) (error_set_system(error, action, name, code), false)

#endif
