/* A solution's failure, in words. */
#ifndef VIEWS_FAILURE_H
#define VIEWS_FAILURE_H

#include "judge/outcome.h"
#include "views/view.h"

/* For `check`: the first wrong answer with its path, or what is bad about the output. */
bool failure_print_verdict(const struct view *view, const struct verdict *verdict,
                           struct error *error);

/* For `stress`: the failing test, and all that was found out. */
void failure_print(const struct view *view, const struct outcome *outcome);

/* Writes 'wrong answer on test "sawtooth"', or "compile error", and returns `into`. */
const char *failure_heading(const struct outcome *outcome, char *into, size_t size);

/* Writes the one sentence that tells its author most, and returns `into`; NULL for a plain pass. */
const char *failure_summary(const struct outcome *outcome, char into[SENTENCE_SIZE]);

/* Prints lines of text, indented, and never wrapped: they may be for pasting. */
void failure_print_lines(struct sink *sink, const char *text);

#endif
