/* Tells the rows that sum a table up, or say where it came from, from those of its body. */
#include <string.h>

#include "base/text.h"
#include "formats/csv/table.h"
#include "formats/csv/title.h"

/* How a row starts; a bit each. */
enum { STARTS_EMPTY = 1, STARTS_NUMBER = 2, STARTS_WORD = 4, STARTS_CAPTION = 8 };

/* How well a cell of the row starts with one of the labels. */
static enum title_match match_label(const struct row *row, const char *const *labels)
{
    enum title_match best = TITLE_OTHER;
    for (size_t i = 0; i < row->extent; i++) {
        const char *cell = row_cell(row, i);
        for (const char *const *label = labels; *label && text_is_letter(*cell); label++)
            if (text_lower(*cell) == **label && text_starts_with(cell, *label) &&
                title_match(cell, *label) > best)
                best = title_match(cell, *label);
    }
    return best;
}

/* Whether a value is the sum of those above it, but for what rounding has changed. */
static bool is_sum(const struct body *body, int64_t value)
{
    const uint64_t slack = body->values->rounded / 2;
    return body->values->list.count > 1 && body->sum + slack - (uint64_t)value <= 2 * slack;
}

static unsigned start_of(const struct row *row)
{
    const char *cell = row_cell(row, 0);
    if (!text_is_letter(*cell) && !(*cell & 0x80))
        return *cell ? STARTS_NUMBER : STARTS_EMPTY;
    return strchr(cell, ':') ? STARTS_CAPTION : STARTS_WORD;
}

bool footer_is_total(const struct body *body, const struct row *row, int64_t value)
{
    static const char *const labels[] = {"total", "totals", "grand total", "sum", NULL};
    return is_sum(body, value) && match_label(row, labels) >= TITLE_WITH_UNIT;
}

bool footer_starts_anew(const struct body *body, const struct row *row)
{
    return body->starts != 0 && !(body->starts & start_of(row));
}

uint64_t footer_reach(const struct body *body, const struct row *row, int64_t value)
{
    static const char *const labels[] = {
        "total",  "totals",  "grand total", "subtotal",  "sum",     "average",
        "avg",    "mean",    "median",      "minimum",   "maximum", "highest",
        "lowest", "std dev", "count",       "number of", "source",  NULL};
    static const char *const names[] = {"min", "max", NULL}; /* of people, too */
    const size_t count = body->values->list.count;
    const unsigned start = start_of(row);
    const enum title_match label = match_label(row, labels);
    const bool is_extreme = count > 1 && (value == body->lowest || value == body->highest);
    const bool is_subtotal = text_ends_with(row_cell(row, 0), " total"); /* as Excel writes it */
    if (label >= TITLE_WITH_UNIT || is_subtotal ||
        (is_extreme && match_label(row, names) >= TITLE_WITH_UNIT))
        return UINT64_MAX;
    const bool is_total = value != 0 && is_sum(body, value);
    if (!footer_starts_anew(body, row)) /* among few rows, a sum may well be chance */
        return label != TITLE_OTHER ||
               (is_total && (row->filled == 1 || (start == STARTS_WORD && count > 2)));
    const bool is_mean = body->sum + count / 2 - (uint64_t)value * count < count;
    const bool were_alike =
        count > 1 && (body->starts == STARTS_NUMBER || body->starts == STARTS_WORD);
    const bool is_unlike = were_alike && (start == STARTS_EMPTY ? is_mean : start != STARTS_NUMBER);
    return label != TITLE_OTHER || is_total || is_unlike ? LONGEST_FOOTER : 0;
}

void footer_add_to_body(struct body *body, const struct row *row, int64_t value)
{
    if (body->starts == 0 || value < body->lowest)
        body->lowest = value;
    if (body->starts == 0 || value > body->highest)
        body->highest = value;
    body->sum += (uint64_t)value;
    body->starts |= start_of(row);
}
