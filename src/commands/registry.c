#include "commands/registry.h"

static const struct command_group *const groups[] = {
    &array_commands,      &change_commands,    &setting_commands,  &query_commands,
    &inspection_commands, &exploring_commands, &teaching_commands, &testing_commands,
    &script_commands,     &demo_commands,      &session_commands,  NULL,
};

const struct catalog registry = {groups};
