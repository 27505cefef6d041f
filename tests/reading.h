/* The reader inside a test: for the unit tests and the fuzz target. */
#ifndef TESTS_READING_H
#define TESTS_READING_H

#include "formats/reader.h"

/* Reads data that arrives `piece` bytes at a time, and describes the outcome as unit.h says.
 * Returns whether it was read. */
bool reading_describe(const char *data, size_t length, size_t piece, struct reader_options options,
                      struct buffer *result);

/* Reads the data whole, and leaves its values in `values`. If it is refused, `error` has its
 * advice.
 */
bool reading_load(const char *data, size_t length, struct reader_options options,
                  struct numbers *values, struct error *error);

#endif
