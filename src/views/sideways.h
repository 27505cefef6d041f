/* A table that lies on its side: a column for each position, and a tier for the indexes, the values
 * and each prefix row. The track must have each row that is shown, as far as it is shown. */
#ifndef VIEWS_SIDEWAYS_H
#define VIEWS_SIDEWAYS_H

#include "io/sink.h"
#include "models/model.h"

/* What a table has under its indexes. */
enum {
    LINE_RIGHT = 1 << ROW_RIGHT,
    LINE_LEFT = 1 << ROW_LEFT,
    LINE_SUM = 1 << ROW_SUM,
    LINE_VALUES = LINE_SUM << 1,
};

/* From the top down. A prefix row is the tier TIER_ROWS + row. */
enum tier {
    TIER_INDEXES,
    TIER_VALUES,
    TIER_STEPS, /* those of the one row that is shown */
    TIER_ROWS,
    TIER_OWN = TIER_ROWS + ROW_SUM + 1,
    TIER_COUNT,
};

/* Two signs stand around each number from `low` to `high`; one sign stands in its place. */
struct accent {
    enum tier tier;
    size_t low, high;
    const char *signs;
};

struct sideways {
    struct sink *sink;
    const struct track *track;
    const char *titles[TIER_COUNT]; /* a tier without one is not shown */
    struct accent accents[4];
    size_t unfilled;    /* how many cells the rows lack at their end */
    const int64_t *own; /* a learner's cells */
    size_t margin;      /* for the titles */

    /* The positions that are on the screen, each in `width` columns. */
    size_t begin, end;
    size_t width;
};

/* "right[]", "left[]" and "sum[]". */
extern const char *const sideways_row_titles[];

/* A table with those LINE_… and no positions yet. */
struct sideways sideways_open(struct sink *sink, const struct track *track, unsigned lines);

/* Takes positions `low` to `high`, and as many around them as fit on the screen. False if not even
 * those fit. */
bool sideways_frame(struct sideways *table, size_t low, size_t high);

/* The screen column of a cell's last digit. */
size_t sideways_column(const struct sideways *table, size_t position);

/* Prints a table that has been framed: all of it, which on a page is a real table; or as text,
 * those of the tiers from `first` to `last` that it has. */
void sideways_print(const struct sideways *table);
void sideways_print_tiers(const struct sideways *table, enum tier first, enum tier last);

/* Prints positions `low` to `high` in as many blocks as it takes. Returns false, having printed
 * nothing, if that is more than `most` blocks. */
bool sideways_print_blocks(struct sideways *table, size_t low, size_t high, size_t most);

#endif
