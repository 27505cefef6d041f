/* The line editor. The build picks editor_readline.c or editor_plain.c. */
#ifndef SHELL_EDITOR_H
#define SHELL_EDITOR_H

#include "commands/context.h"

extern const char editor_name[];

/* `context` is borrowed, for completion. */
void editor_open(const struct context *context);

/* Appends a line, or all of a paste, to `text`, with a newline. Appends nothing at the end of
 * input. Ctrl-C is an ERROR_INTERRUPTED. */
bool editor_read(const char *prompt, struct buffer *text, struct error *error);

/* Lets the up arrow find this line. */
void editor_remember(const char *line);

#endif
