#include "engine/queries.h"

#include <string.h>

#include "base/interrupt.h"
#include "base/memory.h"

bool queries_reserve(struct queries *list, size_t more, struct error *error)
{
    if (more > LENGTH_LIMIT - list->count)
        return FAIL(error, "too many queries to store: the limit is 10^8");
    struct query *grown =
        memory_grow(list->items, &list->capacity, list->count + more, sizeof *grown, error);
    if (grown)
        list->items = grown;
    return grown != NULL;
}

bool queries_append(struct queries *list, const struct query *items, size_t count,
                    struct error *error)
{
    if (count == 0)
        return true;
    if (!queries_reserve(list, count, error))
        return false;
    memcpy(list->items + list->count, items, count * sizeof *items);
    list->count += count;
    return true;
}

bool queries_append_random(struct queries *list, size_t count, size_t length, struct random *random,
                           struct error *error)
{
    for (size_t i = 0; i < count; i++) {
        const size_t from = random_below(random, length);
        const size_t offset = length > 1 ? 1 + random_below(random, length - 1) : 0;
        const struct query query = query_between(from, (from + offset) % length);
        if (!interrupt_check(error) || !queries_append(list, &query, 1, error))
            return false;
    }
    return true;
}

void queries_free(struct queries *list)
{
    memory_free(list->items);
    *list = (struct queries){0};
}
