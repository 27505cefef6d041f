/* Cuts a command line into words. Quotes keep blanks; a backslash protects a blank, a quote, a #,
 * a > or another backslash; and a word that starts with # begins a comment. */
#ifndef SYNTAX_WORDS_H
#define SYNTAX_WORDS_H

#include "base/text.h"

struct word {
    char *text;        /* without its quotes; in the storage of the list */
    size_t offset;     /* in the line */
    bool is_quoted;    /* in any part */
    size_t key_length; /* of the unquoted letters before an =, if it looks like key=value; or 0 */
};

/* Starts zeroed, and may be reused for line after line. */
struct words {
    struct word *items;
    size_t count;
    size_t capacity;
    char *storage;
    size_t storage_size;
};

bool words_split(struct words *words, const char *line, struct error *error);

/* Appends `text` so that words_split gives it back as one word. */
void words_quote(struct buffer *line, const char *text);

/* Whether a backslash before this character is an escape inside `quote`, which is 0 for none. */
bool words_is_special(char character, char quote);

/* Copies `text` with those backslashes, which may double its length, and returns `into`. */
char *words_escape(const char *text, char quote, char *into);

void words_free(struct words *words);

#endif
