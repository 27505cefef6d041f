/* Applying a delta, and turning it round. */
#include <string.h>

#include "base/memory.h"
#include "workspace/array.h"

static const enum delta_kind reverses[] = {
    [DELTA_SET] = DELTA_SET,
    [DELTA_INSERT] = DELTA_REMOVE,
    [DELTA_REMOVE] = DELTA_INSERT,
    [DELTA_ADD_QUERY] = DELTA_DROP_QUERY,
    [DELTA_DROP_QUERY] = DELTA_ADD_QUERY,
    [DELTA_QUERIES] = DELTA_QUERIES,
};

static bool prepare_removal(struct delta *delta, const struct queries *queries, struct error *error)
{
    for (size_t i = 0; i < queries->count; i++) {
        struct query query = queries->items[i];
        delta->dropped_count += !delta_follow(delta, &query);
    }
    delta->dropped = memory_allocate(delta->dropped_count, sizeof *delta->dropped, error);
    return delta->dropped != NULL;
}

bool delta_prepare(struct delta *delta, struct problem_case *data, struct error *error)
{
    switch (delta->kind) {
    case DELTA_INSERT:
        if (data->values.count == LENGTH_LIMIT)
            return FAIL(error, "there is no room for another value: the limit is 10^8");
        return numbers_reserve(&data->values, data->values.count + 1, error);
    case DELTA_REMOVE:
        return prepare_removal(delta, &data->queries, error);
    case DELTA_ADD_QUERY:
        return queries_reserve(&data->queries, 1, error);
    default:
        return true;
    }
}

static void insert_value(const struct delta *delta, struct problem_case *data)
{
    int64_t *place = data->values.items + delta->position;
    memmove(place + 1, place, (data->values.count++ - delta->position) * sizeof *place);
    *place = delta->value;

    struct query *queries = data->queries.items;
    size_t dropped = delta->dropped_count;
    data->queries.count += dropped;
    for (size_t rank = data->queries.count; rank-- > 0;) {
        if (dropped > 0 && delta->dropped[dropped - 1].rank == rank) {
            queries[rank] = delta->dropped[--dropped].query;
        } else {
            queries[rank] = queries[rank - dropped];
            delta_follow(delta, &queries[rank]);
        }
    }
}

static void remove_value(struct delta *delta, struct problem_case *data)
{
    int64_t *place = data->values.items + delta->position;
    delta->value = *place;
    memmove(place, place + 1, (--data->values.count - delta->position) * sizeof *place);

    size_t kept = 0;
    for (size_t rank = 0; rank < data->queries.count; rank++) {
        struct query query = data->queries.items[rank];
        if (delta_follow(delta, &query))
            data->queries.items[kept++] = query;
        else
            delta->dropped[rank - kept] = (struct dropped_query){(uint32_t)rank, query};
    }
    data->queries.count = kept;
}

void delta_apply(struct delta *delta, struct problem_case *data)
{
    const struct delta old = *delta;
    switch (delta->kind) {
    case DELTA_SET:
        delta->value = data->values.items[old.position];
        data->values.items[old.position] = old.value;
        break;
    case DELTA_INSERT:
        insert_value(delta, data);
        break;
    case DELTA_REMOVE:
        remove_value(delta, data);
        break;
    case DELTA_ADD_QUERY:
        data->queries.items[data->queries.count++] = old.query;
        break;
    case DELTA_DROP_QUERY:
        data->queries.count--;
        break;
    case DELTA_QUERIES:
        delta->queries = data->queries;
        data->queries = old.queries;
        break;
    }
    delta->kind = reverses[old.kind];
}

bool delta_follow(const struct delta *delta, struct query *query)
{
    const size_t position = delta->position;
    if (delta->kind == DELTA_INSERT)
        *query = query_between(query->from + (query->from >= position),
                               query->to + (query->to >= position));
    if (delta->kind != DELTA_REMOVE)
        return true;
    if (query->from == position || query->to == position)
        return false;
    *query =
        query_between(query->from - (query->from > position), query->to - (query->to > position));
    return true;
}

struct delta delta_reverse(const struct delta *delta)
{
    return (struct delta){reverses[delta->kind], .position = delta->position};
}

size_t delta_bytes(const struct delta *delta)
{
    return delta->queries.count * sizeof *delta->queries.items +
           delta->dropped_count * sizeof *delta->dropped;
}

void delta_free(struct delta *delta)
{
    queries_free(&delta->queries);
    memory_free(delta->dropped);
    *delta = (struct delta){0};
}
