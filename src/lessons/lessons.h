/* The lessons: demo scripts from this folder, compiled into the program. */
#ifndef LESSONS_LESSONS_H
#define LESSONS_LESSONS_H

#include "models/model.h"

struct lesson {
    const char *name;
    const char *summary;
    const char *scripts[CODE_LANGUAGE_COUNT]; /* just the first, unless it ends on a solution */
};

/* Ends with a NULL name. */
extern const struct lesson lessons[];

/* In any letter case; NULL if there is none. */
const struct lesson *lessons_find(const char *name);

const char *lessons_script(const struct lesson *lesson, enum code_language language);

#endif
