/* The rows of labels around every picture in text, and the ways to draw one. */
#ifndef VIEWS_PLOT_LABELS_H
#define VIEWS_PLOT_LABELS_H

#include "views/plot/scene.h"

/* The @ above where one stands, if this is a walk. */
void labels_print_walker(const struct scene *scene);

/* The row of indexes. If they do not all fit, `axis` gets marks for those that are shown. */
void labels_draw_indexes(const struct scene *scene, struct strip *row, struct strip *axis);

/* The row of values. False if they do not all fit. */
bool labels_draw_values(const struct scene *scene, struct strip *row);

/* The row of costs: in digits if they fit, and else as bars, with a note. */
void labels_draw_costs(struct scene *scene, struct strip *row);

/* Bars of the values, with the falls between them; or bars of the gaps, with an arrow to each
 * position's cheap neighbour. Where a cell holds many, both the lowest and the highest show.
 * O(scene->count). */
void chart_print(struct scene *scene);

/* A number line, with an arrow from each position to its cheap neighbour. Returns false, having
 * printed nothing, if there is no room for each position's labels. */
bool number_line_print(struct scene *scene);

#endif
