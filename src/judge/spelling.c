#include "judge/spelling.h"

#include <string.h>

#include "base/text.h"

enum { PADDED_WIDTH = 64 };

static void end_word(struct spelling *spelling)
{
    const size_t length = size_min(spelling->length, sizeof spelling->word - 1);
    const char *word = spelling->word;
    size_t end = *word == '-';
    spelling->word[length] = '\0';
    const bool starts_well = word[end] == '0' ? length == 1 : text_is_digit(word[end]);
    while (text_is_digit(word[end]))
        end++;
    spelling->is_odd = !starts_well || end < length;
    /* One more blank may stand between two answers. */
    const size_t width = spelling->blanks + length;
    spelling->is_padded |= width == PADDED_WIDTH || width == PADDED_WIDTH + 1;
    spelling->length = spelling->blanks = 0;
}

void spelling_read(struct spelling *spelling, const char *bytes, size_t count)
{
    if (count == 0 && spelling->length > 0)
        end_word(spelling);
    for (size_t i = 0; i < count && !spelling->is_odd; i++) {
        const char byte = bytes[i];
        if (byte != ' ' && byte != '\n' && byte != '\r' && byte != '\t') {
            if (spelling->length < sizeof spelling->word)
                spelling->word[spelling->length++] = byte;
            continue;
        }
        if (spelling->length > 0)
            end_word(spelling);
        spelling->blanks = byte == ' ' ? spelling->blanks + 1 : 0;
        spelling->lines += byte == '\n' && !spelling->is_odd;
    }
}

bool spelling_suits(const struct spelling *spelling, const struct layout *layout,
                    struct error *detail)
{
    if (!spelling->is_odd || (layout != &layout_1709b && layout != &layout_1922c))
        return true;
    error_set(detail, "%s's judge takes only plain integers between white space, not '%s'",
              layout->name, spelling->word);
    error_hint(detail, "print each answer on a line of its own, with no commas, brackets or "
                       "leading zeros");
    detail->line = spelling->lines + 1;
    return false;
}

void spelling_explain_padding(struct error *notice)
{
    error_set(notice, "the answers are padded to 64 columns, as %%I64d does outside Windows");
    error_hint(notice, "here it reads and prints only 32 bits; %%lld works everywhere");
}
