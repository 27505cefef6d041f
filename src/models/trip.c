#include "models/trip.h"

#include "base/memory.h"

bool trip_add(struct trip *trip, const struct track *track, size_t position, struct error *error)
{
    struct stop stop = trip_end(trip);
    const struct query leg = query_between(trip->count > 0 ? stop.position : position, position);
    const int64_t jump = leg.from == leg.to ? -1 : track->model->move_cost(track, leg.from, leg.to);
    const int64_t cost = jump >= 0 ? jump : prefix_cost(track->table, leg.from, leg.to);
    stop.position = position;
    if (__builtin_add_overflow(stop.cost, cost, &stop.cost))
        return FAIL(error, "the total %s passes the limit of 2^63 - 1 here", track->model->cost);
    if (__builtin_add_overflow(stop.moves, jump >= 0 ? 1 : query_steps(leg), &stop.moves))
        return FAIL(error, "the route has too many moves to count");
    struct stop *stops =
        memory_grow(trip->stops, &trip->capacity, trip->count + 1, sizeof *stops, error);
    if (!stops)
        return false;
    trip->stops = stops;
    stops[trip->count++] = stop;
    return true;
}

struct move trip_move(const struct trip *trip, const struct track *track, size_t index)
{
    size_t low = 0;                /* a stop before the move */
    size_t high = trip->count - 1; /* and one after it */
    while (low + 1 < high) {
        const size_t middle = low + (high - low) / 2;
        *(trip->stops[middle].moves <= index ? &low : &high) = middle;
    }
    const struct stop start = trip->stops[low];
    const struct stop end = trip->stops[high];
    if (end.moves == start.moves + 1)
        return (struct move){start.position, end.position, end.cost - start.cost, end.cost};
    const struct query leg = query_between(start.position, end.position);
    const size_t from = query_position(leg, index - start.moves);
    const size_t to = query_position(leg, index - start.moves + 1);
    return (struct move){from, to, prefix_cost(track->table, from, to),
                         start.cost + prefix_cost(track->table, leg.from, to)};
}

void trip_free(struct trip *trip)
{
    memory_free(trip->stops);
    *trip = (struct trip){0};
}
