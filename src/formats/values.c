#include "formats/values.h"

#include <inttypes.h>
#include <string.h>

#include "engine/problem.h"
#include "io/sink.h"

static bool check_limit(size_t count, const struct source *source, struct error *error)
{
    return count <= LENGTH_LIMIT ||
           FAIL_AT(error, source, source->line, "too many values: the limit is 10^8");
}

bool values_add(struct values *values, const int64_t *added, size_t count,
                const struct source *source, struct error *error)
{
    return check_limit(values->list.count + count, source, error) &&
           numbers_append(&values->list, added, count, error);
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
    error_hint(error,
               "put a blank after a comma that parts two values; write decimals with a point");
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

/* Where two kinds of separator meet, one may be part of a number: 71,5 68,2 and 1 200, 950. */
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
    const bool may_have_decimals = values->scale > 0 && !values->in_run && !scanner->in_object;
    if (may_have_decimals && token->kind == TOKEN_NUMBER && past_lone_comma(source, 0) > 0)
        return refuse_comma(scanner, error);
    values->in_run = values->scale > 0 && token_is_numeric(token) &&
                     source_peek(source, 0) == ',' && source_peek(source, 1) > ' ';
    if (values->scale > 0 && token_is_numeric(token) && token->status != NUMBER_OCTAL)
        scale_token(values, token);
    *count = token->kind == TOKEN_NUMBER;
    values->last_line = *count > 0 ? token->line : values->last_line;
    return *count == 0 ||
           (check_gaps(scanner, error) && values_add(values, &token->value, 1, source, error));
}

/* Whether the number just read and the next look like the halves of one, as in 1 000. */
static bool has_spaced_thousands(struct scanner *scanner)
{
    struct source *source = scanner->source;
    const struct token *token = &scanner->token;
    const size_t next = source_blank_size(source, 0);
    const bool is_short =
        token->value < 100 && scanner->number_end - token->offset == digits_width(token->value);
    return is_short && next > 0 && source_peek(source, next) == '0' &&
           lexeme_is_group(source, next);
}

/* Whether the number just read starts a run such as 71,5, 68,2. */
static bool has_decimal_commas(struct scanner *scanner)
{
    struct source *source = scanner->source;
    const size_t end = scanner->depth == 0 ? past_lone_comma(source, 0) : 0;
    return end > 0 && source_peek(source, end) == ',' &&
           past_lone_comma(source, past_digits(source, end + 2)) > 0;
}

/* The lane would notice neither of those; but such a list shows it from its first number. */
bool values_begin(struct values *values, struct scanner *scanner, size_t *count,
                  struct error *error)
{
    if (scanner->token.kind == TOKEN_NUMBER && has_spaced_thousands(scanner))
        return refuse_blank(scanner, error);
    if (scanner->token.kind == TOKEN_NUMBER && has_decimal_commas(scanner))
        return refuse_comma(scanner, error);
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
    values->last_line = *count > 0 ? scanner->token.line : values->last_line;
    return (*count == 0 || scanner->token.gap == GAP_NONE || check_gaps(scanner, error)) &&
           check_limit(list->count, scanner->source, error);
}

bool values_refuse(const struct values *values, const struct scanner *scanner, const char *expected,
                   struct error *error)
{
    scanner_refuse(scanner, expected, error);
    values_blame_scale(values, scanner->token.status, error);
    return false;
}

void values_blame_scale(const struct values *values, enum number_status status, struct error *error)
{
    if (values->scale > 0 && status == NUMBER_TOO_BIG)
        error_hint(error, "the limit applies after scale=%" PRId64, values->scale);
}

const char *values_preview(const struct numbers *list, char into[VALUES_PREVIEW_SIZE])
{
    enum { WHOLE = 8, FIRST = 4, LAST = 2 };
    *into = '\0';
    for (size_t i = 0; i < list->count; i++) {
        if (i == FIRST && list->count > WHOLE) {
            text_append(into, VALUES_PREVIEW_SIZE, " ...");
            i = list->count - LAST;
        }
        text_append(into, VALUES_PREVIEW_SIZE, "%s%" PRId64, i > 0 ? " " : "", list->items[i]);
    }
    return into;
}
