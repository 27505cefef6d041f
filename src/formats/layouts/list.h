/* Values only, without brackets: a row, a column, or either after a count. */
#ifndef FORMATS_LIST_H
#define FORMATS_LIST_H

#include "formats/parse.h"

/* A count must have been read already, into parse->current.length. */
bool list_read_case(struct parse *parse, struct error *error);

#endif
