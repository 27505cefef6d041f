/* The grammar of a plain list: lines that hold only values. One row or one column is a list, and so
 * is one that is wrapped; other rows may as well be a table's. */
#ifndef FORMATS_AS_LIST_H
#define FORMATS_AS_LIST_H

#include "formats/readings/reading.h"

bool as_list_find(const struct parse *parse, const struct head *head, struct reading_list *readings,
                  struct error *error);

#endif
