#include "formats/scan/lexeme.h"

#include <string.h>

char *lexeme_copy_line(struct source *source, char text[LEXEME_LIMIT])
{
    size_t length = 0;
    for (; length < LEXEME_LIMIT - 1; length++) {
        const int byte = source_peek(source, length);
        if (byte < 0 || byte == '\n')
            break;
        text[length] = (char)(byte == 0 ? '?' : byte); /* a NUL would hide the rest */
    }
    text[length] = '\0';
    return text;
}

size_t lexeme_measure_word(struct source *source)
{
    size_t length = 0;
    while (length <= LEXEME_LIMIT) {
        const int byte = source_peek(source, length);
        if (byte >= '0' && byte <= '9') {
            length++;
            continue;
        }
        if (byte == ':' && length > 0 && text_is_letter(*source->next) &&
            source_peek(source, length + 1) == ':') {
            length += 2; /* std::vector */
            continue;
        }
        if (byte < 0 || byte == '\n' || byte == ' ' || (byte > 0 && strchr(",;[]{}()=:", byte)) ||
            source_blank_size(source, length) > 0)
            break;
        /* The mark in 1'000 stays in the word, so that it is refused and not read as 1 and 0. */
        if ((byte == '"' || byte == '\'' || (byte == '`' && *source->next != '`')) && length > 0 &&
            !lexeme_is_digit(source, length + 1))
            break;
        uint32_t character;
        length += text_decode(source->next + length, &character);
    }
    return length;
}

size_t lexeme_measure_string(struct source *source)
{
    for (size_t at = 1; at < SOURCE_LINE_LIMIT; at++) {
        const int byte = source_peek(source, at);
        if (byte < 0 || byte == '\n')
            break;
        if (byte == *source->next)
            return at + 1;
        at += byte == '\\' && source_peek(source, at + 1) != '\n';
    }
    return 0;
}

bool lexeme_holds_numbers(struct source *source, size_t length)
{
    const size_t edge = source->next[1] == '[' && source->next[length - 2] == ']' ? 2 : 1;
    const char *text = source->next + edge;
    return text_is_digit(text[strspn(text, " +-")]) &&
           strspn(text, "0123456789 ,.+-eE^") == length - 2 * edge &&
           source_peek(source, source_past_blanks(source, length)) != ':';
}

bool lexeme_is_group(struct source *source, size_t at)
{
    return lexeme_is_digit(source, at) && lexeme_is_digit(source, at + 1) &&
           lexeme_is_digit(source, at + 2) && !lexeme_is_digit(source, at + 3);
}

size_t lexeme_past_groups(struct source *source, size_t ahead)
{
    /* Typesetters put a thin space between thousands, and nowhere else between digits. */
    if (source_blank_size(source, ahead) == 3 && lexeme_is_group(source, ahead + 3) &&
        (text_starts_with(source->next + ahead, "\u2009") ||
         text_starts_with(source->next + ahead, "\u202f")))
        return ahead + 6;
    while (ahead < LEXEME_LIMIT && source_peek(source, ahead) == ',' &&
           lexeme_is_group(source, ahead + 1))
        ahead += 4;
    return ahead;
}

/* Only before a blank, since spreadsheets write #N/A and #DIV/0! where a value is missing. */
bool lexeme_is_comment(struct source *source)
{
    size_t hashes = 1;
    while (hashes < LEXEME_LIMIT && source_peek(source, hashes) == '#')
        hashes++;
    const size_t end = source_past_blanks(source, hashes);
    const int next = source_peek(source, end);
    if (next < 0 || next == '\n') /* but "####" alone is a cell too narrow for its number */
        return hashes == 1;
    return end > hashes;
}

bool lexeme_is_fence(struct source *source, size_t ahead)
{
    const int mark = source_peek(source, ahead);
    return (mark == '`' || mark == '~') && source_peek(source, ahead + 1) == mark &&
           source_peek(source, ahead + 2) == mark;
}

bool lexeme_is_output_heading(struct source *source, size_t ahead, size_t length)
{
    static const char *const headings[] = {"output", "outputcopy", "sample output",
                                           "expected output"};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        size_t at = 0;
        while (headings[i][at] &&
               text_lower((char)source_peek(source, ahead + at)) == headings[i][at])
            at++;
        if (headings[i][at] == '\0' && at >= length)
            return true;
    }
    return false;
}
