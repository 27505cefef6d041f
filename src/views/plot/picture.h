/* `plot` and `walk` as text: the array with a route and its costs. The track must be summed. */
#ifndef VIEWS_PLOT_PICTURE_H
#define VIEWS_PLOT_PICTURE_H

#include "views/view.h"

/* With `hides_costs` it asks: only the ends of the route are marked. O(steps). */
bool picture_plot(struct sink *sink, const struct track *track, struct query route,
                  bool hides_costs, struct error *error);

/* The whole array and nothing else: no route, no costs, and no arrows that would give them away. */
bool picture_bare(struct sink *sink, const struct track *track, struct error *error);

/* The part of the array around where the walk stands, and its last step in words. O(1). */
bool picture_walk(struct sink *sink, const struct track *track, const struct walk *walk,
                  struct error *error);

#endif
