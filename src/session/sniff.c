#include "session/sniff.h"

#include <string.h>

#include "base/text.h"
#include "models/model.h"
#include "session/save.h"
#include "syntax/call.h"
#include "syntax/shorthand.h"

enum { LONGEST_NAME = 15 };

const char *sniff_skip_remarks(const char *text)
{
    while (*text_skip_blanks(text) == '\n' || *text_skip_blanks(text) == '#')
        text = text_next_line(text);
    return text;
}

/* Copies the line's first word, or nothing if that is too long for a command. */
static const char *first_word(const char *line, char word[LONGEST_NAME + 2])
{
    size_t length = 0;
    line = text_skip_blanks(line);
    for (; length <= LONGEST_NAME && !strchr("\r\n", *line) && text_blank_size(line) == 0; line++)
        word[length++] = *line;
    word[length > LONGEST_NAME ? 0 : length] = '\0';
    return word;
}

bool sniff_names_command(const struct catalog *catalog, const char *line)
{
    char word[LONGEST_NAME + 2];
    return *text_skip_blanks(line) == '#' || catalog_find(catalog, first_word(line, word));
}

bool sniff_is_valid_call(const struct catalog *catalog, const char *line)
{
    char word[LONGEST_NAME + 2];
    if (!text_is_letter(*first_word(line, word)) || !catalog_find(catalog, word))
        return false;
    struct buffer text = {0};
    struct words words = {0};
    struct call call;
    struct error ignored;
    buffer_append(&text, line, strcspn(line, "\r\n"));
    const bool is_valid = call_parse(&call, catalog, &words, buffer_text(&text), &ignored) &&
                          call.command && call_check(&call, &ignored);
    words_free(&words);
    buffer_free(&text);
    return is_valid;
}

/* A command that yields to data must be written as the manual writes it, and make sense. */
static bool is_plainly_typed(const struct catalog *catalog, const char *line)
{
    char word[LONGEST_NAME + 2];
    const struct command *command = catalog_find(catalog, first_word(line, word));
    return command && strcmp(word, command->name) == 0 &&
           text_skip_blanks(line)[strcspn(text_skip_blanks(line), "\t\n")] != '\t' &&
           sniff_is_valid_call(catalog, line);
}

bool sniff_is_command(const struct catalog *catalog, const char *text)
{
    char word[LONGEST_NAME + 2];
    if (catalog_claims(catalog, first_word(text, word)) || shorthand_skip_prompt(text) > text)
        return true;
    if (!is_plainly_typed(catalog, text))
        return false;
    text = text_skip_blanks(sniff_skip_remarks(text_next_line(text)));
    return *text == '\0' || shorthand_kind(text) != SHORTHAND_NONE ||
           catalog_claims(catalog, first_word(text, word)) || is_plainly_typed(catalog, text);
}

/* How far from `ahead` on the first word outside comments is. Reads as far as its end. */
static size_t find_word(struct source *source, size_t ahead)
{
    bool in_comment = false;
    for (int byte; ahead <= SOURCE_LINE_LIMIT && (byte = source_peek(source, ahead)) >= 0;) {
        in_comment = byte == '#' || (in_comment && byte != '\n');
        const size_t size = in_comment || byte == '\n' ? 1 : source_blank_size(source, ahead);
        if (size == 0)
            break;
        ahead += size;
    }
    for (size_t end = ahead; end <= ahead + LONGEST_NAME && source_peek(source, end) > ' ';)
        end++;
    return ahead;
}

/* Reads to the end of the line that `ahead` is in, and returns how far that is. */
static size_t find_line_end(struct source *source, size_t ahead)
{
    while (ahead <= SOURCE_LINE_LIMIT && source_peek(source, ahead) > 0 &&
           source->next[ahead] != '\n')
        ahead++;
    return ahead;
}

bool sniff_is_script(const struct catalog *catalog, struct source *source)
{
    static const char *const data_endings[] = {".in", ".csv", ".tsv", ".json"};
    char word[LONGEST_NAME + 2];
    if (text_ends_with(source->name, ".pw"))
        return true;
    for (size_t i = 0; i < COUNT_OF(data_endings); i++)
        if (text_ends_with(source->name, data_endings[i]))
            return false;
    const size_t start = find_word(source, 0);
    const struct command *command = catalog_find(catalog, first_word(source->next + start, word));
    const size_t end =
        command || text_find(model_names, word) >= 0 ? find_line_end(source, start) : start;
    /* A program that drives us through a pipe waits for an answer before its next line. */
    if (command && command->yields_to_data && !source->may_block)
        find_line_end(source, find_word(source, end));
    return text_starts_with(source->next, SAVE_HEADING) ||
           sniff_is_command(catalog, source->next + start);
}

/* A table may be headed `path` or `load`, but it has no command further down. */
static bool holds_commands(const struct catalog *catalog, struct source *source, size_t start)
{
    char word[LONGEST_NAME + 2];
    first_word(source->next + start, word);
    if (!catalog_claims(catalog, word) && !catalog_find(catalog, word))
        return false;
    source_peek(source, SOURCE_LINE_LIMIT);
    const char *first = source->next + start;
    const char *line = sniff_skip_remarks(text_next_line(first));
    if (*text_skip_blanks(line) == '\0')
        return sniff_is_valid_call(catalog, first) && sniff_is_command(catalog, first);
    for (; *line; line = text_next_line(line)) {
        const bool is_end = text_equal(first_word(line, word), "end") &&
                            strchr("\n", *text_skip_blanks(text_skip_blanks(line) + 3));
        if (is_end || (sniff_is_valid_call(catalog, line) && sniff_is_command(catalog, line)))
            return sniff_is_command(catalog, first);
    }
    return false;
}

bool sniff_refuse_script(const struct catalog *catalog, struct source *source, struct error *error)
{
    if (*source->name == '\0') /* a command's own arguments */
        return true;
    const size_t start = find_word(source, 0);
    const bool is_saved = text_starts_with(source->next, SAVE_HEADING);
    if (!is_saved && !holds_commands(catalog, source, start))
        return true;
    error_set(error, "%.300s is a %s, not data", source->name,
              is_saved ? "saved workspace" : "script");
    error_hint(error, "'run' %s", is_saved ? "restores it" : "carries out its commands");
    return false;
}
