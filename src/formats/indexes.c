#include "formats/indexes.h"

#include "base/memory.h"
#include "engine/problem.h"

/* Room for `count` more; NULL on failure. */
static uint32_t *make_room(struct indexes *list, size_t count, struct error *error)
{
    if (list->count + count > LENGTH_LIMIT) {
        error_set(error, "too many queries to store: the limit is 10^8");
        return NULL;
    }
    uint32_t *items =
        memory_grow(list->items, &list->capacity, list->count + count, sizeof *items, error);
    if (!items)
        return NULL;
    list->items = items;
    return items + list->count;
}

bool indexes_add(struct indexes *list, struct placed_index index, struct error *error)
{
    uint32_t *item = make_room(list, 1, error);
    if (!item)
        return false;
    *item = (uint32_t)index.value;
    if (list->count == 0 || index.value < list->lowest.value)
        list->lowest = index;
    if (list->count == 0 || index.value > list->highest.value)
        list->highest = index;
    list->count++;
    return true;
}

static struct placed_index place(const struct scanner *scanner, const int64_t *numbers,
                                 size_t count, int64_t value)
{
    size_t at = 0;
    while (numbers[at] != value)
        at++;
    return (struct placed_index){value, scanner_line_before(scanner, count - 1 - at)};
}

/* Appends the `count` numbers that the scanner has just read, which are at least one. */
static bool add_batch(struct indexes *list, const struct scanner *scanner, const int64_t *numbers,
                      size_t count, struct error *error)
{
    uint32_t *items = make_room(list, count, error);
    if (!items)
        return false;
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
        const size_t most = left < LANE_BATCH ? (size_t)left : LANE_BATCH;
        if (!scanner_numbers(scanner, batch, most, &count, error) ||
            (count > 0 && !add_batch(list, scanner, batch, count, error)))
            return false;
    }
    return true;
}

void indexes_free(struct indexes *list)
{
    memory_free(list->items);
    *list = (struct indexes){0};
}
