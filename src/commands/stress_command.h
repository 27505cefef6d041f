/* `stress`: reads its keys, and hands over to single.h or class.h. */
#ifndef COMMANDS_STRESS_COMMAND_H
#define COMMANDS_STRESS_COMMAND_H

#include "syntax/command.h"

extern const struct command stress_command;

#endif
