/* All commands, in the order that `help` lists them. */
#ifndef COMMANDS_REGISTRY_H
#define COMMANDS_REGISTRY_H

#include "syntax/catalog.h"

extern const struct command_group array_commands, change_commands, setting_commands, query_commands,
    inspection_commands, exploring_commands, teaching_commands, testing_commands, script_commands,
    demo_commands, session_commands;

extern const struct catalog registry;

#endif
