/* The scanner's fast lane: runs of plain numbers, which are up to 15 digits followed by a space,
 * a tab or a newline. It stops before anything else and leaves that to the general scanner. */
#ifndef FORMATS_LANE_H
#define FORMATS_LANE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LANE_DIGITS = 15, LANE_BATCH = 2048, LANE_LOOKAHEAD = 4 };

struct lane_run {
    size_t count; /* numbers read */
    size_t used;  /* bytes up to the end of the last of them */
    size_t lines; /* newlines among those bytes */
};

/* Reads up to `wanted` <= LANE_BATCH numbers from `length` bytes. The 64 bytes on either side of
 * the text must be readable, and the text must not begin in the middle of a number.
 *
 * With `commas`, the text begins where a number has ended, and a comma right after a number
 * separates too, unless just three digits follow it, as in 1,200. To tell, the lane looks up to
 * LANE_LOOKAHEAD bytes past the text. A blank right after a number then stops it. */
typedef struct lane_run lane_reader(const char *text, size_t length, int64_t *values, size_t wanted,
                                    bool commas);

lane_reader lane_read_portable;

/* The vector version, which gives the same results, if this processor can run it. */
lane_reader *lane_fastest(void);

#endif
