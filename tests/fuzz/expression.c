/* The parser of formulas and claims, given no more of an array than it asks for. An error must
 * point into the text. A value must stay the same when it is read again inside a larger formula,
 * and a claim's verdict when a condition is added that always holds. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "fuzz.h"
#include "models/model.h"
#include "syntax/claim.h"
#include "syntax/evaluation.h"
#include "syntax/expression.h"

static void check_error(const char *text, const struct error *error)
{
    if (error->column == 0 || error->column > strlen(text) + 1 || error->message[0] == '\0')
        abort();
}

static void check_value(const char *text, struct formula *formula, const struct track *track)
{
    struct error error;
    int64_t value = 0;
    if (!evaluation_value(formula, track, &value, &error)) {
        check_error(text, &error);
        return;
    }
    struct buffer longer = {0};
    char start[64];
    int64_t again = 0;
    snprintf(start, sizeof start, "-(%" PRId64 ") = 0 - %" PRId64 " = ", -value, -value);
    buffer_append_text(&longer, start);
    buffer_append_text(&longer, text);
    if (!expression_evaluate(buffer_text(&longer), track, &again, &error) || again != value)
        abort();
    buffer_free(&longer);
}

static void check_verdict(const char *text, struct formula *claim, const struct track *track)
{
    struct claim_result result = {0};
    struct claim_result again = {0};
    struct error error;
    if (!claim_test(claim, track, &result, &error)) {
        const bool has_no_case = result.cases == 0 && error.column == 0;
        if (!has_no_case)
            check_error(text, &error);
        return;
    }
    uint64_t cases = 1;
    for (size_t i = 0; i < formula_letter_count(claim); i++)
        cases *= track->length;
    if (!result.is_wrong && result.cases + result.outside + result.unmet != cases)
        abort();
    struct buffer longer = {0};
    struct formula other;
    buffer_append_text(&longer, text);
    buffer_append_text(&longer, " if 0 < 1");
    if (!formula_parse(&other, buffer_text(&longer), GRAMMAR_CLAIM, &error) ||
        !claim_test(&other, track, &again, &error))
        abort();
    if (again.cases != result.cases || strcmp(again.comparison, result.comparison) != 0)
        abort();
    formula_free(&other);
    buffer_free(&longer);
}

static void check(const char *text, enum grammar grammar, const struct model *model)
{
    static const int64_t values[] = {-VALUE_LIMIT, 1, 2, 4, 7, VALUE_LIMIT};
    struct track track = {model, values, COUNT_OF(values), .first = 1};
    struct prefix_table table = {0};
    struct prefix_table totals = {0};
    struct formula formula;
    struct error error;
    if (!formula_parse(&formula, text, grammar, &error)) {
        check_error(text, &error);
        formula_free(&formula);
        return;
    }
    if (formula_needs_sums(&formula) && !track_sum(&track, &table, &error))
        abort();
    if (formula.reads_row[ROW_SUM] && !track_total(&track, &totals, &error))
        abort();
    if (!formula.reads_array)
        track = (struct track){0};
    (grammar == GRAMMAR_CLAIM ? check_verdict : check_value)(text, &formula, &track);
    formula_free(&formula);
    prefix_free(&table);
    prefix_free(&totals);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size); /* just as long, for the sanitizer's sake */
    if (!text)
        abort();
    for (enum grammar grammar = GRAMMAR_REPLY; grammar <= GRAMMAR_CLAIM; grammar++)
        check(text, grammar, models[size % MODEL_COUNT]);
    formula_claims_word(text);
    free(text);
    return 0;
}
