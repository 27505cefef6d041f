/* A line that starts with no command: says what it looks like, and what to type in its place. */
#ifndef SYNTAX_STRAY_H
#define SYNTAX_STRAY_H

#include "syntax/catalog.h"
#include "syntax/words.h"

/* `words` are those of the line, and there is at least one. Returns false. */
bool stray_refuse(const struct catalog *catalog, const char *line, const struct words *words,
                  struct error *error);

#endif
