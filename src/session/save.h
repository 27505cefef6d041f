/* A saved workspace is a script, under a first line that names its format. */
#ifndef SESSION_SAVE_H
#define SESSION_SAVE_H

#include "io/sink.h"
#include "workspace/workspace.h"

#define SAVE_HEADING "# prefixwalk workspace, format "

bool save_write(struct sink *sink, const struct workspace *workspace, struct error *error);

/* Refuses a script whose first line names a format that this version does not know. */
bool save_check_format(const char *first_line, struct error *error);

#endif
