/* The mistakes that can be made with prefix sums under any model. */
#ifndef MODELS_MISTAKES_H
#define MODELS_MISTAKES_H

#include "models/model.h"

/* Ends with a NULL cause. */
extern const struct mistake common_mistakes[];

#endif
