/* What the reader knows of programming languages, since it runs no code: which words make a list,
 * and which statements leave one as it is. */
#ifndef FORMATS_IDIOMS_H
#define FORMATS_IDIOMS_H

#include "io/source.h"

/* Whether a word makes a list, as in List.of(2, 7) and np.array([2, 7]). */
bool idioms_is_maker(const char *word);

/* Whether the arguments of that maker are the values, and never a size. */
bool idioms_is_gatherer(const char *word);

/* Whether a line is prose: it starts with a capital and a few words, and does not end in a ;. */
bool idioms_is_sentence(const char *line);

/* Whether a line of code does more with the list `name` than to look at it: to print it, measure
 * it, sum it or solve it. */
bool idioms_computes_on(const char *line, const char *name);

/* Fails, saying that `code` is not run. */
bool idioms_refuse(const struct source *source, uint64_t line, const char *code,
                   struct error *error);

#endif
