/* An array as plain values. Range sums need no model, so their views speak of indexes and values,
 * and not of columns or servers. */
#ifndef VIEWS_PLAIN_H
#define VIEWS_PLAIN_H

#include "models/model.h"

/* The same values and totals under those words. It is for views only: it has no costs, and its
 * model has no functions. */
struct track plain_track(const struct track *track);

/* How many cells of sum[] are exact, not counting the 0 that it starts with. The track must have
 * its totals. */
size_t plain_exact_cells(const struct track *track);

/* The cell of sum[] that a range's total subtracts: the one before its first value. */
static inline size_t plain_cell_before(struct query range)
{
    return range.from > 0 ? range.from - 1 : BEFORE_FIRST;
}

/* Writes "sum[5] - sum[2] = 24 - 9 = 15" and returns `into`. */
const char *plain_equation(const struct track *track, struct query range, char *into, size_t size);

/* Writes "value by value: 5 + 2 + 8 = 15", without the middle of a long sum, and returns `into`. */
const char *plain_addition(const struct track *track, struct query range, char *into, size_t size);

/* Writes "a[1] to a[2] cancel", or that nothing does, and returns `into`. */
const char *plain_cancelling(const struct track *track, struct query range, char *into,
                             size_t size);

#endif
