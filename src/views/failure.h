/* Prints the account of a failure, in at most 80 columns. */
#ifndef VIEWS_FAILURE_H
#define VIEWS_FAILURE_H

#include "io/sink.h"
#include "judge/account.h"

/* Keeps to `height` lines, apart from the program's own error text; SIZE_MAX shows every step of a
 * path. Fails only for lack of memory. */
bool failure_print(struct sink *sink, const struct account *account, size_t height,
                   struct error *error);

/* Prints lines of text, indented, and never wrapped: they may be for pasting. */
void failure_print_lines(struct sink *sink, const char *text);

#endif
