#include "formats/readings/reading.h"

#include "base/memory.h"
#include "formats/csv/title.h"

struct reading reading_at(enum reading_grammar grammar, const struct layout *layout, size_t first)
{
    return (struct reading){grammar, layout, .header = NO_LINE, .first = first, .end = NO_LINE};
}

void reading_head_column(struct reading *reading, const struct head *head)
{
    reading->header = reading->first > 0 ? reading->first - 1 : NO_LINE;
    reading->is_titled =
        title_match(head_title_above(head, reading->first), NULL) >= TITLE_WITH_UNIT;
}

bool readings_add(struct reading_list *list, const struct reading *reading, struct error *error)
{
    struct reading *items =
        memory_grow(list->items, &list->capacity, list->count + 1, sizeof *items, error);
    if (!items)
        return false;
    list->items = items;
    list->items[list->count++] = *reading;
    return true;
}

void readings_free(struct reading_list *list)
{
    memory_free(list->items);
    *list = (struct reading_list){0};
}
