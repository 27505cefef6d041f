/* The mistakes that can be made with prefix sums under any model. */
#ifndef MODELS_MISTAKES_H
#define MODELS_MISTAKES_H

#include "models/model.h"

/* Ends with a NULL cause. */
extern const struct mistake common_mistakes[];

/* Its answers are right, only late, so it is in no list and has no `answer`. */
extern const struct mistake walking_mistake;

#endif
