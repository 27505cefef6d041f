/* `build`: how the cells of a prefix row are filled. The track must be summed. Always text. */
#ifndef VIEWS_BUILDING_H
#define VIEWS_BUILDING_H

#include "views/view.h"

/* How the model arrives at the cost of a step to a neighbour. */
struct step_working building_step(const struct track *track, size_t from, size_t to);

/* Writes "right[4] = right[3] + max(0, a[3] - a[4]) = 2 + 3 = 5", which `print` takes. If the
 * step has a reason, that follows as a comment. */
void building_formula(const struct track *track, bool is_left, size_t position, char *into,
                      size_t size);

/* One sentence on what a row holds. Needs no sums. */
void building_print_meaning(struct sink *sink, const struct track *track, bool is_left);

/* The formula of each cell. */
void building_print_row(const struct view *view, const struct track *track, bool is_left);

/* The row filled as far as `position`, with the loop that does it. O(1). */
void building_print_cell(struct sink *sink, const struct track *track, bool is_left,
                         size_t position);

/* The values under their indexes, or just those of `route`, or none if they are many. Needs no
 * sums. */
void building_print_values(struct sink *sink, const struct track *track, struct query route);

#endif
