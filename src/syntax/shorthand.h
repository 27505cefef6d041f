/* Lines that are commands without starting with a command's name. */
#ifndef SYNTAX_SHORTHAND_H
#define SYNTAX_SHORTHAND_H

#include "syntax/words.h"

enum shorthand {
    SHORTHAND_NONE,
    SHORTHAND_PRINT, /* right[7] - right[3] */
    SHORTHAND_SET,   /* a[4] = 13 */
};

/* Of the first line of `text`. A declaration such as a[3] = {1, 2, 3} is data, and so is none. */
enum shorthand shorthand_kind(const char *text);

/* What follows one of the program's prompts, as in a line copied from the manual; else `text`
 * itself. */
const char *shorthand_skip_prompt(const char *text);

/* The name of the command that a shorthand stands for. */
const char *shorthand_command(enum shorthand shorthand);

/* Splits a shorthand line into that command's arguments, which keep their columns. */
bool shorthand_split(struct words *words, const char *line, struct error *error);

#endif
