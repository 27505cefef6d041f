#include "syntax/expression.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "formats/scan/number.h"

enum function { FUNCTION_MAX, FUNCTION_MIN, FUNCTION_ABS };
static const char *const function_names[] = {"max", "min", "abs", NULL};

enum { TOKEN_SIZE = 48 };

struct parser {
    const char *text;
    const char *next; /* never at a blank */
    const struct track *track;
    size_t depth;
    struct error *error;
};

static bool take_sum(struct parser *parser, int64_t *value);

static bool blame(const struct parser *parser, const char *place)
{
    parser->error->column = (size_t)(place - parser->text) + 1;
    return false;
}

static bool take(struct parser *parser, const char *symbol)
{
    if (!text_starts_with(parser->next, symbol))
        return false;
    parser->next = text_skip_blanks(parser->next + strlen(symbol));
    return true;
}

/* 1, -1, or 0 if there is no sign. Slides and web pages have two more spellings of a minus. */
static int take_sign(struct parser *parser)
{
    if (take(parser, "-") || take(parser, "\u2212") || take(parser, "\u2013"))
        return -1;
    return take(parser, "+");
}

/* The length of the number or name that `text` starts with. The + of 1E+09 belongs to it. */
static size_t measure_token(const char *text)
{
    size_t length = 0;
    while (text_is_letter(text[length]) || text_is_digit(text[length]) || text[length] == '_' ||
           text[length] == '.' || text[length] == '^' ||
           (text[length] == '+' && text_is_digit(*text) && text_lower(text[length - 1]) == 'e'))
        length++;
    return length;
}

static const char *copy_token(const char *text, size_t length, char into[TOKEN_SIZE])
{
    snprintf(into, TOKEN_SIZE, "%.*s", (int)size_min(length, TOKEN_SIZE - 1), text);
    return into;
}

static bool is_array(const char *name)
{
    return text_equal(name, "a") || text_find(row_names, name) >= 0;
}

static bool refuse(const struct parser *parser, const char *expected)
{
    const char *next = parser->next;
    char token[TOKEN_SIZE];
    uint32_t character;
    copy_token(next, size_max(measure_token(next), text_decode(next, &character)), token);
    if (*next == '\0')
        error_set(parser->error, "expected %s, but the expression ends here", expected);
    else
        error_set(parser->error, "expected %s, found '%s'", expected, token);
    if (*next != '\0' && strchr("*/%", *next))
        error_hint(parser->error, "prefix sums need only + and -, so there is no %c", *next);
    else if (text_is_letter(*next) && !is_array(token) && text_find(function_names, token) < 0)
        error_hint(parser->error, "there are no variables: only a[], right[], left[] and sum[] "
                                  "with a number for an index, and max(), min() and abs()");
    return blame(parser, next);
}

static bool expect(struct parser *parser, const char *symbol)
{
    char quoted[8];
    snprintf(quoted, sizeof quoted, "'%s'", symbol);
    return take(parser, symbol) || refuse(parser, quoted);
}

static bool refuse_size(const struct parser *parser, const char *what, const char *place)
{
    error_set(parser->error, "this %s passes the limit of +-(2^63 - 1)", what);
    return blame(parser, place);
}

static bool take_number(struct parser *parser, int64_t *value)
{
    const char *start = parser->next;
    const size_t length = measure_token(start);
    const enum number_status status = number_parse(start, length, INT64_MAX, value);
    char token[TOKEN_SIZE];
    parser->next = text_skip_blanks(start + length);
    if (status == NUMBER_OK)
        return true;
    if (status == NUMBER_TOO_BIG)
        return refuse_size(parser, "number", start);
    number_refuse(status, copy_token(start, length, token), "a number", parser->error);
    parser->error->hint[0] = '\0'; /* it is about data */
    return blame(parser, start);
}

/* NOLINTBEGIN(misc-no-recursion): the grammar nests, and take_inner bounds the depth. */

/* A sum inside brackets. */
static bool take_inner(struct parser *parser, int64_t *value)
{
    if (parser->depth == EXPRESSION_DEPTH_LIMIT) {
        error_set(parser->error, "brackets are nested too deeply: the limit is %d",
                  EXPRESSION_DEPTH_LIMIT);
        return blame(parser, parser->next);
    }
    parser->depth++;
    const bool taken = take_sum(parser, value);
    parser->depth--;
    return taken;
}

