#include "syntax/words.h"

#include <string.h>

#include "base/memory.h"

bool words_is_special(char character, char quote)
{
    if (quote == '\'') /* single quotes keep every character as it is */
        return false;
    const char *specials = quote == '"' ? "\"\\" : " \t\"'\\#>";
    return character != '\0' && strchr(specials, character);
}

char *words_escape(const char *text, char quote, char *into)
{
    char *end = into;
    for (; *text; *end++ = *text++)
        if (words_is_special(*text, quote))
            *end++ = '\\';
    *end = '\0';
    return into;
}

/* "n=3" and "capacity=[2,7]" are data for `load`, not keys. */
static size_t measure_key(const char *text)
{
    size_t length = 0;
    while (text_is_letter(text[length]))
        length++;
    if (length < 2 || text[length] != '=')
        return 0;
    const char next = *text_skip_blanks(text + length + 1);
    const bool opens_list = next == '[' || next == '{' || next == '(';
    return opens_list ? 0 : length;
}

/* Copies what stands between the quote at *from and its partner. False if there is none. */
static bool copy_quoted(const char **from, char **into)
{
    const char quote = *(*from)++;
    for (; **from != quote; *(*into)++ = *(*from)++) {
        if (**from == '\0')
            return false;
        if (**from == '\\' && words_is_special((*from)[1], quote))
            (*from)++;
    }
    (*from)++;
    return true;
}

static bool copy_word(const char *line, const char **next, char **end, struct word *word,
                      struct error *error)
{
    const char *from = *next;
    char *into = *end;
    while (text_is_digit(*from) || text_is_letter(*from)) /* most words are no more than this */
        *into++ = *from++;
    while (*from != '\0' && text_blank_size(from) == 0) {
        if (*from == '"' || *from == '\'') {
            const size_t column = (size_t)(from - line) + 1;
            word->is_quoted = true;
            if (copy_quoted(&from, &into))
                continue;
            error_set(error, "this quote is never closed");
            error->column = column;
            return false;
        }
        if (*from == '\\' && words_is_special(from[1], '\0')) {
            word->is_quoted = true;
            from++;
        }
        uint32_t character;
        for (size_t size = (*from & 0x80) ? text_decode(from, &character) : 1; size > 0; size--)
            *into++ = *from++;
    }
    *into++ = '\0';
    *next = from;
    *end = into;
    return true;
}

bool words_split(struct words *words, const char *line, struct error *error)
{
    char *into = memory_grow(words->storage, &words->storage_size, strlen(line) + 1, 1, error);
    words->count = 0;
    if (!into)
        return false;
    words->storage = into;
    for (const char *from = text_skip_blanks(line); *from != '\0' && *from != '#';
         from = text_skip_blanks(from)) {
        struct word *items =
            memory_grow(words->items, &words->capacity, words->count + 1, sizeof *items, error);
        if (!items)
            return false;
        words->items = items;
        struct word *word = &items[words->count++];
        *word = (struct word){into, (size_t)(from - line), false, measure_key(from)};
        if (!copy_word(line, &from, &into, word, error))
            return false;
    }
    return true;
}

void words_quote(struct buffer *line, const char *text)
{
    bool is_plain = *text != '\0';
    for (const char *at = text; *at; at++)
        is_plain = is_plain && !words_is_special(*at, '\0') && text_blank_size(at) == 0;
    if (is_plain) {
        buffer_append_text(line, text);
        return;
    }
    const size_t key_length = measure_key(text);
    const size_t unquoted = key_length > 0 ? key_length + 1 : 0;
    buffer_append(line, text, unquoted);
    buffer_append_char(line, '"');
    for (text += unquoted; *text; text++) {
        if (words_is_special(*text, '"'))
            buffer_append_char(line, '\\');
        buffer_append_char(line, *text);
    }
    buffer_append_char(line, '"');
}

void words_free(struct words *words)
{
    memory_free(words->items);
    memory_free(words->storage);
    *words = (struct words){0};
}
