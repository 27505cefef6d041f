/* The languages that `stress` builds, a row each. All that differs between them is in the row. */
#ifndef JUDGE_CODE_LANGUAGE_H
#define JUDGE_CODE_LANGUAGE_H

#include "io/path.h"

struct build;

enum { LANGUAGE_MOST = 8 };

/* Options for another try, after a compiler has refused a file with `sign` in its complaint. */
struct remedy {
    const char *sign;
    const char *options;
    enum {
        REMEDY_DIALECT,     /* they replace {dialect} */
        REMEDY_EXTRA,       /* they join {extras} */
        REMEDY_WITH_CHECKS, /* the same, in such a build only */
    } use;
};

/* A command is words between single blanks; toolbox.c and build.c fill in its {holes}. A field that
 * a language has no use for is zero. */
struct language {
    const char *name;
    const char *endings[5]; /* a build's copy gets the first */
    const char *comment;    /* starts one that ends with its line */
    bool is_compiled;       /* so it cannot run without a `main` */
    bool is_like_c;         /* it has headers, printf and a `long` whose size varies */

    /* Its tools. */
    const char *tool;          /* {tool}, looked for on the PATH */
    const char *package;       /* Debian's */
    const char *locate;        /* prints where they really are; the last line is {home} */
    const char *home_parts[5]; /* what they read there, besides programs and libraries */
    const char *settings;      /* variables for them and the program: a name, its value, … */
    const char *tiny_program;  /* reads a number and prints its double; see checkup.h */

    /* A library that its tools would otherwise compile anew for each build. */
    const char *build_library; /* compiles it into {cache}, which is kept between runs */
    const char *cache_stamp;   /* a file there in which any build must be able to note the date */

    /* Building; see drivers.h. */
    bool (*build_whole)(struct build *build, struct error *error);
    bool (*build_function)(struct build *build, struct error *error);
    const char *compile; /* or check the syntax */
    const char *ask;     /* only prints its doubts about {sources} */
    const char *precompile;
    const char *dialect; /* the first to try */
    struct remedy remedies[8];
    const char *plain;  /* {kind} for an ordinary build */
    const char *checks; /* {kind} for one with sanitizers */

    /* Running. */
    const char *run;
    const char *run_by_hand;      /* a shell command for its author, with FILE for the file */
    size_t overhead;              /* MiB that its runtime may use beyond the memory limit */
    const char *memory_complaint; /* what that says when its heap is full */
};

static inline bool language_has_file(const struct language *language, const char *path)
{
    return text_find(language->endings, path_ending(path)) >= 0;
}

/* By the ending of a file's name; NULL if there is none. */
const struct language *language_of(const char *path);

/* Refuses a file that is no program and has no language's ending, and says what would work. */
bool language_refuse(const char *path, struct error *error);

#endif
