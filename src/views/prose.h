/* Text for people: escaped, so that no file or name can control the terminal, and wrapped. */
#ifndef VIEWS_PROSE_H
#define VIEWS_PROSE_H

#include "io/sink.h"

/* The width that lines must keep to: a terminal's, and none elsewhere. */
static inline size_t prose_limit(const struct sink *sink)
{
    return sink->is_terminal ? sink->width : SIZE_MAX;
}

/* Prints `length` bytes, with \xNN for each that the sink should not get as it is. */
void prose_escape(struct sink *sink, const char *text, size_t length);

/* The screen columns that prose_escape would take. */
size_t prose_width(const struct sink *sink, const char *text, size_t length);

/* How many of `length` bytes fit in `width` columns, in whole characters. */
size_t prose_fitting(const struct sink *sink, const char *text, size_t length, size_t width);

/* Prints `text` from screen column `column` on, breaking at spaces to stay within `width` and
 * starting each further line with `margin`. Ends the last line. */
void prose_wrap(struct sink *sink, const char *text, size_t column, const char *margin,
                size_t width);

/* One sentence or so. Further lines keep the blanks that it starts with, or else get two. */
void prose_line(struct sink *sink, const char *format, ...) PRINTF_LIKE(2);

/* An indented formula. If it is too long, it is broken before its # comment, or else before an
 * equals sign, the last one that it can. */
void prose_formula(struct sink *sink, const char *text);

/* An indented line with a remark `gap` columns after it, or below it if there is no room. */
void prose_with_remark(struct sink *sink, const char *text, size_t gap, const char *remark);

/* A term, and its meaning in a column after the `term_width` <= 24 for terms; or below it, if the
 * term is too long or the screen too narrow. */
void prose_entry(struct sink *sink, const char *term, size_t term_width, const char *meaning);

/* The line that stands for the middle of a long result: "... 12 steps hidden …". */
void prose_hidden(struct sink *sink, uint64_t count, const char *things);

/* What the program itself has to say in a demo. */
void prose_remark(struct sink *sink, const char *text);

#endif
