/* A demo's narration, wrapped and set apart from commands and results. */
#ifndef VIEWS_NARRATION_H
#define VIEWS_NARRATION_H

#include "io/sink.h"

/* `comments` is `length` bytes of whole lines, each empty or starting with #. They are joined into
 * paragraphs; an empty one ends a paragraph, and one that is indented or a list item starts a line.
 */
void narration_print(struct sink *sink, const char *comments, size_t length);

#endif
