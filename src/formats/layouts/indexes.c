#include "formats/layouts/indexes.h"

#include "base/memory.h"
#include "engine/problem.h"

static struct placed_index place(const struct scanner *scanner, const int64_t *numbers,
                                 size_t count, int64_t value)
{
    size_t at = 0;
    while (numbers[at] != value)
        at++;
    return (struct placed_index){value, scanner_line_before(scanner, count - 1 - at)};
}

bool indexes_add(struct indexes *list, const struct scanner *scanner, const int64_t *numbers,
                 size_t count, struct error *error)
{
    if (list->count + count > LENGTH_LIMIT)
        return FAIL(error, "too many queries to store: the limit is 10^8");
    uint32_t *items =
        memory_grow(list->items, &list->capacity, list->count + count, sizeof *items, error);
    if (!items)
        return false;
    list->items = items;
    items += list->count;
    int64_t lowest = INT64_MAX;
    int64_t highest = INT64_MIN;
    for (size_t i = 0; i < count; i++) {
        items[i] = (uint32_t)numbers[i];
        lowest = numbers[i] < lowest ? numbers[i] : lowest;
        highest = numbers[i] > highest ? numbers[i] : highest;
    }
    if (list->count == 0 || lowest < list->lowest.value)
        list->lowest = place(scanner, numbers, count, lowest);
    if (list->count == 0 || highest > list->highest.value)
        list->highest = place(scanner, numbers, count, highest);
    list->count += count;
    return true;
}

bool indexes_read(struct indexes *list, struct scanner *scanner, uint64_t wanted,
                  struct error *error)
{
    int64_t batch[LANE_BATCH];
    for (size_t count = 1; count > 0 && list->count < wanted;) {
        const uint64_t left = wanted - list->count;
        if (!scanner_numbers(scanner, batch, left < LANE_BATCH ? (size_t)left : LANE_BATCH, &count,
                             error) ||
            (count > 0 && !indexes_add(list, scanner, batch, count, error)))
            return false;
    }
    return true;
}

void indexes_free(struct indexes *list)
{
    memory_free(list->items);
    *list = (struct indexes){0};
}
