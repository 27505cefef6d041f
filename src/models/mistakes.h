/* The mistakes that can be made with prefix sums under any model. */
#ifndef MODELS_MISTAKES_H
#define MODELS_MISTAKES_H

#include "models/model.h"

/* Ends with a NULL cause. */
extern const struct mistake common_mistakes[];

/* Its answers are right, only late, so it is in no list and has no `answer`. */
extern const struct mistake walking_mistake;

const struct wording *mistake_wording(const struct mistake *mistake, size_t variant);

/* Whether this mistake answers for a route with other ends. If so, says how far the left and the
 * right end are moved to the right. */
bool mistake_shifts_ends(const struct mistake *mistake, size_t variant, int *low, int *high);

#endif