static bool take_cell(struct parser *parser, const char *array, int64_t *value)
{
    const int row = text_find(row_names, array);
    const struct track *track = parser->track;
    int64_t index = 0;
    size_t position;
    if (!expect(parser, "["))
        return false;
    const char *start = parser->next;
    if (!take_inner(parser, &index) || !expect(parser, "]"))
        return false;
    if (row == ROW_SUM && index == track->first - 1) {
        position = BEFORE_FIRST;
    } else if (!track_locate(track, index, &position)) {
        track_refuse_index(track, index, parser->error);
        if (row == ROW_SUM)
            error_set(parser->error,
                      "index %" PRId64 " is out of range: sum[] goes from %" PRId64 " to %" PRId64,
                      index, track->first - 1, track_index(track, track->length - 1));
        return blame(parser, start);
    }
    if (row == ROW_SUM && !track_check_total(track, position, parser->error))
        return blame(parser, start);
    *value = row < 0 ? track->values[position] : track_cell(track, (enum prefix_row)row, position);
    return true;
}

static bool take_call(struct parser *parser, enum function function, int64_t *value)
{
    if (!expect(parser, "(") || !take_inner(parser, value))
        return false;
    if (function == FUNCTION_ABS && *value < 0)
        *value = -*value;
    while (function != FUNCTION_ABS && take(parser, ",")) {
        int64_t other = 0;
        if (!take_inner(parser, &other))
            return false;
        if (function == FUNCTION_MAX ? other > *value : other < *value)
            *value = other;
    }
    return expect(parser, ")");
}

static bool take_operand(struct parser *parser, int64_t *value)
{
    char token[TOKEN_SIZE];
    if (text_is_digit(*parser->next))
        return take_number(parser, value);
    if (take(parser, "("))
        return take_inner(parser, value) && expect(parser, ")");
    const char *name = copy_token(parser->next, measure_token(parser->next), token);
    const int function = text_find(function_names, name);
    if (function < 0 && !is_array(name))
        return refuse(parser, "a number");
    take(parser, name);
    return function < 0 ? take_cell(parser, name, value)
                        : take_call(parser, (enum function)function, value);
}

static bool take_sum(struct parser *parser, int64_t *value)
{
    *value = 0;
    const char *start = parser->next;
    int sign = take_sign(parser);
    do {
        int64_t term = 0;
        bool is_negative = sign < 0;
        while ((sign = take_sign(parser)) != 0)
            is_negative ^= sign < 0;
        if (!take_operand(parser, &term))
            return false;
        if (__builtin_add_overflow(*value, is_negative ? -term : term, value) ||
            *value == INT64_MIN)
            return refuse_size(parser, "sum", start);
        start = parser->next;
    } while ((sign = take_sign(parser)) != 0);
    return true;
}

/* NOLINTEND(misc-no-recursion) */

bool expression_reads(const char *text, enum prefix_row row)
{
    return strchr(text, '[') && text_contains(text, row_names[row]);
}

enum expression_need expression_need(const char *text)
{
    if (expression_reads(text, ROW_RIGHT) || expression_reads(text, ROW_LEFT))
        return EXPRESSION_NEEDS_SUMS;
    return strchr(text, '[') ? EXPRESSION_NEEDS_VALUES : EXPRESSION_NEEDS_NOTHING;
}

bool expression_evaluate(const char *text, const struct track *track, int64_t *value,
                         struct error *error)
{
    struct parser parser = {text, text_skip_blanks(text), track, .error = error};
    if (!take_sum(&parser, value))
        return false;
    for (const char *sign = parser.next; take(&parser, "="); sign = parser.next) {
        int64_t other = 0;
        if (!take_sum(&parser, &other))
            return false;
        if (other != *value) {
            error_set(error,
                      "the two sides differ: %" PRId64 " on the left, %" PRId64 " on the right",
                      *value, other);
            error_hint(error, "here = only compares; 'set INDEX VALUE' changes a value");
            return blame(&parser, sign);
        }
    }
    return *parser.next == '\0' || refuse(&parser, "+ or -");
}
