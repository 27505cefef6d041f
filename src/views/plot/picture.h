/* Pictures of the array with a route and its costs. The track must be summed. */
#ifndef VIEWS_PLOT_PICTURE_H
#define VIEWS_PLOT_PICTURE_H

#include "views/view.h"

/* With `hides_costs` it asks: only the ends of the route are marked. O(steps). */
void picture_plot(struct sink *sink, const struct track *track, struct query route,
                  bool hides_costs);

/* The whole array and nothing else: no route, no costs, and no arrows that would give them away. */
void picture_bare(struct sink *sink, const struct track *track);

/* The part of the array around where the walk stands, and its last step in words. O(1). */
bool picture_walk(struct sink *sink, const struct track *track, const struct walk *walk,
                  struct error *error);

/* In figure.c: SVG for a slide. Each takes O(steps), and has a bounded size for any array. */

/* The route and its costs. With `hides_costs` it asks for the total instead. */
void figure_plot(struct sink *sink, const struct track *track, struct query route,
                 bool hides_costs);

/* The route over the row that answers it: the two readings, what cancels, and the subtraction. */
void figure_explain(struct sink *sink, const struct track *track, struct query route);

/* Both rows, around the positions between the two ends of `range`. */
void figure_prefix(struct sink *sink, const struct track *track, struct query range);

#endif
