/* The command that shows how a prefix row is filled. `help` lists it with those of teaching.c. */
#ifndef COMMANDS_FILLING_H
#define COMMANDS_FILLING_H

#include "syntax/command.h"

extern const struct command build_command;

#endif
