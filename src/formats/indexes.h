/* All the starts or all the ends of a case's queries. They are checked only when all has been read,
 * since their array may come after them; for that it is enough to know the extremes. */
#ifndef FORMATS_INDEXES_H
#define FORMATS_INDEXES_H

#include "formats/scan/scanner.h"

struct placed_index {
    int64_t value;
    uint64_t line;
};

/* Starts zeroed. */
struct indexes {
    uint32_t *items; /* owned; one that does not fit is out of range, which an extreme shows */
    size_t count;
    size_t capacity;
    uint64_t line; /* where the list begins; 0 if there is none */
    struct placed_index lowest, highest;
};

bool indexes_add(struct indexes *list, struct placed_index index, struct error *error);

/* Reads until the list has `wanted`, or scanner->token is something other than a number. */
bool indexes_read(struct indexes *list, struct scanner *scanner, uint64_t wanted,
                  struct error *error);

void indexes_free(struct indexes *list);

#endif
