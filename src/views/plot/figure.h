/* `plot`, `explain` and `prefix` as SVG figures for a slide. The track must be summed. Each takes
 * O(steps), and its size is bounded however long the array is. */
#ifndef VIEWS_PLOT_FIGURE_H
#define VIEWS_PLOT_FIGURE_H

#include "io/sink.h"
#include "models/track.h"

/* The route and its costs. With `hides_costs` it asks for the total instead. */
void figure_plot(struct sink *sink, const struct track *track, struct query route,
                 bool hides_costs);

/* The route over the row that answers it: the two readings, what cancels, and the subtraction. */
void figure_explain(struct sink *sink, const struct track *track, struct query route);

/* Both rows, around the positions between the two ends of `range`. */
void figure_prefix(struct sink *sink, const struct track *track, struct query range);

#endif
