/* Lists with names, which detection and the `list` layout also need to know about. */
#ifndef FORMATS_LAYOUT_NAMED_H
#define FORMATS_LAYOUT_NAMED_H

#include "formats/reader.h"

/* Whether the data starts as named lists do, rather than as a table's title or header.
 * Consumes nothing. */
bool named_recognise(struct scanner *scanner);

#endif
