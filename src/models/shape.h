/* The outlines that `generate` draws. Each model decides what it is that rises and falls. */
#ifndef MODELS_SHAPE_H
#define MODELS_SHAPE_H

#include "base/numbers.h"

enum shape {
    SHAPE_RANDOM,
    SHAPE_ASCENDING,
    SHAPE_DESCENDING,
    SHAPE_SAWTOOTH,
    SHAPE_FLAT,
    SHAPE_MOUNTAIN,
    SHAPE_COUNT,
};
extern const char *const shape_names[];

/* The outline's level, from 0 to `top`, at point `index` of `count` <= 10^8. */
int64_t shape_level(enum shape shape, size_t index, size_t count, int64_t top,
                    struct random *random);

#endif
