/* The picture of the array on a slide: the terrain with its falls, or the servers on a line with
 * their moves; and under it the indexes and the values. */
#ifndef VIEWS_PLOT_LANDSCAPE_H
#define VIEWS_PLOT_LANDSCAPE_H

#include "views/plot/slide.h"

/* Places the scene's cells and chooses the font of their labels. Afterwards the values, or the
 * indexes if the values do not fit, are the slide's last row. */
void landscape_draw(struct slide *slide);

/* A row with the cost of each step taken, under the place where it arrives. Left out on a line,
 * which has the costs on its moves. */
void landscape_draw_costs(struct slide *slide);

#endif
