/* One command line, matched with its descriptor. */
#ifndef SYNTAX_CALL_H
#define SYNTAX_CALL_H

#include "io/source.h"
#include "syntax/catalog.h"
#include "syntax/words.h"

/* Everything it points to is borrowed from the line and its words. */
struct call {
    const struct command *command; /* NULL for a blank line or a comment */
    const char *literal; /* what follows the name, for a command that takes its line literally */
    const struct word *name;
    const struct form *form;      /* that the first argument names; else NULL */
    const struct word *arguments; /* after the word of the form */
    size_t count;
    struct word keys[MOST_KEYS]; /* values, in the descriptor's order; text is NULL if not given */
    struct word stray_key;       /* the first that is unknown or repeated, whole */
    struct word redirect;        /* the file after >; text is NULL without one */
    struct source *block;        /* the lines up to `end`, if the call opens a block */
};

/* Finds the command and sorts the words into arguments and keys. */
bool call_parse(struct call *call, const struct catalog *catalog, struct words *words,
                const char *line, struct error *error);

/* Checks the number of arguments, the keys, and whatever has a fixed set of choices. */
bool call_check(const struct call *call, struct error *error);

static inline bool call_opens_block(const struct call *call)
{
    return call->command && call->command->takes_block && call->count == 0;
}

/* Appends the arguments to an empty buffer as one text, each as far in as it stood in the line, so
 * that a column in the one is a column in the other. The caller frees it, also on failure. */
bool call_join(const struct call *call, struct buffer *text, struct error *error);

/* A key's value; NULL if it was not given. */
const struct word *call_key(const struct call *call, const struct key *key);

/* The index of a key's value among its choices; -1 if it was not given. */
int call_key_choice(const struct call *call, const struct key *key);

/* Whether a yes-or-no key says yes; `otherwise` if it was not given. */
bool call_key_is_yes(const struct call *call, const struct key *key, bool otherwise);

/* Leaves *value as it is if the key was not given. */
bool call_key_number(const struct call *call, const struct key *key, int64_t low, int64_t high,
                     int64_t *value, struct error *error);

/* Reads a word as `expected` ("a height"), a number from `low` to `high`. */
bool call_number(const struct word *word, const char *expected, int64_t low, int64_t high,
                 int64_t *value, struct error *error);

/* Fails with "unknown WHAT" and the choices, unless the word is one of them. */
bool call_check_choice(const struct word *word, const char *what, const char *const *choices,
                       struct error *error);

/* Points an error at a word, unless it has a place in some file. Returns false. */
bool call_blame(const struct word *word, struct error *error);

/* Makes an error one of usage, with the usage as its hint, and points it at a word. */
bool call_refuse(const struct call *call, const struct word *word, struct error *error);

#endif
