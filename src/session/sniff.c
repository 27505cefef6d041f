#include "session/sniff.h"

#include <string.h>

#include "base/text.h"
#include "formats/head.h"
#include "io/block.h"
#include "session/save.h"
#include "syntax/call.h"
#include "syntax/shorthand.h"

enum { LONGEST_NAME = 15, LOOKAHEAD = 1 << 16 };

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

static struct facts facts_of_line(const char *line)
{
    line = text_skip_blanks(line);
    return facts_of(line, size_min(strcspn(line, "\r\n"), LOOKAHEAD));
}

static bool has_tab(const char *line)
{
    return facts_of_line(line).has_tab;
}

/* In lower case, unlike a title such as "Run 1". */
static bool is_plain_call(const struct catalog *catalog, const char *line)
{
    line = text_skip_blanks(line);
    return *line == text_lower(*line) && sniff_is_valid_call(catalog, line);
}

/* Whether the reader sees values in a line that is not meant for a command. */
static bool is_data(const struct catalog *catalog, const char *line)
{
    char word[LONGEST_NAME + 2];
    const struct facts facts = facts_of_line(line);
    if (facts.values == 0 || shorthand_kind(text_skip_blanks(line)) != SHORTHAND_NONE)
        return false;
    return facts.has_tab || !catalog_resemble(catalog, first_word(line, word));
}

/* The data under `load` is its own, as the line `end` shows. */
static enum sniff sniff_block(const char *text)
{
    for (const char *line = text; *line; line = text_next_line(line))
        if (block_is_end(line))
            return SNIFF_SCRIPT;
    return SNIFF_LIKELY_SCRIPT;
}

enum sniff sniff_text(const struct catalog *catalog, const char *text)
{
    char word[LONGEST_NAME + 2];
    if (shorthand_skip_prompt(text) > text)
        return SNIFF_SCRIPT;
    const struct command *command = catalog_resemble(catalog, first_word(text, word));
    const char *rest = text_skip_blanks(text_skip_blanks(text) + strlen(word));
    const bool is_capitalised = *word != text_lower(*word);
    if (!command || *rest == '=' || (is_capitalised && has_tab(text)))
        return SNIFF_DATA;
    const bool is_alone = strchr("#\r\n", *rest);
    if (is_alone && command->takes_block &&
        (strcmp(word, command->name) == 0 || sniff_block(text) == SNIFF_SCRIPT))
        return sniff_block(text);
    if (!is_alone && !has_tab(text) && is_plain_call(catalog, text))
        return SNIFF_SCRIPT;
    const char *line = sniff_skip_remarks(text_next_line(text));
    for (size_t count = 0; *line && count < MOST_TITLES; count++) {
        if (is_plain_call(catalog, line))
            return SNIFF_SCRIPT;
        if (is_data(catalog, line))
            return SNIFF_DATA;
        line = sniff_skip_remarks(text_next_line(line));
    }
    return is_plain_call(catalog, text) ? SNIFF_SCRIPT : SNIFF_LIKELY_SCRIPT;
}

/* How far ahead the first word outside comments is. Reads as far as its end. */
static size_t find_word(struct source *source)
{
    size_t ahead = source_past_blanks(source, 0);
    while (ahead < SOURCE_LINE_LIMIT &&
           (source_peek(source, ahead) == '#' || source_peek(source, ahead) == '\n'))
        ahead = source_past_blanks(source, source_line_end(source, ahead) + 1);
    for (size_t end = ahead; end <= ahead + LONGEST_NAME && source_peek(source, end) > ' ';)
        end++;
    return size_min(ahead, source_available(source));
}

static enum sniff sniff_source(const struct catalog *catalog, struct source *source)
{
    char word[LONGEST_NAME + 2];
    const size_t start = find_word(source);
    if (text_starts_with(source->next, SAVE_HEADING))
        return SNIFF_SCRIPT;
    if (strchr("0123456789[{", source->next[start]))
        return SNIFF_DATA; /* no command starts so, and the line may be very long */
    source_line_end(source, start);
    /* A program that sends commands through a pipe waits for an answer before its next line. */
    const bool may_wait = source->may_block && sniff_names_command(catalog, source->next + start);
    if (!may_wait && catalog_resemble(catalog, first_word(source->next + start, word)))
        source_peek(source, start + LOOKAHEAD);
    return sniff_text(catalog, source->next + start);
}

bool sniff_is_script(const struct catalog *catalog, struct source *source)
{
    static const char *const data_endings[] = {".in", ".csv", ".tsv", ".json"};
    for (size_t i = 0; i < COUNT_OF(data_endings); i++)
        if (text_ends_with(source->name, data_endings[i]))
            return false;
    return text_ends_with(source->name, ".pw") || sniff_source(catalog, source) != SNIFF_DATA;
}

bool sniff_refuse_script(const struct catalog *catalog, struct source *source, struct error *error)
{
    if (sniff_source(catalog, source) != SNIFF_SCRIPT)
        return true;
    const bool is_saved = text_starts_with(source->next, SAVE_HEADING);
    error_set(error, "%.300s is a %s, not data", source->name,
              is_saved ? "saved workspace" : "script");
    error_hint(error, is_saved ? "'run' restores it" : "'run' carries out its commands");
    return false;
}
