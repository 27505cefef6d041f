/* All commands, in the order that `help` lists them, and what that shares with completion and the
 * man page. */
#ifndef COMMANDS_REGISTRY_H
#define COMMANDS_REGISTRY_H

#include "syntax/catalog.h"

extern const struct command_group array_commands, change_commands, setting_commands, query_commands,
    inspection_commands, exploring_commands, teaching_commands, testing_commands, script_commands,
    demo_commands, session_commands;

extern const struct catalog registry;

/* What `help` knows about besides commands. Ends in NULL. */
extern const char *const help_topics[];

/* Writes "layout=1709b|1922c" or "seed=N", and returns `into`. */
const char *help_spell_key(const struct key *key, char *into, size_t size);

#endif
