/* Tells what the words after `stress` are: solutions to judge, or a ready program's command. */
#ifndef COMMANDS_SOLUTIONS_H
#define COMMANDS_SOLUTIONS_H

#include "base/texts.h"
#include "session/context.h"

/* Lists the files and folders that the words name; or none, if they are a ready program's. */
bool solutions_list(struct context *context, const struct call *call, struct texts *files);

/* Fails if one of them is missing, or if they are only an archive. */
bool solutions_check(const struct call *call, const struct texts *files, struct error *error);

/* Whether a word is KEY=VALUE for one of the command's keys, and so stands too late. */
bool solutions_is_key(const struct call *call, const char *word);

#endif
