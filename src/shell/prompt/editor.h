/* The line editor, for which the build picks editor_readline.c or editor_plain.c. */
#ifndef SHELL_PROMPT_EDITOR_H
#define SHELL_PROMPT_EDITOR_H

#include "session/session.h"

extern const char editor_name[];

/* `session` is borrowed, for completion and for a demo's keys. */
void editor_open(const struct session *session);

/* Whether text that arrives while the editor waits is shown by the terminal itself. */
extern const bool editor_lets_terminal_echo;

/* Appends a line, or all of a paste, to `text`, with a newline. Appends nothing at the end of
 * input. Ctrl-C is an ERROR_INTERRUPTED. With `is_data`, nothing is completed. */
bool editor_read(const char *prompt, bool is_data, struct buffer *text, struct error *error);

/* Lets the up arrow find this line. */
void editor_remember(const char *line);

#endif
