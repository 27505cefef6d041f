/* The scanner's fast lane: runs of plain numbers, which are up to 15 digits followed by a space,
 * a tab or a newline. It stops before anything else and leaves that to the general scanner. */
#ifndef FORMATS_LANE_H
#define FORMATS_LANE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { LANE_DIGITS = 15, LANE_BATCH = 2048, LANE_LOOKAHEAD = 4 };

/* What a run may hold besides digits and blanks; a bit each. */
enum { LANE_COMMAS = 1, LANE_SIGNS = 2 };

struct lane_run {
    size_t count; /* numbers read */
    size_t used;  /* bytes up to the end of the last of them */
    size_t lines; /* newlines among those bytes */
};

/* Reads up to `wanted` <= LANE_BATCH numbers from `length` bytes. The 64 bytes on either side of
 * the text must be readable, and the text must not begin in the middle of a number.
 *
 * With LANE_COMMAS, the text begins where a number has ended, and a comma right after a number
 * separates too, unless just three digits follow it, as in 1,200. To tell, the lane looks up to
 * LANE_LOOKAHEAD bytes past the text. A blank right after a number then stops it.
 *
 * With LANE_SIGNS, a minus may stand before a number's digits. */
typedef struct lane_run lane_reader(const char *text, size_t length, int64_t *values, size_t wanted,
                                    unsigned extras);

lane_reader lane_read_portable;

/* The vector version, which gives the same results, if this processor can run it. */
lane_reader *lane_fastest(void);

/* Reads up to eight digits at once, and returns how many there were. Eight bytes must be readable.
 */
static inline size_t lane_read_eight(const char *text, uint64_t *value)
{
    const uint64_t each = UINT64_C(0x0101010101010101);
    uint64_t bytes;
    memcpy(&bytes, text, sizeof bytes);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    bytes = __builtin_bswap64(bytes);
#endif
    bytes ^= each * '0';
    /* A byte that is now above 9 has its top bit set, or gets it by the addition. */
    const uint64_t others = (bytes | (bytes + each * (0x80 - 10))) & each * 0x80;
    const size_t count = others == 0 ? 8 : (size_t)__builtin_ctzll(others) / 8;
    bytes = count == 0 ? 0 : bytes << (64 - 8 * count);
    bytes = (bytes * 10 + (bytes >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
    bytes = (bytes * 100 + (bytes >> 16)) & UINT64_C(0x0000ffff0000ffff);
    *value = (bytes * 10000 + (bytes >> 32)) & UINT32_MAX;
    return count;
}

/* Reads the digits of one number, for a caller that finds its own way through a row. Returns how
 * many it took, at most 16. Sixteen bytes must be readable. */
static inline size_t lane_read_digits(const char *text, int64_t *value)
{
    static const uint32_t powers[] = {1,      10,      100,      1000,     10000,
                                      100000, 1000000, 10000000, 100000000};
    uint64_t high;
    uint64_t low = 0;
    const size_t count = lane_read_eight(text, &high);
    const size_t more = count == 8 ? lane_read_eight(text + 8, &low) : 0;
    *value = (int64_t)(high * powers[more] + low);
    return count + more;
}

#endif
