/* What `demo` shares with `practice` and the shell. */
#ifndef COMMANDS_DEMOS_H
#define COMMANDS_DEMOS_H

#include "syntax/command.h"

/* A command that has this key can write a web page. The shell opens the page, whether the key or
 * a > names it, and gives the command its sink. */
extern const struct key key_page;

#endif
