#include "formats/csv/row.h"

#include <string.h>

#include "base/text.h"
#include "formats/scan/lexeme.h"
#include "models/model.h"

enum { QUOTED = 'q', UNQUOTED = 'u', LONGEST_NUMBER = 96 };

static bool within_limit(const struct row *row, const struct source *source, struct error *error)
{
    return source_offset(source) - row->start <= row->limit ||
           FAIL_AT(error, source, row->line, "the row is longer than the limit of %zu MiB",
                   row->limit >> 20);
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

static bool read_quoted(struct row *row, struct source *source, struct error *error)
{
    for (source->next++; within_limit(row, source, error); take_character(row, source)) {
        const int byte = source_peek(source, 0);
        if (byte < 0)
            return source_check(source, error) &&
                   FAIL_AT(error, source, row->line,
                           "expected a closing quote, found the end of the data");
        if (byte != '"')
            continue;
        source->next++;
        if (source_peek(source, 0) != '"')
            return true;
    }
    return false;
}

static bool read_cell(struct row *row, struct source *source, struct error *error)
{
    for (size_t size; (source_peek(source, 0) != row->delimiter || row->delimiter == ' ') &&
                      (size = source_blank_size(source, 0)) > 0;
         source->next += size)
        if (!within_limit(row, source, error))
            return false;
    const bool quoted = source_peek(source, 0) == '"' && !row->is_comment;
    buffer_append_char(&row->text, quoted ? QUOTED : UNQUOTED);
    const size_t begin = row->text.length;
    if (quoted && !read_quoted(row, source, error))
        return false;
    for (int byte; (byte = source_peek(source, 0)) >= 0 && byte != '\n' && byte != row->delimiter &&
                   !(byte == '`' && lexeme_is_fence(source, 0));) {
        take_character(row, source);
        if (!within_limit(row, source, error))
            return false;
    }
    if (!buffer_check(&row->text, error) ||
        !numbers_append(&row->starts, &(int64_t){(int64_t)begin}, 1, error))
        return false;
    const size_t length = text_trimmed_length(row->text.bytes + begin, row->text.length - begin);
    buffer_truncate(&row->text, begin + length);
    buffer_append_char(&row->text, '\0');
    row->has_quotes = row->has_quotes || quoted;
    row->count++;
    row->filled += length > 0;
    row->extent = length > 0 ? row->count : row->extent;
    return buffer_check(&row->text, error) && within_limit(row, source, error);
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

static bool is_quoted(const struct row *row, size_t index)
{
    return index < row->count && row->text.bytes[row->starts.items[index] - 1] == QUOTED;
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

/* A cell's number as the scanner would want it spelt. */
struct numeral {
    char text[LONGEST_NUMBER];
    char decimal_mark; /* as it was written, or as its thousands imply; or 0 */
    char lone_mark;    /* the point or comma of 1.200 and 1,200, which the text has as a point */
};

static void respell(const struct row *row, size_t index, struct numeral *numeral)
{
    const char *cell = row_cell(row, index);
    const char *comment = strstr(cell, " # ");
    size_t length = text_trimmed_length(cell, comment ? (size_t)(comment - cell) : strlen(cell));
    char *text = numeral->text;
    length = length < sizeof numeral->text ? length : 0;
    memcpy(text, cell, length);
    text[length] = '\0';
    const char *digits = text + strcspn(text, "0123456789");
    const char *mark = digits + strspn(digits, "0123456789");
    const bool is_lone = mark - digits <= 3 && *digits != '0' && (*mark == ',' || *mark == '.') &&
                         strspn(mark + 1, "0123456789") == 3 && mark[4] == '\0';
    const char first_mark = *mark;
    numeral->lone_mark = numeral->decimal_mark = '\0';
    if (is_lone)
        numeral->lone_mark = *mark;
    else if (drop_separators(text, is_quoted(row, index) || row->count > 1) &&
             strchr(",.", first_mark))
        numeral->decimal_mark = first_mark == ',' ? '.' : ',';
    char *point = strpbrk(text, ",.");
    if (point) {
        numeral->decimal_mark = *point;
        *point = '.';
    }
}

static void drop_point(char *text)
{
    char *point = strchr(text, '.');
    memmove(point, point + 1, strlen(point));
}

bool row_is_number(const struct row *row, size_t index)
{
    struct numeral numeral;
    respell(row, index, &numeral);
    const char *text = *numeral.text ? numeral.text : row_cell(row, index);
    return number_is_spelt(text, strlen(text));
}

enum number_status row_number(const struct row *row, size_t index, int64_t scale, char mark,
                              int64_t *value, size_t *rounded)
{
    struct numeral numeral;
    respell(row, index, &numeral);
    const char *text = *numeral.text ? numeral.text : row_cell(row, index);
    /* Between commas, a number is quoted for its thousands; a scale says that it has decimals. */
    if (!mark && scale == 0 && row->delimiter == ',')
        mark = '.';
    if (!mark && scale > 0 && numeral.lone_mark == row_usual_mark(row))
        mark = numeral.lone_mark;
    if (numeral.lone_mark && !mark)
        return number_is_spelt(text, strlen(text)) ? NUMBER_AMBIGUOUS : NUMBER_NONE;
    if (numeral.lone_mark && numeral.lone_mark != mark)
        drop_point(numeral.text);
    return scale > 0 ? number_scale(text, scale, value, rounded)
                     : number_parse(text, strlen(text), VALUE_LIMIT, value);
}

char row_decimal_mark(const struct row *row, size_t index)
{
    struct numeral numeral;
    respell(row, index, &numeral);
    const bool is_sure = !numeral.lone_mark && number_is_spelt(numeral.text, strlen(numeral.text));
    return (char)(is_sure ? numeral.decimal_mark : '\0');
}

void row_free(struct row *row)
{
    buffer_free(&row->text);
    numbers_free(&row->starts);
}
