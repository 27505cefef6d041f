/* What `help` shares with completion and the man page. */
#ifndef COMMANDS_HELP_H
#define COMMANDS_HELP_H

#include "syntax/command.h"

/* What `help` knows about besides commands. Ends in NULL. */
extern const char *const help_topics[];

/* Writes "layout=1709b|1922c" or "seed=N", and returns `into`. */
const char *help_spell_key(const struct key *key, char *into, size_t size);

#endif
