#include "base/numbers.h"

#include <string.h>

#include "base/interrupt.h"
#include "base/memory.h"

bool numbers_reserve(struct numbers *list, size_t capacity, struct error *error)
{
    int64_t *grown = memory_grow(list->items, &list->capacity, capacity, sizeof *grown, error);
    if (grown)
        list->items = grown;
    return grown != NULL;
}

bool numbers_append(struct numbers *list, const int64_t *items, size_t count, struct error *error)
{
    if (count == 0)
        return true;
    if (!numbers_reserve(list, list->count + count, error))
        return false;
    memcpy(list->items + list->count, items, count * sizeof *items);
    list->count += count;
    return true;
}

/* Flipping the sign bit makes unsigned order agree with signed order. */
static size_t byte_of(int64_t value, unsigned shift)
{
    return ((uint64_t)value ^ UINT64_C(1) << 63) >> shift & 0xff;
}

/* One stable pass of a radix sort, which unlike qsort can be interrupted. */
static void sort_by_byte(const int64_t *from, int64_t *to, size_t count, unsigned shift)
{
    size_t starts[257] = {0};
    for (size_t i = 0; i < count; i++)
        starts[byte_of(from[i], shift) + 1]++;
    for (size_t byte = 1; byte < 256; byte++)
        starts[byte] += starts[byte - 1];
    for (size_t i = 0; i < count && (i % 65536 != 0 || !interrupt_pending()); i++)
        to[starts[byte_of(from[i], shift)]++] = from[i];
}

bool numbers_sort_distinct(struct numbers *list,
                           void (*report)(const char *activity, uint64_t done, uint64_t total),
                           struct error *error)
{
    int64_t *spare = memory_allocate(list->count, sizeof *spare, error);
    if (!spare)
        return false;
    int64_t *const sides[] = {list->items, spare};
    for (unsigned pass = 0; pass < 8 && !interrupt_pending(); pass++) {
        report("sorting", pass, 8);
        sort_by_byte(sides[pass % 2], sides[1 - pass % 2], list->count, 8 * pass);
    }
    memory_free(spare);
    if (!interrupt_check(error))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (kept == 0 || list->items[i] != list->items[kept - 1])
            list->items[kept++] = list->items[i];
    list->count = kept;
    return true;
}

void numbers_free(struct numbers *list)
{
    memory_free(list->items);
    *list = (struct numbers){0};
}

uint64_t random_next(struct random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

size_t random_below(struct random *random, size_t limit)
{
    return (size_t)(random_next(random) % limit);
}

int64_t random_between(struct random *random, int64_t low, int64_t high)
{
    return low + (int64_t)(random_next(random) % ((uint64_t)(high - low) + 1));
}
