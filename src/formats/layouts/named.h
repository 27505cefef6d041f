/* Lists in brackets or under a name, such as getMinCost's arguments. The text is a run of the
 * declarations of declaration.h. Other lines may stand between them, unless they could be data or
 * compute on a list. */
#ifndef FORMATS_NAMED_H
#define FORMATS_NAMED_H

#include "formats/parse.h"

bool named_read_case(struct parse *parse, struct error *error);

/* Reads only the queries, into the starts and ends of the parse's current case. */
bool named_read_queries(struct parse *parse, struct error *error);

#endif
