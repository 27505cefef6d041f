/* Lines that are commands without starting with a command's name. */
#ifndef SYNTAX_SHORTHAND_H
#define SYNTAX_SHORTHAND_H

#include "base/text.h"

enum shorthand {
    SHORTHAND_NONE,
    SHORTHAND_PRINT, /* right[7] - right[3] */
    SHORTHAND_SET,   /* a[4] = 13 */
};

/* Of the first line of `text`. A declaration such as a[3] = {1, 2, 3} is data, and so is none. */
enum shorthand shorthand_kind(const char *text);

/* Appends the line with blanks for all but the command's arguments, which so keep their columns. */
void shorthand_arguments(const char *line, struct buffer *into);

/* What follows one of our own prompts, as in a line copied from the manual; else `text` itself. */
const char *shorthand_skip_prompt(const char *text);

#endif
