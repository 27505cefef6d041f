/* `queries` and `solve`: the queries that an array or a file brings with it. */
#ifndef COMMANDS_QUERIES_H
#define COMMANDS_QUERIES_H

#include "syntax/command.h"

extern const struct command queries_command, solve_command;

#endif
