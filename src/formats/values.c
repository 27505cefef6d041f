#include "formats/values.h"

#include <inttypes.h>
#include <string.h>

#include "engine/problem.h"
#include "formats/scan/lexeme.h"
#include "io/digits.h"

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

/* Whether the last number and the next are joined by a comma, and to no others: 71,5. */
static bool has_lone_comma(const struct scanner *scanner)
{
    struct source *source = scanner->source;
    if (scanner->token.kind != TOKEN_NUMBER || scanner->in_object || source_peek(source, 0) != ',')
        return false;
    const size_t end = past_digits(source, 1);
    const int after = source_peek(source, end);
    return end > 1 && after != '.' &&
           !(after == ',' && !text_is_letter((char)source_peek(source, end + 1)) &&
             source_peek(source, end + 1) > ' ');
}

void values_warn_of_split(struct scanner *scanner, const struct reader_options *options)
{
    struct source *source = scanner->source;
    bool has_tight_comma = false;
    bool has_loose_comma = false;
    bool has_gap = false;
    bool has_group = false;
    size_t run = 0; /* of tight commas */
    if (scanner->token.kind != TOKEN_NUMBER || scanner->in_object)
        return;
    for (size_t at = 0, next; at < LEXEME_LIMIT && run < 2; at = past_digits(source, next)) {
        const int mark = source_peek(source, at);
        next = source_past_blanks(source, at + (mark == ',' || mark == ';'));
        next += source_peek(source, next) == '-';
        if (!lexeme_is_digit(source, next))
            break;
        const bool is_tight = mark == ',' && next == at + 1;
        run = is_tight ? run + 1 : 0;
        const bool is_group = past_digits(source, next) == next + 3;
        has_tight_comma |= is_tight && !is_group; /* the scanner judges 12,345 */
        has_gap |= !is_tight && mark != ',';
        has_loose_comma |= !is_tight && (mark == ',' || mark == ';');
        has_group |= mark == ' ' && next == at + 1 && is_group;
    }
    if (has_group && has_loose_comma)
        request_warn(options, source, source->line, "if it marks thousands, remove it",
                     "a blank between digits was read as parting two values");
    else if (has_tight_comma && has_gap && run < 2 && options->scale == 0)
        request_warn(options, source, source->line,
                     "if it is a decimal mark, write a point, and 'load' with scale=",
                     "a comma between digits was read as parting two values");
}

bool values_take(struct values *values, struct scanner *scanner, size_t *count, struct error *error)
{
    struct token *token = &scanner->token;
    if (values->scale > 0 && !values->in_run && has_lone_comma(scanner)) {
        error_set(error,
                  "with scale=, the comma after %" PRId64
                  " is ambiguous: it may or may not be a decimal mark",
                  token->value);
        error_hint(error, "write decimals with a point, and put a blank between two numbers");
        return scanner_blame(scanner, error);
    }
    values->in_run = values->scale > 0 && source_peek(scanner->source, 0) == ',' &&
                     source_peek(scanner->source, 1) > ' ';
    if (values->scale > 0 && token_is_numeric(token))
        scale_token(values, token);
    *count = token->kind == TOKEN_NUMBER;
    return *count == 0 || values_add(values, token->value, scanner->source, error);
}

bool values_read(struct values *values, struct scanner *scanner, size_t most, bool on_line,
                 size_t *count, struct error *error)
{
    struct numbers *list = &values->list;
    if (values->scale > 0)
        return scanner_next_number(scanner, error) && values_take(values, scanner, count, error);
    if (!numbers_reserve(list, list->count + 1, error))
        return false;
    const size_t room = size_min(most, list->capacity - list->count);
    if (!(on_line ? scanner_numbers_on_line : scanner_numbers)(scanner, list->items + list->count,
                                                               room, count, error))
        return false;
    list->count += *count;
    return check_limit(list->count, scanner->source, error);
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
