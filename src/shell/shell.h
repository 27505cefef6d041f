/* A whole run of the program: the files, the commands and the REPL that the options ask for. */
#ifndef SHELL_SHELL_H
#define SHELL_SHELL_H

#include "shell/interpreter.h"
#include "shell/options.h"

enum status shell_run(const struct options *options);

#endif
