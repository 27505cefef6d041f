#include "models/search.h"

#include "base/interrupt.h"
#include "base/memory.h"

bool search_from(const struct track *track, size_t from, int64_t *costs, struct error *error)
{
    bool *settled = memory_allocate_zeroed(track->length, sizeof *settled, error);
    if (!settled)
        return false;
    for (size_t i = 0; i < track->length; i++)
        costs[i] = i == from ? 0 : INT64_MAX;
    for (size_t here = from; here != SIZE_MAX && !interrupt_pending();) {
        size_t cheapest = SIZE_MAX;
        settled[here] = true;
        for (size_t there = 0; there < track->length; there++) {
            if (settled[there])
                continue;
            const int64_t move = track->model->move_cost(track, here, there);
            if (move >= 0 && move < costs[there] - costs[here])
                costs[there] = costs[here] + move;
            if (cheapest == SIZE_MAX || costs[there] < costs[cheapest])
                cheapest = there;
        }
        here = cheapest;
    }
    memory_free(settled);
    return interrupt_check(error);
}
