/* All commands, in the order that `help` lists them. */
#ifndef COMMANDS_REGISTRY_H
#define COMMANDS_REGISTRY_H

#include "syntax/command.h"

extern const struct command_group array_commands, change_commands, setting_commands, query_commands,
    inspection_commands, testing_commands, script_commands, demo_commands, session_commands;

/* Ends in NULL. */
extern const struct command_group *const registry_groups[];

/* The command at `index` of all of them; NULL past the last. */
const struct command *registry_at(size_t index);

/* By name or alias, in any letter case; NULL if there is none. */
const struct command *registry_find(const char *name);

/* The command that a misspelt name most likely means; NULL if none is close. */
const struct command *registry_suggest(const char *name);

/* Whether text that starts with this word is commands rather than data: the word is a command, or
 * has four or more letters and is one typo away from one. */
bool registry_claims(const char *word);

#endif
