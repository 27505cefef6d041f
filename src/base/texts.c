#include "base/texts.h"

#include "base/memory.h"

bool texts_add(struct texts *texts, const char *text, struct error *error)
{
    char **grown =
        text ? memory_grow(texts->items, &texts->capacity, texts->count + 2, sizeof *grown, error)
             : NULL;
    if (!grown)
        return false;
    texts->items = grown;
    grown[texts->count + 1] = NULL;
    grown[texts->count] = memory_copy_text(text, error);
    if (!grown[texts->count])
        return false;
    texts->count++;
    return true;
}

void texts_free(struct texts *texts)
{
    for (size_t i = 0; i < texts->count; i++)
        memory_free(texts->items[i]);
    memory_free(texts->items);
    *texts = (struct texts){0};
}
