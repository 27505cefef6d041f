/* The ways people spell a whole number: +5, 007, 12.0, 1e9, 1E+09, 10^9. Nothing is rounded. */
#ifndef FORMATS_NUMBER_H
#define FORMATS_NUMBER_H

#include "base/error.h"

enum number_status {
    NUMBER_OK,
    NUMBER_NONE,      /* not a number at all */
    NUMBER_FRACTION,  /* 12.5 */
    NUMBER_AMBIGUOUS, /* 1.000, which is a thousand in much of the world */
    NUMBER_TOO_BIG,
};

/* Reads all `length` bytes of `text` as one number from -limit to limit. */
enum number_status number_parse(const char *text, size_t length, int64_t limit, int64_t *value);

/* Whether the text is spelt as a number, even one that is not whole or is too big. */
bool number_is_spelt(const char *text, size_t length);

/* Says why `text` is not the number that was wanted: `expected` is "a height", say. */
void number_refuse(enum number_status status, const char *text, const char *expected,
                   struct error *error);

#endif
