/* A command's descriptor. It drives dispatch, argument checks, `help`, completion and the man
 * page, so that none of them can go stale. */
#ifndef SYNTAX_COMMAND_H
#define SYNTAX_COMMAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct call;
struct context;

enum { MOST_KEYS = 12 };

/* For `counts`: the numbers of arguments that a command takes. */
#define TAKES(count) (UINT32_C(1) << (count))
#define TAKES_AT_LEAST(count) (UINT32_MAX << (count))

struct key {
    const char *name;
    const char *const *choices; /* ends in NULL; or NULL, and then `placeholder` names the value */
    const char *placeholder;
    const char *help;
};

/* A first argument that gives a command another job, as `sum` does in `query sum 2 5`. */
struct form {
    const char *word;
    uint32_t counts; /* of the arguments after it */
};

/* What Tab offers for the arguments, besides `choices` and keys. */
enum completion {
    COMPLETE_NOTHING,
    COMPLETE_FILES,
    COMPLETE_ARRAYS,
    COMPLETE_LESSONS, /* and files */
    COMPLETE_TOPICS,
};

/* A demo starts from the user's arrays unless its script makes one before it uses one. */
enum array_use { ARRAY_USED, ARRAY_MADE, ARRAY_IGNORED };

struct command {
    const char *name;
    const char *alias;
    const char *arguments;           /* as usage shows them */
    uint32_t counts;                 /* of arguments, keys aside */
    const char *const *choices;      /* for the first argument; ends in NULL; may be NULL */
    const struct form *const *forms; /* ends in NULL; may be NULL */
    const struct key *keys[MOST_KEYS + 1];
    enum completion completion;
    enum array_use array_use;

    bool is_literal;    /* its line is not cut into words */
    bool takes_block;   /* without arguments, it reads the following lines up to `end` */
    bool takes_program; /* keys stop at the first argument; the rest belongs to that program */
    bool takes_formula; /* its arguments may be one formula, in which > compares */
    bool is_unrecorded; /* `history` leaves it out */
    bool is_unechoed;   /* a demo does not show its line */
    bool is_question;   /* a number typed before its step of a demo answers it */
    bool is_check;      /* a lesson runs it unseen, with the step before it */
    bool walks;         /* it starts or moves a walk, and on a page draws the frames itself */
    bool draws;         /* it can write an SVG picture */

    const char *summary; /* one short line */
    const char *help;
    const char *example;

    /* On failure it fills in context->error and has changed nothing. */
    bool (*run)(struct context *context, const struct call *call);
};

struct command_group {
    const char *title;
    const struct command *const *commands; /* ends in NULL */
};

#endif
