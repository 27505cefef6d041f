/* `path`: a route's steps, each with its cost and the running total. */
#ifndef VIEWS_STEPS_H
#define VIEWS_STEPS_H

#include "views/view.h"

enum { SUBTRACTION_SIZE = 128 };

/* The track must be summed. `spare` screen lines are left free when the table is shortened. */
void steps_print(const struct view *view, const struct track *track, struct query route,
                 size_t spare);

/* Writes "right[7] - right[1] = 10 - 0" and returns `into`. */
const char *steps_subtraction(const struct track *track, struct query route,
                              char into[SUBTRACTION_SIZE]);

#endif
