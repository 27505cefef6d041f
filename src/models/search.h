/* A second opinion for `verify`: Dijkstra's search over every legal move, with no prefix sums. */
#ifndef MODELS_SEARCH_H
#define MODELS_SEARCH_H

#include "models/model.h"

/* Fills costs[i] with the cheapest cost from `from` to each position i of a track that fits.
 * O(length^2). */
bool search_from(const struct track *track, size_t from, int64_t *costs, struct error *error);

#endif
