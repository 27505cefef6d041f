#include "base/text.h"

#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

#ifdef __APPLE__
#include <xlocale.h>
#define UTF8_LOCALE "UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

#include "base/memory.h"
#include "base/numbers.h"

size_t text_decode(const char *text, uint32_t *character)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char lead = (unsigned char)text[0];
    *character = lead < 0x80 ? lead : TEXT_INVALID;
    if (lead < 0xc2 || lead > 0xf4)
        return 1;
    const size_t size = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    uint32_t value = lead & 0x7fU >> size;
    for (size_t i = 1; i < size; i++) {
        const unsigned char byte = (unsigned char)text[i];
        if ((byte & 0xc0) != 0x80)
            return 1;
        value = value << 6 | (byte & 0x3fU);
    }
    if (value < smallest[size] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
        return 1;
    *character = value;
    return size;
}

size_t text_encode(uint32_t character, char *bytes)
{
    static const uint32_t leads[] = {0, 0, 0xc0, 0xe0, 0xf0};
    const size_t size = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(leads[size] | character);
    return size;
}

bool text_is_printable(uint32_t character)
{
    const bool is_control = character < ' ' || (character >= 0x7f && character <= 0x9f);
    const bool reorders = (character >= 0x2028 && character <= 0x202e) ||
                          (character >= 0x2066 && character <= 0x2069);
    return !is_control && !reorders && character != TEXT_INVALID;
}

/* Text is UTF-8 whatever the user's locale is. Ours is loaded late, as most runs never need it. */
size_t text_character_width(uint32_t character)
{
    static locale_t utf8;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, UTF8_LOCALE, (locale_t)0);
    const locale_t before = uselocale(utf8);
    const int width = wcwidth((wchar_t)character);
    uselocale(before);
    return width < 0 ? 1 : (size_t)width;
}

size_t text_wide_blank_size(const char *text)
{
    if ((unsigned char)*text == 0xa0) /* Latin-1's non-breaking space */
        return 1;
    uint32_t character;
    const size_t size = text_decode(text, &character);
    const bool is_blank = character == 0xa0 || (character >= 0x2000 && character <= 0x200b) ||
                          character == 0x202f || character == 0x3000 || character == 0xfeff;
    return is_blank ? size : 0;
}

const char *text_skip_blanks(const char *text)
{
    for (size_t size; (size = text_blank_size(text)) > 0;)
        text += size;
    return text;
}

const char *text_next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text != '\0');
}

size_t text_count_lines(const char *text)
{
    size_t lines = 0;
    for (; *text; text = text_next_line(text))
        lines++;
    return lines;
}

size_t text_trimmed_length(const char *text, size_t length)
{
    if (length > 0 && text[length - 1] > ' ' && text[length - 1] <= '~')
        return length;
    size_t kept = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character;
        const size_t blank = text_blank_size(text + at);
        at += blank > 0 ? blank : text_decode(text + at, &character);
        if (blank == 0)
            kept = at;
    }
    return size_min(kept, length);
}

/* Readline sets the user's locale, and in a Turkish one I is not the capital of i. */
static locale_t ascii_locale(void)
{
    static locale_t ascii;
    if (!ascii)
        ascii = newlocale(LC_CTYPE_MASK, "C", (locale_t)0);
    return ascii;
}

bool text_equal(const char *one, const char *other)
{
    return strcasecmp_l(one, other, ascii_locale()) == 0;
}

bool text_starts_with(const char *text, const char *start)
{
    return strncasecmp_l(text, start, strlen(start), ascii_locale()) == 0;
}

bool text_ends_with(const char *text, const char *ending)
{
    const size_t length = strlen(text);
    return length >= strlen(ending) && text_equal(text + length - strlen(ending), ending);
}

/* strcasestr cannot be given a locale. */
bool text_contains(const char *text, const char *part)
{
    for (; *text; text++)
        if (text_starts_with(text, part))
            return true;
    return false;
}

int text_find(const char *const *list, const char *word)
{
    for (int i = 0; list[i]; i++)
        if (text_equal(list[i], word))
            return i;
    return -1;
}

uint64_t text_hash(const char *text)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    return hash;
}

size_t text_typos(const char *one, const char *other)
{
    enum { LONGEST = 32 };
    const size_t rows = strlen(one);
    const size_t columns = strlen(other);
    if (rows > LONGEST || columns > LONGEST)
        return LONGEST;
    /* typos[i][j] compares the first i letters of one with the first j of the other. */
    size_t typos[LONGEST + 1][LONGEST + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                typos[i][j] = i + j;
                continue;
            }
            const bool differ = text_lower(one[i - 1]) != text_lower(other[j - 1]);
            const size_t add_or_drop = size_min(typos[i - 1][j], typos[i][j - 1]) + 1;
            typos[i][j] = size_min(add_or_drop, typos[i - 1][j - 1] + differ);
            if (i > 1 && j > 1 && text_lower(one[i - 1]) == text_lower(other[j - 2]) &&
                text_lower(one[i - 2]) == text_lower(other[j - 1]))
                typos[i][j] = size_min(typos[i][j], typos[i - 2][j - 2] + 1);
        }
    }
    return typos[rows][columns];
}

bool text_resembles(const char *typed, const char *word)
{
    if (*typed != '\0' && text_starts_with(word, typed))
        return true;
    return text_typos(typed, word) <= (strlen(typed) > 4 ? 2U : 1U);
}

void text_append(char *into, size_t size, const char *format, ...)
{
    const size_t used = strlen(into);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(into + used, size - used, format, arguments);
    va_end(arguments);
}

const char *text_join_choices(const char *const *list, char *into, size_t size)
{
    into[0] = '\0';
    for (size_t i = 0; list[i]; i++)
        text_append(into, size, "%s%s", i == 0 ? "" : list[i + 1] ? ", " : " or ", list[i]);
    return into;
}

void buffer_append(struct buffer *buffer, const char *bytes, size_t length)
{
    const size_t size = buffer->length + length + 1;
    if (!buffer->failed && size > buffer->capacity) {
        struct error ignored;
        char *grown = memory_grow(buffer->bytes, &buffer->capacity, size, 1, &ignored);
        buffer->bytes = grown ? grown : buffer->bytes;
        buffer->failed = grown == NULL;
    }
    if (buffer->failed)
        return;
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_append_text(struct buffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

void buffer_append_char(struct buffer *buffer, char character)
{
    buffer_append(buffer, &character, 1);
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

bool buffer_check(const struct buffer *buffer, struct error *error)
{
    return !buffer->failed || memory_exhausted(error);
}

void buffer_truncate(struct buffer *buffer, size_t length)
{
    buffer->length = length;
    buffer->failed = false;
    if (buffer->bytes)
        buffer->bytes[length] = '\0';
}

void buffer_free(struct buffer *buffer)
{
    memory_free(buffer->bytes);
    *buffer = (struct buffer){0};
}
