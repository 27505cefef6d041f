/* Writing integers in decimal, four digits at a time. */
#ifndef IO_DIGITS_H
#define IO_DIGITS_H

#include "io/sink.h"

enum { DIGITS_SIZE = 24 }; /* holds any int64_t, its sign and a NUL */

/* The characters that `value` takes, its sign included. */
size_t digits_width(int64_t value);

/* Writes `value` and a NUL, and returns `into`. */
char *digits_format(int64_t value, char into[DIGITS_SIZE]);

void digits_print(struct sink *sink, int64_t value);

/* Prints each value with `ending` after it. This is the fast way to print many. */
void digits_print_each(struct sink *sink, const int64_t *values, size_t count, char ending);

#endif
