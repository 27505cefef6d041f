/* A figure's numbers in sentences, for those who cannot see it. Each function adds a sentence to
 * the description of a slide that has been framed. A long list gives only its two ends. */
#ifndef VIEWS_PLOT_DESCRIPTION_H
#define VIEWS_PLOT_DESCRIPTION_H

#include "views/plot/slide.h"

/* The values in the scene. */
void description_add_values(struct slide *slide);

/* What each step of `route` costs; nothing if it has none. */
void description_add_steps(struct slide *slide, struct query route);

/* The cells of a row in the scene, of which only the first `filled` count. */
void description_add_row(struct slide *slide, enum prefix_row row, size_t filled);

/* A caption as a sentence, with a capital, a full stop, and "to" for an arrow. It may be empty. */
void description_add(struct slide *slide, const char *text);

#endif
