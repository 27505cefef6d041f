/* How far a word, a string or a run of thousands reaches, and which words are marks. Each function
 * looks at the text ahead in a source, and consumes nothing. */
#ifndef FORMATS_LEXEME_H
#define FORMATS_LEXEME_H

#include "base/text.h"
#include "io/source.h"

enum { LEXEME_LIMIT = 4096 };

static inline bool lexeme_is_digit(struct source *source, size_t ahead)
{
    return text_is_digit((char)source_peek(source, ahead));
}

/* Copies the rest of the line, or as much of it as fits, and returns `text`. */
char *lexeme_copy_line(struct source *source, char text[LEXEME_LIMIT]);

/* The length of the word or number ahead. It gives up just past the limit. */
size_t lexeme_measure_word(struct source *source);

/* The length, with both quotes, of the string ahead; 0 if it does not end on its line. */
size_t lexeme_measure_string(struct source *source);

/* Whether the string of that length holds just numbers, perhaps in brackets, and is no key. */
bool lexeme_holds_numbers(struct source *source, size_t length);

/* Whether just three digits start at `at`. */
bool lexeme_is_group(struct source *source, size_t at);

/* How far ahead the groups of three digits end that follow `ahead`, as in 1,200,000. */
size_t lexeme_past_groups(struct source *source, size_t ahead);

/* Whether the # ahead starts a comment. */
bool lexeme_is_comment(struct source *source);

/* Whether one of Markdown's code fences starts at `ahead`. */
bool lexeme_is_fence(struct source *source, size_t ahead);

/* Whether "Output" or the like starts at `ahead`, and spans the word of `length` there. */
bool lexeme_is_output_heading(struct source *source, size_t ahead, size_t length);

#endif
