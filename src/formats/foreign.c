#include "formats/foreign.h"

#include <string.h>

#include "base/numbers.h"
#include "base/text.h"

enum { SAMPLE_SIZE = 8192, SENTENCE_WORDS = 5 };

static bool is_markup(const char *text)
{
    return text[0] == '<' && (text_is_letter(text[1]) || text[1] == '!' || text[1] == '?') &&
           (strstr(text, "</") || text_contains(text, "<html") || text_contains(text, "<br"));
}

static bool is_test_file(const char *text)
{
    const char *key = strstr(text, "\"input\"");
    const char *value = key ? key + strlen("\"input\"") : "";
    value += strspn(value, ": \t\n");
    return *text != '<' && value[0] == '"' && text_is_digit(value[1]) &&
           !text_contains(text, "\"capacit");
}

/* Several words, and none of the delimiters that a table has between its cells. */
static bool is_sentence(const char *line, size_t length)
{
    const bool has_full_stop = length > 0 && line[length - 1] == '.';
    size_t words = 0;
    for (size_t i = 0; i < length; i++) {
        const bool is_comma = (line[i] == ',' || line[i] == ';') && i + 2 < length;
        if (line[i] == '\t' ||
            (is_comma && (line[i + 1] != ' ' || (text_is_digit(line[i + 2]) && !has_full_stop))))
            return false;
        words += (i == 0 || line[i - 1] == ' ') && (text_is_letter(line[i]) || (line[i] & 0x80));
    }
    return words >= SENTENCE_WORDS;
}

static bool is_prose(const char *text)
{
    size_t sentences = 0;
    size_t numeric_lines = 0;
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        if (*text != '#' && is_sentence(text, length))
            sentences++;
        else
            numeric_lines += strcspn(text, "0123456789\n") < length;
    }
    return sentences > numeric_lines;
}

static const char *take_sample(struct source *source, char sample[SAMPLE_SIZE + 1])
{
    source_peek(source, SAMPLE_SIZE - 1);
    const size_t length = size_min(source_available(source), SAMPLE_SIZE);
    memcpy(sample, source->next, length);
    sample[length] = '\0';
    return sample + strspn(sample, " \t\n");
}

static bool is_records(const char *text)
{
    return *text == '[' && text[1 + strspn(text + 1, " \t\n")] == '{' && strstr(text, "\":");
}

bool foreign_refuse_records(const struct source *source, struct error *error)
{
    error_set(error, "expected a list of numbers, found JSON records");
    error_hint(error, "save them as CSV, or take out one field as a list");
    return source_blame(source, 0, error);
}

bool foreign_refuse(struct source *source, struct error *error)
{
    char sample[SAMPLE_SIZE + 1];
    size_t ahead = source_past_blanks(source, 0);
    while (ahead < SAMPLE_SIZE && source_peek(source, ahead) == '\n')
        ahead = source_past_blanks(source, ahead + 1);
    const int first = source_peek(source, ahead);
    if (first != '<' && first != '{' && first != '[')
        return true;
    const char *text = take_sample(source, sample);
    if (is_markup(text)) {
        error_set(error, "expected data, found HTML or other markup");
        error_hint(error, "open the page in a browser, and paste just the sample input");
    } else if (is_test_file(text)) {
        error_set(error, "expected data, found a test tool's JSON");
        error_hint(
            error,
            "paste just the sample: the text under \"input\", with a line break for each \\n");
    } else {
        return !is_records(text) || foreign_refuse_records(source, error);
    }
    return source_blame(source, 0, error);
}

void foreign_suspect_prose(struct source *source, struct error *verdict)
{
    char sample[SAMPLE_SIZE + 1];
    if (!is_prose(take_sample(source, sample)))
        return;
    error_set(verdict, "expected data, found prose");
    error_hint(verdict, "if this is a problem's statement, paste just its sample input");
    error_place(verdict, source->name, 0);
}
