/* `verify`: the prefix sums against a search, or a claim against every case. */
#ifndef COMMANDS_VERIFYING_H
#define COMMANDS_VERIFYING_H

#include "syntax/command.h"

extern const struct command verify_command;

#endif
