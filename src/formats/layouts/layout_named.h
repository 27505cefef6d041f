/* Lists with names, which detection needs to know about. */
#ifndef FORMATS_LAYOUT_NAMED_H
#define FORMATS_LAYOUT_NAMED_H

#include "formats/scan/scanner.h"

/* Reads just far enough to tell named lists from a table's title or header. */
bool named_recognise(struct scanner *scanner);

#endif
