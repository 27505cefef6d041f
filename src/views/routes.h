/* The result of `query all`: every route between two positions, by start and then by end. */
#ifndef VIEWS_ROUTES_H
#define VIEWS_ROUTES_H

#include "views/view.h"

enum { ROUTES_LIMIT = 2000 }; /* positions */

/* As text, a table with the dearest route named under it; else the fields of `query` for each
 * route. The track has its sums, and the range ascends. O(positions^2), in O(positions) memory. */
bool routes_print(const struct view *view, const struct track *track, struct query range,
                  struct error *error);

#endif
