/* The values of a case as they are gathered, from a scanner or from a table. */
#include <inttypes.h>
#include <string.h>

#include "formats/parse.h"
#include "io/sink.h"

static bool check_limit(size_t count, const struct source *source, struct error *error)
{
    return count <= LENGTH_LIMIT ||
           FAIL_AT(error, source, source->line, "too many values: the limit is 10^8");
}

bool values_add(struct values *values, int64_t value, const struct source *source,
                struct error *error)
{
    return check_limit(values->list.count + 1, source, error) &&
           numbers_append(&values->list, &value, 1, error);
}

static void scale_token(struct values *values, struct token *token)
{
    if (token->kind == TOKEN_NUMBER)
        digits_format(token->value, token->text);
    else if (strlen(token->text) == sizeof token->text - 1) /* the rest of it was not kept */
        return;
    const enum number_status status =
        number_scale(token->text, values->scale, &token->value, &values->rounded);
    token->kind = status == NUMBER_OK ? TOKEN_NUMBER : TOKEN_WORD;
    token->status = status == NUMBER_NONE ? token->status : status;
    token->has_nul = false;
}

static size_t past_digits(struct source *source, size_t ahead)
{
    while (ahead < LEXEME_LIMIT && lexeme_is_digit(source, ahead))
        ahead++;
    return ahead;
}

/* How far ahead a comma at `ahead` and the digits after it end, if it joins two numbers and no
 * more, as in 71,5. Otherwise 0. */
static size_t past_lone_comma(struct source *source, size_t ahead)
{
    if (source_peek(source, ahead) != ',' || !lexeme_is_digit(source, ahead + 1))
        return 0;
    const size_t end = past_digits(source, ahead + 1);
    const int after = source_peek(source, end);
    const bool goes_on = after == ',' && !text_is_letter((char)source_peek(source, end + 1)) &&
                         source_peek(source, end + 1) > ' ';
    return after == '.' || goes_on ? 0 : end;
}

static bool refuse_comma(const struct scanner *scanner, struct error *error)
{
    error_set(error,
              "a comma between digits is ambiguous here: it may or may not be a decimal mark");
    error_hint(error, "put a blank after a comma that parts two values; write decimals with a "
                      "point, which 'load' takes with scale=");
    return scanner_blame(scanner, error);
}

static bool refuse_blank(const struct scanner *scanner, struct error *error)
{
    error_set(error, "a blank between numbers is ambiguous here: they may be one value or two");
    error_hint(error, "write one value in digits alone, and put a comma between two");
    return scanner_blame(scanner, error);
}

static bool has_gaps(const struct token *token, enum gap one, enum gap other)
{
    return (token->gap == one && token->gap_before == other) ||
           (token->gap == other && token->gap_before == one);
}

/* Where two kinds of separator meet, the lesser may belong to the number: 71,5 68,2 and 1 200, 950.
 */
static bool check_gaps(const struct scanner *scanner, struct error *error)
{
    const struct token *token = &scanner->token;
    if (has_gaps(token, GAP_COMMA, GAP_BLANK) || has_gaps(token, GAP_COMMA, GAP_GROUP) ||
        has_gaps(token, GAP_COMMA, GAP_SEMICOLON))
        return refuse_comma(scanner, error);
    if (has_gaps(token, GAP_GROUP, GAP_WIDE_COMMA) || has_gaps(token, GAP_GROUP, GAP_SEMICOLON))
        return refuse_blank(scanner, error);
    return true;
}

static bool take(struct values *values, struct scanner *scanner, size_t *count, struct error *error)
{
    struct token *token = &scanner->token;
    struct source *source = scanner->source;
    if (values->scale > 0 && !values->in_run && token->kind == TOKEN_NUMBER &&
        !scanner->in_object && past_lone_comma(source, 0) > 0)
        return refuse_comma(scanner, error);
    values->in_run = values->scale > 0 && token_is_numeric(token) &&
                     source_peek(source, 0) == ',' && source_peek(source, 1) > ' ';
    if (values->scale > 0 && token_is_numeric(token) && token->status != NUMBER_OCTAL)
        scale_token(values, token);
    *count = token->kind == TOKEN_NUMBER;
    return *count == 0 ||
           (check_gaps(scanner, error) && values_add(values, token->value, source, error));
}

/* The lane would not notice 1 000 2 000 or 71,5, 68,2; but such a list shows it from the start. */
bool values_begin(struct values *values, struct scanner *scanner, size_t *count,
                  struct error *error)
{
    struct source *source = scanner->source;
    const struct token *token = &scanner->token;
    if (token->kind == TOKEN_NUMBER) {
        const size_t next = source_blank_size(source, 0);
        const size_t end = scanner->depth == 0 ? past_lone_comma(source, 0) : 0;
        if (next > 0 && source_peek(source, next) == '0' && lexeme_is_group(source, next) &&
            token->value < 100 && scanner->number_end - token->offset == digits_width(token->value))
            return refuse_blank(scanner, error);
        if (end > 0 && source_peek(source, end) == ',' &&
            past_lone_comma(source, past_digits(source, end + 2)) > 0)
            return refuse_comma(scanner, error);
    }
    return take(values, scanner, count, error);
}

bool values_read(struct values *values, struct scanner *scanner, size_t most, bool on_line,
                 size_t *count, struct error *error)
{
    struct numbers *list = &values->list;
    if (values->scale > 0)
        return scanner_next_number(scanner, error) && take(values, scanner, count, error);
    if (!numbers_reserve(list, list->count + 1, error))
        return false;
    const size_t room = size_min(most, list->capacity - list->count);
    if (!(on_line ? scanner_numbers_on_line : scanner_numbers)(scanner, list->items + list->count,
                                                               room, count, error))
        return false;
    list->count += *count;
    return (*count == 0 || scanner->token.gap == GAP_NONE || check_gaps(scanner, error)) &&
           check_limit(list->count, scanner->source, error);
}

bool values_refuse(const struct values *values, const struct scanner *scanner, const char *expected,
                   struct error *error)
{
    const struct token *token = &scanner->token;
    scanner_refuse(scanner, expected, error);
    /* Outside a table a comma is never a decimal mark. */
    if (token->kind == TOKEN_WORD &&
        (token->status != NUMBER_AMBIGUOUS || strchr(token->text, '.')))
        number_advise(token->status, token->text, values->scale, error);
    return false;
}
