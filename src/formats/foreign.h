/* Text that people take for data, but that only has data somewhere in it. It gets a name and
 * advice, and no reader. */
#ifndef FORMATS_FOREIGN_H
#define FORMATS_FOREIGN_H

#include "io/source.h"

/* Fails if a web page or a test tool's file lies ahead. Neither function consumes anything. */
bool foreign_refuse(struct source *source, struct error *error);

/* If the text ahead looks like prose, `verdict` says so; otherwise it is left alone. */
void foreign_suspect_prose(struct source *source, struct error *verdict);

/* Fails, saying that a list of JSON objects is not read. */
bool foreign_refuse_records(const struct source *source, struct error *error);

#endif
