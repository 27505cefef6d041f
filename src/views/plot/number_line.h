/* A scene as a number line, with an arrow from each position to its cheap neighbour. */
#ifndef VIEWS_PLOT_NUMBER_LINE_H
#define VIEWS_PLOT_NUMBER_LINE_H

#include "views/plot/scene.h"

/* The screen columns that each position needs for its labels. */
size_t number_line_pitch(const struct scene *scene);

/* Returns false, having printed nothing, if the labels do not all fit. */
bool number_line_print(struct scene *scene);

#endif
