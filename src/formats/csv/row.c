/* One row of a table, and the numbers in its cells. */
#include "formats/csv/table.h"

enum { LONGEST_NUMBER = 96 };

struct numeral {
    const char *text; /* with a decimal point, and no separators */
    char mark;        /* the decimal mark as it was written, or as its thousands imply; or 0 */
    bool is_lone;     /* as in 1.200 and 1,200, where it may mark thousands after all */
};

static bool is_too_long(const struct row *row, const struct source *source)
{
    return source_offset(source) - row->start > row->limit;
}

/* What is not UTF-8 is taken for Latin-1, so that such a title can be typed. */
static void take_character(struct row *row, struct source *source)
{
    uint32_t character;
    char bytes[4];
    if (*source->next & 0x80)
        source_peek(source, sizeof bytes - 1);
    const size_t size = text_decode(source->next, &character);
    if (character == TEXT_INVALID)
        character = (unsigned char)*source->next;
    source->next += size;
    source->line += character == '\n';
    /* A NUL would end the cell early, and so hide the rest of it. */
    buffer_append(&row->text, bytes, text_encode(character == 0 ? 0x7f : character, bytes));
}

static bool ends_cell(const struct row *row, struct source *source, int byte)
{
    return byte == '\n' || byte == row->delimiter || (byte == '`' && lexeme_is_fence(source, 0));
}

static bool read_cell(struct row *row, struct source *source, struct error *error)
{
    const size_t begin = row->text.length;
    while ((source_peek(source, 0) != '\t' || row->delimiter != '\t') &&
           source_blank_size(source, 0) > 0 && !is_too_long(row, source))
        source->next += source_blank_size(source, 0);
    bool in_quotes = source_peek(source, 0) == '"' && !row->is_comment;
    row->has_quotes |= in_quotes;
    source->next += in_quotes;
    for (int byte; (byte = source_peek(source, 0)) >= 0 && !is_too_long(row, source);) {
        if (in_quotes && byte == '"') {
            source->next++;
            in_quotes = source_peek(source, 0) == '"'; /* two stand for one */
            if (!in_quotes)
                continue;
        }
        if (!in_quotes && ends_cell(row, source, byte))
            break;
        take_character(row, source);
    }
    if (is_too_long(row, source))
        return FAIL_AT(error, source, row->line, "the row is longer than the limit of 16 MiB");
    if (in_quotes)
        return source_check(source, error) &&
               FAIL_AT(error, source, row->line,
                       "expected a closing quote, found the end of the data");
    buffer_append_char(&row->text, '\0');
    if (!buffer_check(&row->text, error))
        return false;
    char *cell = row->text.bytes + begin;
    cell[text_trimmed_length(cell, row->text.length - begin - 1)] = '\0';
    row->count++;
    row->filled += *cell != '\0';
    row->extent = *cell ? row->count : row->extent;
    return numbers_append(&row->starts, &(int64_t){(int64_t)begin}, 1, error);
}

static bool is_comment(struct source *source)
{
    const size_t ahead = source_past_blanks(source, 0);
    return source_peek(source, ahead) == '#' && !memchr(source->next, '\t', ahead) &&
           (source_peek(source, ahead + 1) == ' ' || source_peek(source, ahead + 1) == '\n');
}

bool row_read(struct row *row, struct source *source, bool *found, struct error *error)
{
    row->start = source_offset(source);
    row->is_comment = is_comment(source);
    buffer_truncate(&row->text, 0);
    row->starts.count = row->count = row->extent = row->filled = 0;
    row->has_quotes = false;
    row->line = source->line;
    *found = source_peek(source, 0) >= 0 && !lexeme_is_fence(source, source_past_blanks(source, 0));
    for (bool more = *found; more;) {
        if (!read_cell(row, source, error))
            return false;
        const int ending = source_peek(source, 0);
        source->next += ending >= 0 && ending != '`';
        source->line += ending == '\n';
        more = ending == row->delimiter;
    }
    return source_available(source) > 0 || source_check(source, error);
}

const char *row_cell(const struct row *row, size_t index)
{
    return index < row->count ? text_skip_blanks(row->text.bytes + row->starts.items[index]) : "";
}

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
static struct numeral respell(const struct row *row, size_t index, char text[LONGEST_NUMBER])
{
    const char *cell = row_cell(row, index);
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
    struct numeral numeral = {text, .is_lone = is_mark && end - digits <= 3 && *digits != '0' &&
                                               strspn(end + 1, "0123456789") == 3 && !end[4]};
    if (!numeral.is_lone && drop_separators(text, row->has_quotes || row->count > 1) && is_mark)
        numeral.mark = mark == ',' ? '.' : ',';
    char *point = strpbrk(text, ",.");
    if (point) {
        numeral.mark = *point;
        *point = '.';
    }
    return numeral;
}

bool row_is_number(const struct row *row, size_t index, char *mark)
{
    char text[LONGEST_NUMBER];
    const struct numeral numeral = respell(row, index, text);
    const bool is_number = number_is_spelt(numeral.text, strlen(numeral.text));
    if (is_number && !numeral.is_lone && mark && !*mark)
        *mark = numeral.mark;
    return is_number;
}

enum number_status row_number(const struct row *row, size_t index, char mark, struct values *values,
                              int64_t *value)
{
    char text[LONGEST_NUMBER];
    const struct numeral numeral = respell(row, index, text);
    /* Between commas, a number is quoted for its thousands; a scale says that it has decimals. */
    if (!mark && (values->scale > 0 ? numeral.mark == row_usual_mark(row) : row->delimiter == ','))
        mark = row_usual_mark(row);
    if (numeral.is_lone && !mark)
        return number_is_spelt(text, strlen(text)) ? NUMBER_AMBIGUOUS : NUMBER_NONE;
    if (numeral.is_lone && numeral.mark != mark) {
        char *point = strchr(text, '.');
        memmove(point, point + 1, strlen(point));
    }
    return values->scale > 0 ? number_scale(numeral.text, values->scale, value, &values->rounded)
                             : number_parse(numeral.text, strlen(numeral.text), VALUE_LIMIT, value);
}

void row_free(struct row *row)
{
    buffer_free(&row->text);
    numbers_free(&row->starts);
}
