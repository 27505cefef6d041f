/* A saved workspace is a script, under a first line that names its format. */
#ifndef SESSION_SAVE_H
#define SESSION_SAVE_H

#include "io/sink.h"
#include "workspace/workspace.h"

#define SAVE_HEADING "# prefixwalk workspace, format "

void save_write(struct sink *sink, const struct workspace *workspace);

/* Refuses a script's first line if it names a format that this version does not know. */
bool save_check_format(const char *first_line, struct error *error);

/* Whether this is the line that ends a saved workspace. */
bool save_is_last_line(const char *line);

enum save_content {
    SAVE_NOTHING,
    SAVE_ARRAYS,
    SAVE_SETTINGS,  /* a workspace without arrays */
    SAVE_ANNOTATED, /* a workspace under lines that someone has added */
    SAVE_OTHER,
};

bool save_inspect(const char *path, enum save_content *content, struct error *error);

#endif
