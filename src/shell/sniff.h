/* Tells commands from data. */
#ifndef SHELL_SNIFF_H
#define SHELL_SNIFF_H

#include "io/source.h"

/* Whether the first word of this line makes it a command. */
bool sniff_is_command(const char *line);

/* By the file's ending, or else by its first word outside comments. Consumes nothing. */
bool sniff_is_script(struct source *source);

#endif
