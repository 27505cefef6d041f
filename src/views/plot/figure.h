/* The SVG figures. Each takes O(positions shown), and has a bounded size for any array. The track
 * must have the rows that a figure shows. slide.h says how the sink's width chooses the layout. */
#ifndef VIEWS_PLOT_FIGURE_H
#define VIEWS_PLOT_FIGURE_H

#include "views/view.h"

enum plot_detail {
    PLOT_QUESTION,    /* no costs: it asks for their total */
    PLOT_COSTS,       /* for a learner who has not met the prefix rows */
    PLOT_SUBTRACTION, /* the costs, and the two cells that give their total */
};

/* The array with a route on it. */
void figure_plot(struct sink *sink, const struct track *track, struct query route,
                 enum plot_detail detail);

/* The whole array and nothing that gives a cost away; low, and with no heading, for a worksheet. */
void figure_bare(struct sink *sink, const struct track *track);

/* One frame of a walk: where it stands, the steps so far, and their running total. */
void figure_walk(struct sink *sink, const struct track *track, const struct walk *walk);

/* The route over the row that answers it: the two readings, what cancels, and the subtraction. */
void figure_explain(struct sink *sink, const struct track *track, struct query route);

/* The same for the total of the values in `range`, whose lower end comes first. */
void figure_explain_sum(struct sink *sink, const struct track *track, struct query range);

/* Both rows of costs, around the positions between the two ends of `range`. */
void figure_prefix(struct sink *sink, const struct track *track, struct query range);

/* The same for one row, which may be sum[]. */
void figure_row(struct sink *sink, const struct track *track, enum prefix_row row,
                struct query range);

/* One frame of `build`: the row filled as far as `position`, and how that cell is made. */
void figure_build(struct sink *sink, const struct track *track, enum prefix_row row,
                  size_t position);

#endif
