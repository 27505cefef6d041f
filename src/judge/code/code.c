#include "judge/code/code.h"

#include <string.h>

#include "base/text.h"
#include "io/source.h"

enum { SIZE_LIMIT = 16 << 20 };

/* Blanks at the end of a line are dropped, since they would undo a backslash before them. A byte of
 * an old code page becomes '?': some compilers refuse it even in a comment. */
static void append_line(struct buffer *text, struct buffer *line)
{
    buffer_truncate(line, text_trimmed_length(buffer_text(line), line->length));
    for (size_t at = 0; at < line->length;) {
        uint32_t character;
        const size_t size = text_decode(line->bytes + at, &character);
        if (character == TEXT_INVALID || character == 0)
            buffer_append_char(text, '?');
        else
            buffer_append(text, line->bytes + at, size);
        at += size;
    }
    buffer_append_char(text, '\n');
}

static bool read_text(struct code *code, struct error *error)
{
    struct source *source = source_open_file(code->path, error);
    struct buffer line = {0};
    bool read = source && source_require_text(source, error);
    for (bool found; read && (read = source_read_line(source, &line, &found, error)) && found;) {
        append_line(&code->text, &line);
        read = code->text.length <= SIZE_LIMIT ||
               FAIL(error, "%.300s is larger than the limit of 16 MiB", code->path);
    }
    buffer_free(&line);
    source_close(source);
    return read && buffer_check(&code->text, error);
}

static bool is_name_part(char character)
{
    return text_is_letter(character) || text_is_digit(character) || character == '_' ||
           character == '$' || (unsigned char)character >= 0x80;
}

static size_t measure_string(const char *text)
{
    const size_t quotes = text[1] == text[0] && text[2] == text[0] ? 3 : 1;
    size_t length = quotes;
    while (text[length] && strncmp(text + length, text, quotes) != 0) {
        if (text[length] == '\n' && quotes == 1)
            return length;
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    }
    return text[length] ? length + quotes : length;
}

/* The length of the comment or string that starts here; 0 if none does. */
static size_t measure_aside(const char *text, char before, const char *comment)
{
    if (text_starts_with(text, comment))
        return strcspn(text, "\n");
    if (*comment == '/' && text_starts_with(text, "/*")) {
        const char *end = strstr(text + 2, "*/");
        return end ? (size_t)(end - text) + 2 : strlen(text);
    }
    const bool is_in_number = text_is_digit(before); /* as in 1'000 */
    return *text == '"' || (*text == '\'' && !is_in_number) ? measure_string(text) : 0;
}

bool code_strip(struct code *code, struct error *error)
{
    const char *text = buffer_text(&code->text);
    buffer_truncate(&code->bare, 0);
    for (size_t at = 0; at < code->text.length;) {
        const size_t aside =
            measure_aside(text + at, (char)(at > 0 ? text[at - 1] : ' '), code->language->comment);
        const char fill = text[at] == '"' ? CODE_STRING : ' ';
        if (aside == 0)
            buffer_append_char(&code->bare, text[at++]);
        for (size_t i = 0; i < aside; i++, at++)
            buffer_append_char(&code->bare, fill);
    }
    return buffer_check(&code->text, error) && buffer_check(&code->bare, error);
}

bool code_read(struct code *code, struct error *error)
{
    return read_text(code, error) && code_strip(code, error);
}

void code_free(struct code *code)
{
    buffer_free(&code->text);
    buffer_free(&code->bare);
}

struct lexeme code_first(const struct code *code)
{
    return code_next((struct lexeme){buffer_text(&code->bare), 0});
}

struct lexeme code_next(struct lexeme lexeme)
{
    const char *start = lexeme.start + lexeme.length;
    start += strspn(start, " \t\n\f\v");
    size_t length = *start != '\0';
    while (is_name_part(*start) && is_name_part(start[length]))
        length++;
    return (struct lexeme){start, length};
}

struct lexeme code_find(struct lexeme from, const char *word)
{
    while (from.length > 0 && !code_is(from, word))
        from = code_next(from);
    return from;
}

bool code_is(struct lexeme lexeme, const char *word)
{
    return lexeme.length == strlen(word) && strncmp(lexeme.start, word, lexeme.length) == 0;
}

bool code_is_name(struct lexeme lexeme)
{
    return lexeme.length > 0 && is_name_part(*lexeme.start);
}

bool code_is_function(struct lexeme lexeme)
{
    return code_is(lexeme, "getMinCost") || code_is(lexeme, "get_min_cost") ||
           code_is(lexeme, "GetMinCost");
}

struct lexeme code_find_function(struct lexeme from)
{
    while (from.length > 0 && !code_is_function(from))
        from = code_next(from);
    return from;
}

uint64_t code_line(const struct code *code, size_t offset)
{
    uint64_t line = 1;
    for (size_t i = 0; i < offset; i++)
        line += code->text.bytes[i] == '\n';
    return line;
}
