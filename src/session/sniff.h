/* Tells commands from data. */
#ifndef SESSION_SNIFF_H
#define SESSION_SNIFF_H

#include "io/source.h"
#include "syntax/catalog.h"

/* The start of the first line from `text` on that is neither blank nor a comment. */
const char *sniff_skip_remarks(const char *text);

/* Whether a line starts with a command's very name, or is a comment. */
bool sniff_names_command(const struct catalog *catalog, const char *line);

/* Whether a line is a command with the arguments that it takes. */
bool sniff_is_valid_call(const struct catalog *catalog, const char *line);

/* Whether the first line of `text` is a command. The lines after it may decide that. */
bool sniff_is_command(const struct catalog *catalog, const char *text);

/* For a file that may be either: by its ending, or else by its first line outside comments. */
bool sniff_is_script(const struct catalog *catalog, struct source *source);

/* For a file that was given as data: fails if it is a saved workspace, or beyond doubt a script.
 * Neither of these two consumes anything. */
bool sniff_refuse_script(const struct catalog *catalog, struct source *source, struct error *error);

#endif
