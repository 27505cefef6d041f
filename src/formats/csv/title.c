#include "formats/csv/title.h"

#include <string.h>

#include "base/text.h"

/* What follows the word in "height (m)", "height [ft]", "height_m", "heightFt" and "height in
 * feet". */
static bool is_unit(const char *text)
{
    static const char *const units[] = {"m",    "cm",   "mm", "km", "ft", "metres", "meters",
                                        "feet", "masl", "kb", "mb", "gb", "tb",     NULL};
    const char *unit = text + strspn(text, " _-/,.");
    if (*unit == '(' || *unit == '[')
        return strcspn(unit, ")]") + 1 == strlen(unit);
    if (text_starts_with(unit, "in ") || text_starts_with(unit, "in_"))
        unit += 3;
    return (unit > text || text_lower(*unit) != *unit) && text_find(units, unit) >= 0;
}

static enum title_match match_word(const char *title, const char *word)
{
    if (text_equal(title, word))
        return TITLE_EXACT;
    if (text_starts_with(title, word) && is_unit(title + strlen(word)))
        return TITLE_WITH_UNIT;
    return text_contains(title, word) ? TITLE_CONTAINS : TITLE_OTHER;
}

static enum title_match better(enum title_match one, enum title_match other)
{
    return one > other ? one : other;
}

static enum title_match match_model(const char *title, const struct model *model)
{
    return better(match_word(title, model->value), match_word(title, model->values));
}

enum title_match title_match(const char *title, const char *wanted)
{
    static const char *const synonyms[] = {"elevation", "elevations", "ele", "altitude",
                                           "altitudes"};
    if (wanted)
        return match_word(title, wanted);
    enum title_match best = TITLE_OTHER;
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (match_word(title, synonyms[i]) >= TITLE_WITH_UNIT)
            best = TITLE_SYNONYM;
    for (size_t i = 0; models[i]; i++)
        best = better(best, match_model(title, models[i]));
    return best;
}

const struct model *title_model(const char *title)
{
    for (size_t i = 0; models[i]; i++)
        if (match_model(title, models[i]) >= TITLE_WITH_UNIT)
            return models[i];
    return NULL;
}
