/* A demo's narration, wrapped and set apart from commands and results. */
#ifndef VIEWS_NARRATION_H
#define VIEWS_NARRATION_H

#include "io/sink.h"

/* `comments` is `length` bytes of whole lines, each empty or starting with #. They are joined into
 * paragraphs; an empty one ends a paragraph, and one that is indented or a list item starts a line.
 */
void narration_print(struct sink *sink, const char *comments, size_t length);

/* The screen lines that this would take. */
size_t narration_height(const struct sink *sink, const char *comments, size_t length);

/* How many of the bytes make whole paragraphs that fit in `height` lines; at least the first. */
size_t narration_fitting(const struct sink *sink, const char *comments, size_t length,
                         size_t height);

/* What the demo itself has to say. */
void narration_remark(struct sink *sink, const char *text);
void narration_put_back(struct sink *sink);

#endif
