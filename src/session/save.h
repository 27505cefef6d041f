/* A saved workspace is a script, under a first line that names its format. */
#ifndef SESSION_SAVE_H
#define SESSION_SAVE_H

#include "io/sink.h"
#include "workspace/workspace.h"

#define SAVE_HEADING "# prefixwalk workspace, format "

bool save_write(struct sink *sink, const struct workspace *workspace, struct error *error);

/* The format that a script's first line names, or 0. Refuses one that this version does not know.
 */
bool save_read_format(const char *first_line, uint32_t *format, struct error *error);

/* Whether this is the line that ends a saved workspace. */
bool save_is_last_line(const char *line);

/* For a file that has ended before that line. Format 1 did not promise it, so there that passes. */
bool save_check_cut(uint32_t format, struct error *error);

/* Whether writing to `path` would lose something other than an older saved workspace. */
bool save_would_destroy(const char *path);

#endif
