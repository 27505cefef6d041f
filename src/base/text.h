/* Characters, words and buffers. Text is UTF-8 but may hold any bytes; the user's locale plays no
 * part. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/error.h"

/* What text_decode gives for a byte that is not part of valid UTF-8. */
#define TEXT_INVALID UINT32_C(0xffffffff)

/* Reads one character of NUL-terminated text and returns its size in bytes, at least 1. */
size_t text_decode(const char *text, uint32_t *character);

/* Writes a character as 1 to 4 bytes and returns how many. */
size_t text_encode(uint32_t character, char *bytes);

/* False for invalid bytes, control characters and marks that reorder a line. */
bool text_is_printable(uint32_t character);

/* Screen columns that a printable character takes: 0, 1 or 2. */
size_t text_character_width(uint32_t character);

/* The size of the non-ASCII blank that `text` starts with (a non-breaking space, say), or 0. */
size_t text_wide_blank_size(const char *text);

/* The size of the blank that `text` starts with, or 0. A newline is not a blank. */
static inline size_t text_blank_size(const char *text)
{
    if (*text == ' ' || *text == '\t' || *text == '\f' || *text == '\v')
        return 1;
    return (unsigned char)*text < 0x80 ? 0 : text_wide_blank_size(text);
}

const char *text_skip_blanks(const char *text);

/* What follows the first newline, or else the end of the text. */
const char *text_next_line(const char *text);

/* A last line without a newline counts too. */
size_t text_count_lines(const char *text);

/* The length of `text` without the blanks at its end. */
size_t text_trimmed_length(const char *text, size_t length);

static inline bool text_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline char text_lower(char character)
{
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

static inline bool text_is_letter(char character)
{
    return text_lower(character) >= 'a' && text_lower(character) <= 'z';
}

/* These comparisons ignore the case of ASCII letters. */
bool text_equal(const char *one, const char *other);
bool text_starts_with(const char *text, const char *start);
bool text_ends_with(const char *text, const char *ending);
bool text_contains(const char *text, const char *part);

/* The index of `word` in a NULL-terminated list, or -1. */
int text_find(const char *const *list, const char *word);

/* 64-bit FNV-1a. What a seed generates depends on it. */
uint64_t text_hash(const char *text);

/* How many letters must be added, dropped, changed or swapped to turn one word into the other.
 * Words of more than 32 bytes count as far apart. */
size_t text_typos(const char *one, const char *other);

/* Whether `typed` is close enough to `word` to be worth a "did you mean". */
bool text_resembles(const char *typed, const char *word);

/* Formats onto the end of the text in `into`, which is cut at `size` bytes. */
void text_append(char *into, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* Writes a NULL-terminated list as "a, b or c" and returns `into`. */
const char *text_join_choices(const char *const *list, char *into, size_t size);

static inline const char *text_plural(uint64_t count, const char *one, const char *several)
{
    return count == 1 ? one : several;
}

/* Growing text. A zeroed buffer is empty. A failed append is remembered, so a run of appends needs
 * only one check at its end. */
struct buffer {
    char *bytes; /* owned; ends in a NUL once anything has been appended */
    size_t length;
    size_t capacity;
    bool failed;
};

void buffer_append(struct buffer *buffer, const char *bytes, size_t length);
void buffer_append_text(struct buffer *buffer, const char *text);
void buffer_append_char(struct buffer *buffer, char character);

/* Never NULL. Valid until the buffer changes. */
const char *buffer_text(const struct buffer *buffer);

/* False, with the out-of-memory error, if an append has failed. */
bool buffer_check(const struct buffer *buffer, struct error *error);

/* Keeps the first `length` bytes and forgets any failure. */
void buffer_truncate(struct buffer *buffer, size_t length);

void buffer_free(struct buffer *buffer);

#endif
