#include "views/plain.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"

static const struct model plain_words = {
    .position = "index",
    .positions = "indexes",
    .value = "value",
    .values = "values",
    .picture = PICTURE_TERRAIN,
};

struct track plain_track(const struct track *track)
{
    struct track plain = *track;
    plain.model = &plain_words;
    plain.table = NULL;
    return plain;
}

size_t plain_exact_cells(const struct track *track)
{
    return track->totals->length - 1;
}

/* A negative number after a sign goes in brackets. */
static void append_term(char *into, size_t size, char sign, int64_t number)
{
    text_append(into, size, number < 0 ? " %c (%" PRId64 ")" : " %c %" PRId64, sign, number);
}

const char *plain_equation(const struct track *track, struct query range, char *into, size_t size)
{
    snprintf(into, size, "sum[%" PRId64 "] - sum[%" PRId64 "] = %" PRId64,
             track_index(track, range.to), track_index(track, range.from) - 1,
             track_cell(track, ROW_SUM, range.to));
    append_term(into, size, '-', track_cell(track, ROW_SUM, plain_cell_before(range)));
    text_append(into, size, " = %" PRId64, track_range_sum(track, range));
    return into;
}

const char *plain_addition(const struct track *track, struct query range, char *into, size_t size)
{
    enum { MOST_TERMS = 12, AT_EACH_END = 3 };
    const size_t count = query_steps(range) + 1;
    const int64_t *values = track->values + range.from;
    snprintf(into, size, "%s: %" PRId64, count > 1 ? "value by value" : "one value", values[0]);
    for (size_t i = 1; i < count; i++) {
        if (count > MOST_TERMS && i == AT_EACH_END) {
            i = count - AT_EACH_END;
            text_append(into, size, " + (%zu more)", i - AT_EACH_END);
        }
        append_term(into, size, '+', values[i]);
    }
    if (count > 1)
        text_append(into, size, " = %" PRId64, track_range_sum(track, range));
    return into;
}

const char *plain_cancelling(const struct track *track, struct query range, char *into, size_t size)
{
    if (range.from == 0)
        snprintf(into, size, "nothing to cancel");
    else if (range.from == 1)
        snprintf(into, size, "a[%" PRId64 "] cancels", track->first);
    else
        snprintf(into, size, "a[%" PRId64 "] to a[%" PRId64 "] cancel", track->first,
                 track_index(track, range.from) - 1);
    return into;
}
