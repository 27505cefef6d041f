/* A list of texts that grows. */
#ifndef BASE_TEXTS_H
#define BASE_TEXTS_H

#include "base/error.h"

/* Owned texts, with a NULL after the last. Starts zeroed. */
struct texts {
    char **items;
    size_t count, capacity;
};

/* A NULL text stands for a failure that `error` holds already. */
bool texts_add(struct texts *texts, const char *text, struct error *error);
void texts_free(struct texts *texts);

#endif
