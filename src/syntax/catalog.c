#include "syntax/catalog.h"

#include <string.h>

#include "base/numbers.h"
#include "base/text.h"

const struct command *catalog_at(const struct catalog *catalog, size_t index)
{
    for (const struct command_group *const *group = catalog->groups; *group; group++)
        for (const struct command *const *command = (*group)->commands; *command; command++)
            if (index-- == 0)
                return *command;
    return NULL;
}

static bool is_called(const char *known, const char *name)
{
    return known && *known == text_lower(*name) && text_equal(known, name);
}

const struct command *catalog_find(const struct catalog *catalog, const char *name)
{
    static const struct command *recent[32]; /* by first letter: long scripts repeat themselves */
    const struct command **last = &recent[(unsigned char)*name % COUNT_OF(recent)];
    if (*last && strcmp((*last)->name, name) == 0)
        return *last;
    for (const struct command_group *const *group = catalog->groups; *group; group++)
        for (const struct command *const *command = (*group)->commands; *command; command++)
            if (is_called((*command)->name, name) || is_called((*command)->alias, name))
                return *last = *command;
    return NULL;
}

static size_t typos_from(const struct command *command, const char *name)
{
    const bool is_word = command->alias && text_is_letter(*command->alias);
    return size_min(text_typos(name, command->name),
                    is_word ? text_typos(name, command->alias) : SIZE_MAX);
}

/* Lower is likelier: one that takes the arguments, and then the fewest typos. */
static size_t distance(const struct command *command, const char *name, uint32_t counts)
{
    const bool fits = command->is_literal || (command->counts & counts) != 0;
    return typos_from(command, name) + (fits ? 0 : 1000);
}

const struct command *catalog_suggest_for(const struct catalog *catalog, const char *name,
                                          uint32_t counts)
{
    const struct command *best = NULL;
    const struct command *command;
    for (size_t i = 0; (command = catalog_at(catalog, i)); i++)
        if ((text_resembles(name, command->name) || typos_from(command, name) <= 1) &&
            (!best || distance(command, name, counts) < distance(best, name, counts)))
            best = command;
    return best;
}

const struct command *catalog_suggest(const struct catalog *catalog, const char *name)
{
    return catalog_suggest_for(catalog, name, TAKES_AT_LEAST(0));
}

const struct command *catalog_resemble(const struct catalog *catalog, const char *word)
{
    const struct command *command = catalog_find(catalog, word);
    if (command || strlen(word) < 4)
        return command;
    for (const char *letter = word; *letter; letter++)
        if (!text_is_letter(*letter))
            return NULL;
    for (size_t i = 0; (command = catalog_at(catalog, i)); i++)
        if (typos_from(command, word) <= 1)
            break;
    return command;
}
