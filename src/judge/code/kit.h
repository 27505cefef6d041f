/* The files that a solution is built from: our copy of it, and perhaps a driver for getMinCost. */
#ifndef JUDGE_CODE_KIT_H
#define JUDGE_CODE_KIT_H

#include "judge/code/outline.h"

enum { KIT_TEXT_SIZE = 2 * OUTLINE_NAME_SIZE };

/* The lists are of words between single blanks. */
struct kit {
    char copy[KIT_TEXT_SIZE];      /* its name, which is that of compilers' messages */
    char caller[KIT_TEXT_SIZE];    /* the file that we wrote the call into, if any */
    char sources[KIT_TEXT_SIZE];   /* for the compiler */
    char entry[KIT_TEXT_SIZE];     /* the script or the class that is run */
    char arguments[KIT_TEXT_SIZE]; /* for it */
};

/* Writes them into `folder`. A driver needs outline->has_function. The copy keeps its lines. */
bool kit_write(struct kit *kit, const struct buffer *folder, const struct code *code,
               const struct outline *outline, bool with_driver, struct error *error);

#endif
