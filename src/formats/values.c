#include "formats/values.h"

#include <string.h>

#include "engine/queries.h"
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

bool values_take(struct values *values, struct scanner *scanner, size_t *count, struct error *error)
{
    struct token *token = &scanner->token;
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
