/* The two doubts about a list that only its length can settle: whether its first number is a count,
 * and whether its rows are wrapped or a table's. */
#ifndef FORMATS_LENGTH_H
#define FORMATS_LENGTH_H

#include "formats/selection.h"

/* For a parse that has read all its values, and found no queries. skip= counts from `first_line`.
 */
bool length_check(const struct parse *parse, const struct selection *selection, uint64_t first_line,
                  struct error *error);

#endif
