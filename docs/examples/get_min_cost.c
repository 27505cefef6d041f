/* getMinCost on prefixwalk's engine: the server model prices the steps, the engine sums them, and
 * each query is one subtraction. A cost is at most the span of the capacities, so it fits an int.
 */
#include "get_min_cost.h"

#include <stdlib.h>

#include "models/model.h"

int *getMinCost(int capacity_count, int *capacity, int fromServer_count, int *fromServer,
                int toServer_count, int *toServer, int *result_count)
{
    int64_t *values = calloc((size_t)capacity_count, sizeof *values);
    int *costs = calloc((size_t)fromServer_count, sizeof *costs);
    struct track track = {&server_model, values, .length = (size_t)capacity_count};
    struct prefix_table table = {0};
    struct error error;

    for (int i = 0; values && i < capacity_count; i++)
        values[i] = capacity[i];
    const bool summed = values && costs && track_sum(&track, &table, &error);
    *result_count = summed && fromServer_count == toServer_count ? fromServer_count : 0;
    for (int i = 0; i < *result_count; i++)
        costs[i] = (int)prefix_cost(&table, (size_t)fromServer[i], (size_t)toServer[i]);

    prefix_free(&table);
    free(values);
    return costs;
}
