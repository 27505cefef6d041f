/* The values of a case as they are gathered, from a scanner or from a table. */
#ifndef FORMATS_VALUES_H
#define FORMATS_VALUES_H

#include "base/numbers.h"
#include "formats/scan/scanner.h"

enum { TITLE_SIZE = 64, VALUES_PREVIEW_SIZE = 192 };

/* Starts zeroed, apart from the scale. */
struct values {
    int64_t scale;            /* see number_scale; 0 if they are taken as they stand */
    struct numbers list;      /* owned */
    size_t rounded;           /* how many of them the scale left with a fraction */
    uint64_t line, last_line; /* where they begin and end */
    bool in_run;              /* a comma with no blank joins the last one to the next */
    char title[TITLE_SIZE];   /* of their column or list; may be empty */
};

/* Refuses to pass LENGTH_LIMIT. */
bool values_add(struct values *values, const int64_t *added, size_t count,
                const struct source *source, struct error *error);

/* Appends a list's first value, if the scanner's last token is one. *count says whether it was. */
bool values_begin(struct values *values, struct scanner *scanner, size_t *count,
                  struct error *error);

/* Appends from 1 to `most` values as scanner_numbers does, or as scanner_numbers_on_line. */
bool values_read(struct values *values, struct scanner *scanner, size_t most, bool on_line,
                 size_t *count, struct error *error);

/* Fails as scanner_refuse does, where a value was expected. */
bool values_refuse(const struct values *values, const struct scanner *scanner, const char *expected,
                   struct error *error);

/* Tells that it was the scale that took a refused value past the limit, if it was. */
void values_blame_scale(const struct values *values, enum number_status status,
                        struct error *error);

/* Writes a short list whole, and a long one as "10 8 9 6 ... 12 7". Returns `into`. */
const char *values_preview(const struct numbers *list, char into[VALUES_PREVIEW_SIZE]);

#endif
