/* Why a program cannot be run, or why it ended, in words that tell a learner what to do. */
#ifndef JUDGE_PROCESS_PROGRAM_H
#define JUDGE_PROCESS_PROGRAM_H

#include "judge/process/runner.h"

/* Whether this is an interpreter, or another program whose arguments name the real one. */
bool program_runs_others(const char *path);

/* The word that names a script which its interpreter could not find; NULL if there is none. */
const char *program_missing_script(char *const *words, const struct buffer *errors);

/* Explains the errno of a failed exec. */
void program_refuse(const char *name, int code, struct error *error);

/* Fills in "killed by SIGSEGV (…)". */
void program_describe_signal(int signal_number, struct error *detail);

/* Whether a program's words are those for something that containment refuses. */
bool program_was_denied(const char *said);

/* For a compiler that has not succeeded: fails if it broke down, rather than refused the code. */
bool program_check_compiler(const char *name, const struct run *run, const char *log,
                            struct error *error);

/* Copies the first few lines of a program's output, or of a compiler's. */
void program_quote_output(const struct buffer *output, char *into, size_t size);
void program_quote_compiler(const struct buffer *output, char *into, size_t size);

/* Copies the telling lines of its standard error: the start of the report of a sanitizer, Java,
 * Rust or Node, or else the last few. */
void program_quote_errors(const struct buffer *errors, char *into, size_t size);

#endif
