/* The languages that `stress` builds, a row of data each. */
#ifndef JUDGE_CODE_LANGUAGE_H
#define JUDGE_CODE_LANGUAGE_H

#include "base/error.h"

/* Which rules its text is read by, and so which driver it gets for getMinCost. */
enum family { FAMILY_OTHER, FAMILY_C, FAMILY_CXX, FAMILY_JAVA, FAMILY_PYTHON };

/* A command is words between single blanks. compile.c fills in the {holes}. */
struct language {
    const char *name;
    const char *endings[6]; /* our copy gets the first */
    enum family family;
    bool is_compiled;
    const char *package; /* Debian's */
    const char *probe;   /* succeeds if the tools are in working order */
    const char *compile; /* or check the syntax */
    const char *locate;  /* prints {tool}; may be NULL */
    const char *run;
    const char *checks; /* {checks} for a build with sanitizers; NULL if there is none */

    /* Each {dialect} is tried in turn, for as long as the compiler's complaint has this in it. */
    const char *dialects[4];
    const char *dialect_sign;
};

/* By the ending of a file's name; NULL if there is none. */
const struct language *language_of(const char *path);

/* What runs a script in a language that is not one of those: "ruby". NULL if that is unknown. */
const char *language_interpreter(const char *path);

#endif
