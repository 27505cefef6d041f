#include "shell/sniff.h"

#include "base/text.h"
#include "commands/registry.h"
#include "session/save.h"

enum { LONGEST_NAME = 15 };

static bool ends_word(const char *text)
{
    return *text == '\0' || *text == '\n' || *text == '\r' || text_blank_size(text) > 0;
}

bool sniff_is_command(const char *line)
{
    char word[LONGEST_NAME + 1];
    size_t length = 0;
    for (line = text_skip_blanks(line); !ends_word(line); word[length++] = *line++)
        if (length == LONGEST_NAME)
            return false;
    word[length] = '\0';
    return catalog_claims(&registry, word);
}

/* How far ahead the first word outside comments is. */
static size_t find_first_word(struct source *source)
{
    size_t ahead = 0;
    bool in_comment = false;
    for (int byte; ahead <= SOURCE_LINE_LIMIT && (byte = source_peek(source, ahead)) >= 0;) {
        in_comment = byte == '#' || (in_comment && byte != '\n');
        const size_t size = in_comment || byte == '\n' ? 1 : source_blank_size(source, ahead);
        if (size == 0)
            break;
        ahead += size;
    }
    return ahead;
}

bool sniff_is_script(struct source *source)
{
    static const char *const data_endings[] = {".in", ".csv", ".tsv", ".json"};
    if (text_ends_with(source->name, ".pw"))
        return true;
    for (size_t i = 0; i < COUNT_OF(data_endings); i++)
        if (text_ends_with(source->name, data_endings[i]))
            return false;
    const size_t start = find_first_word(source);
    for (size_t end = start; end <= start + LONGEST_NAME && source_peek(source, end) > ' ';)
        end++;
    return text_starts_with(source->next, SAVE_HEADING) || sniff_is_command(source->next + start);
}
