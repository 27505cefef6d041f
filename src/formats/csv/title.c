#include "formats/csv/title.h"

#include <string.h>

#include "base/text.h"

struct match {
    enum title_match level;
    const char *word;
    const struct model *model;
};

bool title_is_unit(const char *text)
{
    static const char *const units[] = {"m",      "cm",     "mm",   "km", "ft",
                                        "metres", "meters", "feet", "in", "inches",
                                        "masl",   "kb",     "mb",   "gb", "tb"};
    text += strspn(text, " _-/,.([");
    if (text_starts_with(text, "in ") || text_starts_with(text, "in_"))
        text += strlen("in ");
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (text_starts_with(text, units[i]) && strcspn(text, ")]:") == strlen(units[i]))
            return true;
    return false;
}

static bool is_capital(char letter)
{
    return text_lower(letter) != letter;
}

/* Whether a word ends before `at`, as in "max height", "maxHeight" and "GPSAltitude". */
static bool is_word_edge(const char *at)
{
    if (!text_is_letter(at[-1]) || !text_is_letter(*at))
        return !text_is_letter(at[-1]) ? !(at[-1] & 0x80) : !(*at & 0x80);
    return is_capital(*at) &&
           (!is_capital(at[-1]) || (text_is_letter(at[1]) && !is_capital(at[1])));
}

static enum title_match match_word(const char *title, const char *word)
{
    title += *title == '#' && *word != '#';
    if (text_equal(title, word))
        return TITLE_EXACT;
    for (const char *at = title; *at; at++) {
        if (!text_starts_with(at, word) || (at > title && !is_word_edge(at)))
            continue;
        const char *end = at + strlen(word);
        if (*end == '\0' || is_word_edge(end))
            return at == title && (title_is_unit(end) || text_equal(end, ":")) ? TITLE_WITH_UNIT
                                                                               : TITLE_HAS_WORD;
    }
    return TITLE_OTHER;
}

static void improve(struct match *best, const char *title, const char *word,
                    const struct model *model)
{
    const enum title_match level = match_word(title, word);
    if (level > best->level)
        *best = (struct match){level, word, model};
}

static struct match find(const char *title, const char *wanted)
{
    static const char *const heights[] = {"elevation", "elevations", "elev", "ele",
                                          "altitude",  "altitudes",  "alt"};
    struct match best = {.level = TITLE_OTHER};
    if (*title == '\0')
        return best;
    if (wanted)
        return (struct match){match_word(title, wanted), wanted, NULL};
    for (size_t i = 0; models[i]; i++) {
        improve(&best, title, models[i]->value, models[i]);
        improve(&best, title, models[i]->values, models[i]);
    }
    for (size_t i = 0; i < COUNT_OF(heights); i++)
        improve(&best, title, heights[i], &minecraft_model);
    return best;
}

enum title_match title_match(const char *title, const char *wanted)
{
    return find(title, wanted).level;
}

bool title_beats(const char *one, const char *other, const char *wanted)
{
    const struct match winner = find(one, wanted);
    const struct match loser = find(other, wanted);
    if (winner.level <= loser.level || loser.level == TITLE_OTHER)
        return winner.level > loser.level;
    /* What stands in brackets right after the word may be a unit that is not in the list. */
    const char *rest =
        text_starts_with(other, loser.word) ? text_skip_blanks(other + strlen(loser.word)) : "";
    const bool has_unit = loser.level == TITLE_WITH_UNIT || *rest == '(' || *rest == '[';
    return winner.word == loser.word && (wanted || !has_unit);
}

bool title_is_value(const char *title)
{
    return match_word(title, "value") >= TITLE_WITH_UNIT ||
           match_word(title, "values") >= TITLE_WITH_UNIT;
}

const struct model *title_model(const char *title)
{
    return find(title, NULL).model;
}
