/* Where a solution's `main` and `getMinCost` are, and how the latter wants to be called. */
#ifndef JUDGE_CODE_OUTLINE_H
#define JUDGE_CODE_OUTLINE_H

#include "judge/code/code.h"

enum { OUTLINE_NAME_SIZE = 240, MOST_PARAMETERS = 8 };

/* What a parameter is for. The drivers are told these letters. */
enum role {
    ROLE_LIST = 'l', /* the capacities, the starts and the ends, in that order */
    ROLE_SERVERS = 'n',
    ROLE_QUERIES = 'm',
    ROLE_COUNT = 'c',   /* where the number of answers goes */
    ROLE_ANSWERS = 'a', /* where the answers go, if the function returns nothing */
};

struct parameter {
    char type[OUTLINE_NAME_SIZE]; /* without const, *, & and [] */
    bool is_pointer;
};

/* Names are as the language spells them from outside: "pack.Outer$Inner", or "Outer::Inner". */
struct outline {
    bool has_main;        /* or it is a script, which needs none */
    bool main_lacks_type; /* which g++ lets pass for that name only */
    char package[OUTLINE_NAME_SIZE];
    char main_class[OUTLINE_NAME_SIZE];
    char public_class[OUTLINE_NAME_SIZE]; /* unqualified; Java names the file after it */
    size_t header_end;                    /* the offset after Java's package and imports */

    bool names_function;
    bool has_function; /* with three lists among its parameters */
    const char *name;  /* as it is spelt here; static */
    size_t function_offset;
    char owner[OUTLINE_NAME_SIZE];
    bool needs_object;                      /* the owner is a class, not a namespace */
    char type_parameter[OUTLINE_NAME_SIZE]; /* if it is a template */
    bool returns_pointer;
    char roles[MOST_PARAMETERS + 1];
    struct parameter parameters[MOST_PARAMETERS];
};

void outline_read(struct outline *outline, const struct code *code);

#endif
