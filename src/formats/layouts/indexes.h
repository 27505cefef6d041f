/* All the starts or all the ends of a case's queries. They are checked only when all has been read,
 * since their array may come after them; for that it is enough to know the extremes. */
#ifndef FORMATS_INDEXES_H
#define FORMATS_INDEXES_H

#include "formats/scan/scanner.h"

struct placed_index {
    int64_t value;
    uint64_t line;
};

/* A zeroed list is empty. */
struct indexes {
    uint32_t *items; /* owned; one that does not fit is out of range, which an extreme shows */
    size_t count;
    size_t capacity;
    uint64_t line; /* where the list begins; 0 if there is none */
    struct placed_index lowest, highest;
};

/* Appends the `count` numbers that the scanner has just read, which are at least one. */
bool indexes_add(struct indexes *list, const struct scanner *scanner, const int64_t *numbers,
                 size_t count, struct error *error);

/* Reads until the list has `wanted`, or scanner->token is something other than a number. */
bool indexes_read(struct indexes *list, struct scanner *scanner, uint64_t wanted,
                  struct error *error);

void indexes_free(struct indexes *list);

#endif
