#include "formats/csv/cell.h"

#include "models/model.h"

enum { LONGEST_NUMBER = 96 };

struct numeral {
    const char *text; /* with a decimal point, and no separators */
    char mark;        /* the decimal mark as it was written, or as its thousands imply; or 0 */
    bool is_lone;     /* as in 1.200 and 1,200, where it may mark thousands after all */
};

static size_t separator_size(const char *text, bool takes_spaces)
{
    if (*text == ',' || *text == '.' || *text == '\'' || (*text == ' ' && takes_spaces))
        return 1;
    return text_starts_with(text, "\u2019") ? 3 : text_wide_blank_size(text);
}

/* Drops the separators of 1,200,000 in place, and says whether there were any. */
static bool drop_separators(char *text, bool takes_spaces)
{
    char *digits = text + strcspn(text, "0123456789");
    const size_t leading = strspn(digits, "0123456789");
    char *end = digits + leading;
    const size_t size = separator_size(end, takes_spaces);
    if (leading == 0 || leading > 3 || *digits == '0' || size == 0)
        return false;
    size_t groups = 0;
    const char *rest = end;
    for (; strncmp(rest, end, size) == 0 && strspn(rest + size, "0123456789") == 3; groups++)
        rest += size + 3;
    /* One point may be a decimal point, unless a decimal comma follows it. */
    if (groups == 0 || (*end == '.' && groups == 1 && *rest != ',') || *rest == *end)
        return false;
    for (size_t i = 0; i < groups; i++)
        memmove(end + 3 * i, end + (3 + size) * i + size, 3);
    memmove(end + 3 * groups, rest, strlen(rest) + 1);
    return true;
}

/* Spells a cell's number as the scanner would want it, unless it is too long for that. */
static struct numeral respell(const char *cell, bool takes_spaces, char text[LONGEST_NUMBER])
{
    const char *comment = strstr(cell, " # ");
    const size_t length =
        text_trimmed_length(cell, comment ? (size_t)(comment - cell) : strlen(cell));
    if (length >= LONGEST_NUMBER)
        return (struct numeral){cell, 0, false};
    memcpy(text, cell, length);
    text[length] = '\0';
    const char *digits = text + strcspn(text, "0123456789");
    const char *end = digits + strspn(digits, "0123456789");
    const char mark = *end;
    const bool is_mark = mark == ',' || mark == '.';
    const bool has_one_group = is_mark && strspn(end + 1, "0123456789") == 3 && end[4] == '\0';
    struct numeral numeral = {text,
                              .is_lone = has_one_group && end - digits <= 3 && *digits != '0'};
    if (!numeral.is_lone && drop_separators(text, takes_spaces) && is_mark)
        numeral.mark = mark == ',' ? '.' : ',';
    char *point = strpbrk(text, ",.");
    if (point) {
        numeral.mark = *point;
        *point = '.';
    }
    return numeral;
}

bool cell_is_number(const char *cell, bool takes_spaces)
{
    char text[LONGEST_NUMBER];
    const struct numeral numeral = respell(cell, takes_spaces, text);
    return number_is_spelt(numeral.text, strlen(numeral.text));
}

static bool has_month(const char *cell)
{
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};
    for (size_t i = 0; i < COUNT_OF(months); i++)
        if (text_contains(cell, months[i]))
            return true;
    return false;
}

/* A number with something stuck to it, such as $7, 8849 m or l0; but not a date or a time. */
static bool is_spoilt_number(const char *cell)
{
    enum { LONGEST_PREFIX = 4, LONGEST_UNIT = 3 };
    const size_t before = strcspn(cell, "0123456789");
    const bool may_be_digit = before == 1 && strchr("OolI", *cell);
    size_t letters = 0;
    size_t date_marks = 0;
    for (size_t i = 0; cell[i]; i++) {
        const bool is_letter = text_is_letter(cell[i]) || (cell[i] & 0xc0) == 0xc0;
        if (i < before && text_is_letter(cell[i]) && !may_be_digit)
            return false;
        if (cell[i] == ':')
            return false;
        letters += is_letter;
        date_marks += i > before && strchr("-/.", cell[i]);
    }
    const bool is_date = date_marks > 1 || (letters == LONGEST_UNIT && has_month(cell));
    return cell[before] != '\0' && before <= LONGEST_PREFIX && letters <= LONGEST_UNIT && !is_date;
}

bool cell_is_value(const char *cell)
{
    static const char *const missing[] = {"N/A", "NA", "NaN", "null", "none", "-", "?", NULL};
    const bool is_sheet_error = cell[0] == '#' && (cell[1] == '#' || strpbrk(cell, "!?/"));
    if (is_sheet_error || text_find(missing, cell) >= 0)
        return true;
    return strpbrk(cell, "0123456789") && (is_spoilt_number(cell) || cell_is_number(cell, true));
}

char cell_decimal_mark(const char *cell, bool takes_spaces)
{
    char text[LONGEST_NUMBER];
    const struct numeral numeral = respell(cell, takes_spaces, text);
    if (numeral.is_lone || !number_is_spelt(numeral.text, strlen(numeral.text)))
        return '\0';
    return numeral.mark;
}

/* The decimal mark by which 1.200 or 1,200 is to be read; 0 if nothing tells. */
static char mark_for_lone(struct number_style style, char written, bool has_scale)
{
    /* A scale says that there are decimals. */
    const bool is_usual = has_scale ? written == style.usual_mark : style.is_quoted_for_thousands;
    if (style.shown_mark || !is_usual)
        return style.shown_mark;
    return style.usual_mark;
}

enum number_status cell_read(const char *cell, struct number_style style, struct values *values,
                             int64_t *value)
{
    char text[LONGEST_NUMBER];
    const struct numeral numeral = respell(cell, style.takes_spaces, text);
    const char mark = mark_for_lone(style, numeral.mark, values->scale > 0);
    if (numeral.is_lone && !mark)
        return number_is_spelt(text, strlen(text)) ? NUMBER_AMBIGUOUS : NUMBER_NONE;
    if (numeral.is_lone && numeral.mark != mark) {
        char *point = strchr(text, '.');
        memmove(point, point + 1, strlen(point));
    }
    return values->scale > 0 ? number_scale(numeral.text, values->scale, value, &values->rounded)
                             : number_parse(numeral.text, strlen(numeral.text), VALUE_LIMIT, value);
}
