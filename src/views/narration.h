/* A demo's narration, set apart from its commands and results.
 *
 * `comments` is `length` bytes of whole lines, each empty or starting with #. They are joined into
 * paragraphs. An empty one ends a paragraph, and one that is indented or a list item starts a
 * line. */
#ifndef VIEWS_NARRATION_H
#define VIEWS_NARRATION_H

#include "io/sink.h"

#define NARRATION_CODE "#|" /* starts a line that is shown as it is */

/* Whether the comments have nothing to show. */
bool narration_is_empty(const char *comments, size_t length);

void narration_print(struct sink *sink, const char *comments, size_t length);

/* The screen lines that this would take. */
size_t narration_height(const struct sink *sink, const char *comments, size_t length);

/* How many of the bytes make whole paragraphs that fit in `height` lines; at least the first. */
size_t narration_fitting(const struct sink *sink, const char *comments, size_t length,
                         size_t height);

/* The same narration as HTML. */
void narration_write(struct sink *markup, const char *comments, size_t length);

#endif
