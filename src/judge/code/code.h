/* A solution's source text, and a way to look through its words. This is no parser: whatever
 * is guessed from the words, a build or a run must confirm. */
#ifndef JUDGE_CODE_CODE_H
#define JUDGE_CODE_CODE_H

#include "base/text.h"
#include "judge/code/language.h"

/* The kind of blank that stands for a string in double quotes. */
#define CODE_STRING '\v'

/* The caller fills in the first three fields, which are borrowed, and leaves the others zeroed. */
struct code {
    const char *path;
    const struct language *language;
    const struct bundle
        *bundle; /* the files that go with it; NULL if it was not read from a file */

    struct buffer text; /* valid UTF-8 with LF line ends, however it was saved */
    struct buffer bare; /* the same, with blanks in place of comments and strings */
};

/* A name, or any other single character, of the bare text. Its length is 0 at the end. */
struct lexeme {
    const char *start;
    size_t length;
};

/* code_free is due even on failure. */
bool code_read(struct code *code, struct error *error);
void code_free(struct code *code);

/* Makes the bare text anew, after a change to the text. */
bool code_strip(struct code *code, struct error *error);

struct lexeme code_first(const struct code *code);
struct lexeme code_next(struct lexeme lexeme);

/* The first lexeme from `from` on that is `word`; or the end. */
struct lexeme code_find(struct lexeme from, const char *word);

/* The same for getMinCost, in any of its spellings. */
struct lexeme code_find_function(struct lexeme from);

bool code_is(struct lexeme lexeme, const char *word);
bool code_is_function(struct lexeme lexeme);
bool code_is_name(struct lexeme lexeme);

static inline bool code_has(const struct code *code, const char *word)
{
    return code_find(code_first(code), word).length > 0;
}

static inline size_t code_offset(const struct code *code, struct lexeme lexeme)
{
    return (size_t)(lexeme.start - buffer_text(&code->bare));
}

/* From 1. */
uint64_t code_line(const struct code *code, size_t offset);

#endif
