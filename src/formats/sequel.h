/* The text after the data: answers, an explanation, or by mistake another problem. */
#ifndef FORMATS_SEQUEL_H
#define FORMATS_SEQUEL_H

#include "formats/parse.h"

/* Reads the text that has ended the data, and warns that it is ignored. Fails if it holds another
 * problem. */
bool sequel_check(const struct parse *parse, struct error *error);

#endif
