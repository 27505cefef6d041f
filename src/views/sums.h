/* `prefix` and `explain`: the prefix rows themselves. The track must be summed. */
#ifndef VIEWS_SUMS_H
#define VIEWS_SUMS_H

#include "views/view.h"

/* Values, step costs and both rows, for the positions between the two ends of `range`. */
void sums_print(const struct view *view, const struct track *track, struct query range);

/* The row that answers `route`, why subtracting works, and the subtraction. Always text. */
void sums_explain(const struct view *view, const struct track *track, struct query route);

#endif
