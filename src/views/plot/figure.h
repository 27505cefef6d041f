/* A scene as an SVG figure for a slide. Its size is bounded, however long the array is. */
#ifndef VIEWS_PLOT_FIGURE_H
#define VIEWS_PLOT_FIGURE_H

#include "views/plot/scene.h"

/* Frames the scene's route, and draws it. O(count). */
void figure_print(struct scene *scene);

#endif
