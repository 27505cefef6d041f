/* Tells commands from data, by one rule. Text is a script if it starts with a command's name, or a
 * typo of one, unless that line is the title of data: data comes before any further command. */
#ifndef SESSION_SNIFF_H
#define SESSION_SNIFF_H

#include "io/source.h"
#include "syntax/catalog.h"

enum sniff {
    SNIFF_DATA,
    SNIFF_LIKELY_SCRIPT, /* it starts like one, but no command in it has been seen to be valid */
    SNIFF_SCRIPT,
};

/* Applies the rule to text whose first line is neither blank nor a comment. */
enum sniff sniff_text(const struct catalog *catalog, const char *text);

/* The start of the first line from `text` on that is neither blank nor a comment. */
const char *sniff_skip_remarks(const char *text);

/* Whether a line starts with a command's very name, or is a comment. */
bool sniff_names_command(const struct catalog *catalog, const char *line);

/* Whether a line is a command with the arguments that it takes. */
bool sniff_is_valid_call(const struct catalog *catalog, const char *line);

/* For a file that may be either: by its ending, or else by the rule. */
bool sniff_is_script(const struct catalog *catalog, struct source *source);

/* For a file that was given as data: fails if it is a saved workspace, or beyond doubt a script.
 * Neither of these two consumes anything. */
bool sniff_refuse_script(const struct catalog *catalog, struct source *source, struct error *error);

#endif
