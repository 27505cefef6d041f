/* Shows the commands of a script after a prompt, as if they had been typed. */
#ifndef SHELL_ECHO_H
#define SHELL_ECHO_H

#include "session/session.h"

/* On a page, a full path in the line is shortened to its last name, unless the line `is_literal`.
 * Only that can fail. */
bool echo_line(struct sink *sink, const struct session *session, const char *line, bool is_literal,
               struct error *error);

/* The lines that follow such a command, up to `end`. All of them must be in the block's window. */
void echo_block(struct sink *sink, const struct source *block);

#endif
