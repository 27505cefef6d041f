/* Tells the layout from the shape of the first lines, and then commits to it: a damaged problem is
 * an error, and never turns into another layout. */
#ifndef FORMATS_DETECT_H
#define FORMATS_DETECT_H

#include "formats/reader.h"

/* Skips the labels that a web page puts above its samples, and gives the reader its layout. */
bool detect_layout(struct reader *reader, struct error *error);

#endif
