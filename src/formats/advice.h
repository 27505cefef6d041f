/* Advice is tried before it is given. This is the one place that offers a key for refused data: it
 * reads all the data again with each key that was suggested, and offers only those that load. */
#ifndef FORMATS_ADVICE_H
#define FORMATS_ADVICE_H

#include "formats/reader.h"

/* Adds a line to the hint of a reader's refusal for each such key, with the values that it gives.
 * Afterwards the reader can only be closed. */
void advice_add(struct reader *reader, struct error *error);

#endif
