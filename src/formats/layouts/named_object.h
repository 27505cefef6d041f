/* Named lists as a JSON object, or as JavaScript and Python write one. */
#ifndef FORMATS_NAMED_OBJECT_H
#define FORMATS_NAMED_OBJECT_H

#include "formats/layouts/named_lists.h"

/* Whether the scanner's last token is the brace before a key. Consumes nothing. */
bool named_object_opens(struct scanner *scanner);

/* Reads from that brace to the one that closes it. Other keys are ignored, whatever they hold, but
 * an object inside supplies a list that the outer one lacks. */
bool named_object_read(struct named_lists *named, struct error *error);

#endif
