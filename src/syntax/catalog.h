/* Finds commands by name in a list of descriptors. */
#ifndef SYNTAX_CATALOG_H
#define SYNTAX_CATALOG_H

#include "syntax/command.h"

struct catalog {
    const struct command_group *const *groups; /* ends in NULL */
};

/* The command at `index` of all of them; NULL past the last. */
const struct command *catalog_at(const struct catalog *catalog, size_t index);

/* By name or alias, in any letter case; NULL if there is none. */
const struct command *catalog_find(const struct catalog *catalog, const char *name);

/* The command that a misspelt name most likely means; NULL if none is close. */
const struct command *catalog_suggest(const struct catalog *catalog, const char *name);

/* The same, preferring one that takes one of these numbers of arguments. */
const struct command *catalog_suggest_for(const struct catalog *catalog, const char *name,
                                          uint32_t counts);

/* The command that a word names, or that a word of four or more letters is one typo away from. */
const struct command *catalog_resemble(const struct catalog *catalog, const char *word);

#endif
