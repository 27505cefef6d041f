/* The lessons: demo scripts from this folder, compiled into the program. */
#ifndef LESSONS_LESSONS_H
#define LESSONS_LESSONS_H

#include "models/model.h"
#include "workspace/workspace.h"

struct lesson {
    const char *name;
    const char *summary;
    const char *scripts[CODE_LANGUAGE_COUNT]; /* just the first, unless it shows code */
    bool has_no_model;
};

/* Ends with a NULL name. */
extern const struct lesson lessons[];

/* In any letter case; NULL if there is none. */
const struct lesson *lessons_find(const char *name);

const char *lessons_script(const struct lesson *lesson, enum code_language language);

/* Whether the lesson, which may be NULL, needs no model, and none has been chosen since it began.
 * Its prompt is then its own name, and an array is spoken of as plain values. */
bool lessons_is_plain(const struct lesson *lesson, const struct settings *settings);

#endif
