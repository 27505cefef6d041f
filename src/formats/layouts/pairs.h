/* Queries in brackets:
 *
 *     pair = OPEN NUMBER NUMBER CLOSE | "{" { KEY ":" NUMBER or WORD } "}"
 *
 * An object has the keys from and to. Its key first, if any, says what those count from. */
#ifndef FORMATS_PAIRS_H
#define FORMATS_PAIRS_H

#include "formats/indexes.h"

struct pairs {
    struct indexes *starts, *ends; /* borrowed; they are appended to */
    int64_t first;                 /* what they count from */
};

/* Reads pairs until scanner->token is something other than an opening bracket. */
bool pairs_read(const struct pairs *pairs, struct scanner *scanner, struct error *error);

/* Whether one lies ahead. Consumes nothing. */
bool pairs_lie_ahead(struct scanner *scanner);

#endif
