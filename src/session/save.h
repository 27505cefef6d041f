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

/* Fills in the error for a file that has ended before that line, and returns false. */
bool save_refuse_cut(struct error *error);

/* Fails if writing to `path` would lose another kind of file, or put nothing in place of arrays. */
bool save_check_target(const char *path, bool has_arrays, struct error *error);

#endif
