#include "formats/csv/label.h"

#include <string.h>

#include "formats/csv/title.h"

enum { LONGEST_WORD = 31 };

/* As spreadsheets and people write them in English, German, French, Spanish, Portuguese, Italian,
 * Dutch, Polish, Swedish, Turkish, Russian, Chinese, Japanese and Korean. Only ASCII letters are
 * compared without their case, so a word with others is given in each usual case. */
static const char *const totals[] = {
    "total",  "totals", "sum",   "summe", "gesamt", "gesamtergebnis", "gesamtsumme", "insgesamt",
    "somme",  "suma",   "soma",  "somma", "totale", "totaal",         "razem",       "summa",
    "totalt", "toplam", "Итого", "итого", "ИТОГО",  "Итог",           "итог",        "ИТОГ",
    "Всего",  "всего",  "ВСЕГО", "Сумма", "сумма",  "СУММА",          "合计",        "总计",
    "总和",   "合計",   "總計",  "総計",  "합계",   "총계",           NULL};
static const char *const summaries[] = {
    "subtotal", "overall",       "average",    "avg",        "mean",         "median",
    "minimum",  "maximum",       "highest",    "lowest",     "count",        "stdev",
    "std",      "zwischensumme", "ergebnis",   "mittelwert", "durchschnitt", "schnitt",
    "anzahl",   "moyenne",       "médiane",    "MÉDIANE",    "promedio",     "media",
    "mediana",  "média",         "MÉDIA",      "subtotale",  "gemiddelde",   "Średnia",
    "średnia",  "medel",         "medelvärde", "MEDELVÄRDE", "ortalama",     "Среднее",
    "среднее",  "СРЕДНЕЕ",       "平均",       "平均值",     "平均値",       "小计",
    "小計",     "평균",          "소계",       NULL};
/* These are also people's names. */
static const char *const highs[] = {"max", "máx", "máximo", "MÁXIMO", "massimo", NULL};
static const char *const lows[] = {"min", "mín", "mínimo", "MÍNIMO", "minimo", NULL};

static bool is_in_word(char byte)
{
    return text_is_letter(byte) || (byte & 0x80);
}

static size_t word_length(const char *text, const char *end)
{
    const char *at = text;
    while (at < end && is_in_word(*at))
        at++;
    return (size_t)(at - text);
}

static size_t bit_of(const char *word, size_t length)
{
    const size_t first = (unsigned char)word[0] | 0x20;
    const size_t middle = (unsigned char)word[length / 2] | 0x20;
    const size_t last = (unsigned char)word[length - 1] | 0x20;
    return (((first * 31 + middle) * 31 + last) * 31 + length) % (8 * sizeof(struct label_filter));
}

static bool passes(const struct label_filter *filter, const char *word, size_t length)
{
    const size_t bit = bit_of(word, length);
    return filter->bits[bit / 64] >> bit % 64 & 1;
}

void label_start_filter(struct label_filter *filter)
{
    const char *const *const lists[] = {totals, summaries, highs, lows};
    *filter = (struct label_filter){{0}};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const char *const *word = lists[i]; *word; word++) {
            const size_t bit = bit_of(*word, strlen(*word));
            filter->bits[bit / 64] |= UINT64_C(1) << bit % 64;
        }
    }
}

static enum label_word look_up(const struct label_filter *filter, const char *text, size_t length)
{
    char word[LONGEST_WORD + 1];
    if (length == 0 || length > LONGEST_WORD || !passes(filter, text, length))
        return WORD_ORDINARY;
    memcpy(word, text, length);
    word[length] = '\0';
    if (text_find(totals, word) >= 0)
        return WORD_TOTAL;
    if (text_find(highs, word) >= 0)
        return WORD_MAX;
    if (text_find(lows, word) >= 0)
        return WORD_MIN;
    return text_find(summaries, word) >= 0 ? WORD_SUMMARY : WORD_ORDINARY;
}

/* The weightiest of the text's words. */
static enum label_word find_word(const struct label_filter *filter, const char *text, size_t length)
{
    enum label_word best = WORD_ORDINARY;
    for (const char *end = text + length; text < end; text++) {
        const size_t size = word_length(text, end);
        const enum label_word word = look_up(filter, text, size);
        best = word > best ? word : best;
        text += size;
    }
    return best;
}

bool label_has_word(const struct label_filter *filter, const char *text, size_t length)
{
    return find_word(filter, text, length) != WORD_ORDINARY;
}

enum label_word label_word_of(const struct label_filter *filter, const char *label)
{
    const enum label_word found = find_word(filter, label, strlen(label));
    if (found != WORD_TOTAL)
        return found;
    label += strspn(label, "*_"); /* Markdown's emphasis */
    if (text_starts_with(label, "grand "))
        label += strlen("grand ");
    const size_t length = word_length(label, label + strlen(label));
    const char *rest = label + length;
    const bool is_alone = rest[strspn(rest, ":*_ ")] == '\0' || title_is_unit(rest);
    return is_alone && look_up(filter, label, length) == WORD_TOTAL ? WORD_TOTAL : WORD_SUMMARY;
}

enum label_kind label_kind_of(const char *label, size_t length)
{
    size_t at = 0;
    while (at < length && !is_in_word(label[at]))
        at++;
    if (at == length)
        return length == 0 ? LABEL_NONE : LABEL_NUMBER;
    return memchr(label + at, ':', length - at) ? LABEL_CAPTION : LABEL_NAME;
}
