/* The parsers of the layouts that are made of counts. Each reads the next case's values, and either
 * its queries or how many pairs follow. */
#ifndef FORMATS_COUNTED_H
#define FORMATS_COUNTED_H

#include "formats/parse.h"

bool counted_read_1709b(struct parse *parse, struct error *error);
bool counted_read_1922c(struct parse *parse, struct error *error);
bool counted_read_hackerrank(struct parse *parse, struct error *error);

#endif
