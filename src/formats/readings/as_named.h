/* The reading of lists in brackets or under a name, whose grammar is in layouts/declaration.h. */
#ifndef FORMATS_AS_NAMED_H
#define FORMATS_AS_NAMED_H

#include "formats/readings/reading.h"

/* False if the head declares no list. */
bool as_named_find(struct source *source, const struct head *head, struct reading *reading);

#endif
