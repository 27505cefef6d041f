/* A route of the user's own, through any stops. A leg is one move where the model allows that, and
 * else a straight walk. A zeroed trip has no stops. */
#ifndef MODELS_TRIP_H
#define MODELS_TRIP_H

#include "models/model.h"

struct stop {
    size_t position;
    size_t moves; /* that lead here from the first stop */
    int64_t cost; /* of those moves */
};

struct trip {
    struct stop *stops; /* owned */
    size_t count;
    size_t capacity;
};

struct move {
    size_t from, to;
    int64_t cost;
    int64_t total; /* up to `to` */
};

/* Goes on to `position` of a summed track. Fails if the total would pass 2^63 - 1. O(1). */
bool trip_add(struct trip *trip, const struct track *track, size_t position, struct error *error);

/* The last stop; a zeroed one if there is none. */
static inline struct stop trip_end(const struct trip *trip)
{
    return trip->count > 0 ? trip->stops[trip->count - 1] : (struct stop){0};
}

/* One of the trip_end(trip).moves moves. O(log stops). */
struct move trip_move(const struct trip *trip, const struct track *track, size_t index);

void trip_free(struct trip *trip);

#endif
