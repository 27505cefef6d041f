/* A scene as a bar chart. */
#ifndef VIEWS_PLOT_CHART_H
#define VIEWS_PLOT_CHART_H

#include "views/plot/scene.h"

/* Bars of the values, with the falls between them; or bars of the gap before each value, with an
 * arrow to each position's cheap neighbour. Where a cell holds many, both the lowest and the
 * highest show. O(scene->count). */
void chart_print(struct scene *scene, bool of_gaps);

#endif
