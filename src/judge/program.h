/* Why a program cannot be run, or why it ended, in words that tell a learner what to do. */
#ifndef JUDGE_PROGRAM_H
#define JUDGE_PROGRAM_H

#include "base/buffer.h"

/* Whether this file is an executable binary or #! script. */
bool program_exists(const char *path);

/* Refuses a source file, which execvp would otherwise hand to a shell if it is executable. */
bool program_check(const char *name, struct error *error);

/* Explains the errno of a failed exec. */
void program_refuse(const char *name, int code, struct error *error);

/* Fills in "killed by SIGSEGV (…)". */
void program_describe_signal(int signal_number, struct error *detail);

/* Copies the first few lines of a program's output. */
void program_quote_output(const struct buffer *output, char *into, size_t size);

/* Copies the telling lines of its standard error: a sanitizer's finding, or else the last few. */
void program_quote_errors(const struct buffer *errors, char *into, size_t size);

#endif
