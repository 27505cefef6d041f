/* The ways people spell a whole number: +5, 007, 12.0, 1e9, 1E+09, 10^9. */
#ifndef FORMATS_NUMBER_H
#define FORMATS_NUMBER_H

#include "base/error.h"

enum number_status {
    NUMBER_OK,
    NUMBER_NONE,      /* not a number at all */
    NUMBER_FRACTION,  /* 12.5 */
    NUMBER_AMBIGUOUS, /* 1.000, which is a thousand in much of the world */
    NUMBER_TOO_BIG,
    NUMBER_OCTAL, /* 010, which only the scanner can tell to be in source code */
};

/* Reads all `length` bytes of `text` as one number from -limit to limit. */
enum number_status number_parse(const char *text, size_t length, int64_t limit, int64_t *value);

/* Reads a value times `scale`, from 1 to 10^18, exactly, and rounds it to the nearest whole number,
 * a half away from zero. A point is a decimal point. Counts a rounding in *rounded. */
enum number_status number_scale(const char *text, int64_t scale, int64_t *value, size_t *rounded);

/* Whether the text is spelt as a number, even one that is not whole or is too big. */
bool number_is_spelt(const char *text, size_t length);

/* Says why `text` is not the number that was wanted: `expected` is "a height", say. */
void number_refuse(enum number_status status, const char *text, const char *expected,
                   struct error *error);

#endif
