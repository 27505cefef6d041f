/* `plot` and `walk`: the array with a route and its costs. The track must be summed. */
#ifndef VIEWS_PLOT_PICTURE_H
#define VIEWS_PLOT_PICTURE_H

#include "views/view.h"

/* As text; or as a figure, if the sink is a file whose name ends in .svg. */
bool picture_plot(struct sink *sink, const struct track *track, struct query route,
                  struct error *error);

/* The whole array and nothing else: no route, no costs, and no arrows that would give them away. */
bool picture_bare(struct sink *sink, const struct track *track, struct error *error);

/* The part of the array around where the walk stands, and its last step in words. O(1). */
bool picture_walk(struct sink *sink, const struct track *track, const struct walk *walk,
                  struct error *error);

#endif
