/* The expression parser, given no more of an array than it asks for. An error must point into the
 * text, and a value must stay the same when it is read again inside a larger formula. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "fuzz.h"
#include "models/model.h"
#include "syntax/expression.h"

static void check(const char *text, const struct track *track)
{
    struct error error;
    int64_t value = 0;
    if (!expression_evaluate(text, track, &value, &error)) {
        if (error.column == 0 || error.column > strlen(text) + 1 || error.message[0] == '\0')
            abort();
        return;
    }
    struct buffer formula = {0};
    char start[64];
    int64_t again = 0;
    snprintf(start, sizeof start, "-(%" PRId64 ") = 0 - %" PRId64 " = ", -value, -value);
    buffer_append_text(&formula, start);
    buffer_append_text(&formula, text);
    if (!expression_evaluate(buffer_text(&formula), track, &again, &error) || again != value)
        abort();
    buffer_free(&formula);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const int64_t values[] = {-VALUE_LIMIT, 1, 2, 4, 7, VALUE_LIMIT};
    struct track track = {models[size % MODEL_COUNT], values, COUNT_OF(values), .first = 1};
    struct prefix_table table = {0};
    struct prefix_table totals = {0};
    struct error error;
    char *text = strndup((const char *)data, size); /* just as long, for the sanitizer's sake */
    if (!text)
        abort();
    const enum expression_need need = expression_need(text);
    if (need == EXPRESSION_NEEDS_SUMS && !track_sum(&track, &table, &error))
        abort();
    if (expression_reads(text, ROW_SUM) && !track_total(&track, &totals, &error))
        abort();
    check(text, need == EXPRESSION_NEEDS_NOTHING ? NULL : &track);
    prefix_free(&table);
    prefix_free(&totals);
    free(text);
    return 0;
}
