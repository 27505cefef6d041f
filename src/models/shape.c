#include "models/shape.h"

const char *const shape_names[] = {"random", "ascending", "descending", "sawtooth",
                                   "flat",   "mountain",  NULL};

/* top * part / whole, without the product that would overflow. */
static int64_t fraction_of(int64_t top, size_t part, size_t whole)
{
    if (whole == 0)
        return top;
    return top / (int64_t)whole * (int64_t)part +
           top % (int64_t)whole * (int64_t)part / (int64_t)whole;
}

int64_t shape_level(enum shape shape, size_t index, size_t count, int64_t top,
                    struct random *random)
{
    const size_t last = count - 1;
    switch (shape) {
    case SHAPE_RANDOM:
        return random_between(random, 0, top);
    case SHAPE_ASCENDING:
        return fraction_of(top, index, last);
    case SHAPE_DESCENDING:
        return fraction_of(top, last - index, last);
    case SHAPE_SAWTOOTH:
        return index % 2 == 0 ? top : 0;
    case SHAPE_MOUNTAIN:
        return fraction_of(top, size_min(index, last - index), last / 2);
    default:
        return top;
    }
}
