/* `prefix` and `explain` as text, for routes and for range sums. The track must have the rows that
 * are shown. A range of values has its lower end first. */
#ifndef VIEWS_EXPLANATION_H
#define VIEWS_EXPLANATION_H

#include "models/model.h"
#include "views/view.h"

/* Values, step costs and both rows of costs between the two ends of `range`; also as data. */
void explanation_print_rows(const struct view *view, const struct track *track, struct query range);

/* The same for the values and sum[]. */
void explanation_print_totals(const struct view *view, const struct track *track,
                              struct query range);

/* The row that answers `route`, why subtracting works, and the subtraction. */
void explanation_print_route(const struct view *view, const struct track *track,
                             struct query route);

/* The same for the total of the values in `range`. */
void explanation_print_sum(const struct view *view, const struct track *track, struct query range);

#endif
