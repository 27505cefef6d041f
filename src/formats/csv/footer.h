/* Which rows of a table hold no value of their own. A row is a footer
 *
 *   - by its label, such as Total or Average, wherever it stands;
 *   - by standing at the end with a label unlike all those above, such as none; or
 *   - by being the last under a header, and the sum of four or more values that are not 0.
 *
 * Nothing else is. */
#ifndef FORMATS_FOOTER_H
#define FORMATS_FOOTER_H

#include "formats/csv/column.h"
#include "formats/csv/label.h"

/* A row, and how many rows of the table come before it. */
struct row_place {
    uint64_t line;
    uint64_t rank;
};

/* What the rules need to know of the rows so far. */
struct footer_watch {
    const struct table_column *column; /* borrowed */
    const struct values *values;       /* borrowed */
    struct label_filter filter;
    uint64_t sum; /* which may wrap round */
    int64_t lowest, highest;
    size_t nonzero;

    enum label_kind usual;   /* the kind of the first row's label */
    size_t alike, unlike;    /* rows with that kind of label, and with another */
    bool is_mixed;           /* an alike row has followed an unlike one */
    struct row_place change; /* the first unlike row */
    struct row_place last;
};

enum footer_verdict { FOOTER_NONE, FOOTER_LIKELY, FOOTER_TRUE_TOTAL };

void footer_start(struct footer_watch *watch, const struct table_column *column,
                  const struct values *values);

/* The kind of a row's label, which is its first cell other than the value. */
enum label_kind footer_label_kind(const struct footer_watch *watch, const struct table_row *row);

/* The first rule, for a row that has not been noted yet. A true total is labelled as one, and is
 * the sum of the values above it. */
enum footer_verdict footer_by_label(const struct footer_watch *watch, const struct table_row *row,
                                    int64_t value);

/* The other two rules, once all rows have been noted. The line is 0 if there is no footer. */
struct row_place footer_at_end(const struct footer_watch *watch);

/* Whether a row differs so from those noted that it is fair to offer to drop it. */
bool footer_may_hold(const struct footer_watch *watch, const struct table_row *row);

/* Takes note of a row whose value is kept. */
static inline void footer_note(struct footer_watch *watch, struct row_place place,
                               enum label_kind kind, int64_t value)
{
    if (watch->alike == 0)
        watch->usual = kind;
    if (kind == watch->usual) {
        watch->alike++;
        watch->is_mixed = watch->unlike > 0;
    } else if (watch->unlike++ == 0) {
        watch->change = place;
    }
    watch->last = place;
    watch->sum += (uint64_t)value;
    watch->nonzero += value != 0;
    watch->lowest = value < watch->lowest ? value : watch->lowest;
    watch->highest = value > watch->highest ? value : watch->highest;
}

#endif
