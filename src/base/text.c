#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"

struct range {
    uint32_t low, high;
};

static bool in_ranges(uint32_t character, const struct range *ranges, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (character >= ranges[i].low && character <= ranges[i].high)
            return true;
    return false;
}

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
    static const struct range hidden[] = {
        {0, 0x1f}, {0x7f, 0x9f}, {0x2028, 0x202e}, {0x2066, 0x2069}, {0x110000, TEXT_INVALID}};
    return !in_ranges(character, hidden, COUNT_OF(hidden));
}

size_t text_character_width(uint32_t character)
{
    static const struct range none[] = {{0x300, 0x36f}, {0x200b, 0x200f}, {0xfe00, 0xfe0f}};
    static const struct range wide[] = {{0x1100, 0x115f},  {0x2e80, 0xa4cf}, {0xac00, 0xd7a3},
                                        {0xf900, 0xfaff},  {0xff00, 0xff60}, {0x1f300, 0x1faff},
                                        {0x20000, 0x3fffd}};
    if (in_ranges(character, none, COUNT_OF(none)))
        return 0;
    return in_ranges(character, wide, COUNT_OF(wide)) ? 2 : 1;
}

size_t text_wide_blank_size(const char *text)
{
    static const struct range blanks[] = {
        {0xa0, 0xa0}, {0x2000, 0x200b}, {0x202f, 0x202f}, {0x3000, 0x3000}, {0xfeff, 0xfeff}};
    if ((unsigned char)*text == 0xa0) /* Latin-1's non-breaking space */
        return 1;
    uint32_t character;
    const size_t size = text_decode(text, &character);
    return in_ranges(character, blanks, COUNT_OF(blanks)) ? size : 0;
}

const char *text_skip_blanks(const char *text)
{
    for (size_t size; (size = text_blank_size(text)) > 0;)
        text += size;
    return text;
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

bool text_equal(const char *one, const char *other)
{
    for (; text_lower(*one) == text_lower(*other); one++, other++)
        if (*one == '\0')
            return true;
    return false;
}

bool text_starts_with(const char *text, const char *start)
{
    for (; *start; text++, start++)
        if (text_lower(*text) != text_lower(*start))
            return false;
    return true;
}

bool text_ends_with(const char *text, const char *ending)
{
    const size_t length = strlen(text);
    return length >= strlen(ending) && text_equal(text + length - strlen(ending), ending);
}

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
