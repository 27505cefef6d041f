/* Pictures of the array with a route and its costs, as text. The track must be summed. */
#ifndef VIEWS_PLOT_PICTURE_H
#define VIEWS_PLOT_PICTURE_H

#include "views/view.h"

/* With `hides_costs` it asks: only the ends of the route are marked. O(steps). */
void picture_plot(struct sink *sink, const struct track *track, struct query route,
                  bool hides_costs);

/* The whole array and nothing else: no route, no costs, and no arrows that would give them away.
 * A screen that is too narrow to write each value under its bar gets a table of them instead. */
void picture_bare(struct sink *sink, const struct track *track);

/* The part of the array around where the walk stands, and its last step in words. O(1). */
void picture_print_walk(struct sink *sink, const struct track *track, const struct walk *walk);

#endif
