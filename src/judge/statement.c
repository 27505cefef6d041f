#include "judge/statement.h"

const char *statement_title(const struct layout *layout)
{
    if (layout == &layout_1709b)
        return "Codeforces 1709B";
    return layout == &layout_1922c ? "Codeforces 1922C" : "getMinCost";
}

const char *statement_input(const struct layout *layout)
{
    if (layout == &layout_1709b)
        return "n and m, then the n heights, then the m queries";
    if (layout == &layout_1922c)
        return "the number of test cases, and for each of them n, the n coordinates, m and the m "
               "queries";
    if (layout == &layout_named)
        return "capacity = [...], fromServer = [...] and toServer = [...], a line each";
    return "capacity, fromServer and toServer, each as its length and then its numbers";
}

struct model statement_model(const struct layout *layout)
{
    struct model model = *layout->model;
    if (layout == &layout_1922c) {
        model.position = "city";
        model.positions = "cities";
        model.value = "coordinate";
        model.values = "coordinates";
    }
    return model;
}

int64_t statement_cost(const struct track *track, struct query route)
{
    uint64_t cost = 0;
    for (size_t i = 0; i < query_steps(route); i++)
        cost += (uint64_t)track->model->move_cost(track, query_position(route, i),
                                                  query_position(route, i + 1));
    return (int64_t)cost;
}
