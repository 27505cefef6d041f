/* How the prefix rows are filled, as text, for `build` and the questions. The track must have each
 * row that is shown, as far as it is shown. */
#ifndef VIEWS_BUILDING_H
#define VIEWS_BUILDING_H

#include "models/model.h"
#include "views/view.h"

enum { MEANING_SIZE = 96 };

/* How the model arrives at the cost of a step to a neighbour. */
struct step_working building_step(const struct track *track, size_t from, size_t to);

/* What a cell adds to the cell before it. The first cell of a row of costs adds nothing, and has
 * `low` > `high`. */
struct step_working building_cell_step(const struct track *track, enum prefix_row row,
                                       size_t position);

/* Writes one sentence on how the cell follows from the cell before it, and returns `into`. */
const char *building_word_cell(const struct track *track, enum prefix_row row, size_t position,
                               char *into, size_t size);

/* Writes "right[4] = right[3] + max(0, a[3] - a[4]) = 2 + 3 = 5", which `print` takes. If the
 * step has a reason, that follows as a comment. */
void building_formula(const struct track *track, enum prefix_row row, size_t position, char *into,
                      size_t size);

/* One sentence on what a row holds, written and returned, or printed as a comment. Needs no row. */
const char *building_meaning(const struct track *track, enum prefix_row row,
                             char into[MEANING_SIZE]);
void building_print_meaning(struct sink *sink, const struct track *track, enum prefix_row row);

/* The formula of each cell. `spare` screen lines are left free when the list is shortened. */
void building_print_row(const struct view *view, const struct track *track, enum prefix_row row,
                        size_t spare);

/* The row filled as far as `position`. O(1). */
void building_print_cell(struct sink *sink, const struct track *track, enum prefix_row row,
                         size_t position);

/* A table with those LINE_… of sideways.h, for all of a short array, in as many blocks as it takes.
 * The rows have a ? at `missing`, unless that is 0. */
void building_print_table(struct sink *sink, const struct track *track, unsigned lines,
                          size_t missing);

/* The row around `position`, over a learner's `own` cells for the whole track. Prints nothing if
 * not even that position fits. */
void building_print_beside(struct sink *sink, const struct track *track, enum prefix_row row,
                           const int64_t *own, size_t position);

#endif
