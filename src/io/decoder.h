/* Turns raw bytes into UTF-8 with '\n' line ends, a chunk at a time. It knows UTF-16 in both byte
 * orders, with or without a byte-order mark; all other bytes pass through. */
#ifndef IO_DECODER_H
#define IO_DECODER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The room that converting `count` bytes in place may need. */
#define DECODER_ROOM(count) ((size_t)(count) / 2 * 3 + 32)

enum encoding { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

/* Starts zeroed. */
struct decoder {
    enum encoding encoding;
    char waiting[4]; /* bytes that make sense only with the next chunk */
    size_t waiting_count;
    bool after_return; /* the last chunk ended in a CR, so a leading LF is its other half */
};

/* Converts in place and returns the new count, which may be 0. A count of 0 marks the end. */
size_t decoder_convert(struct decoder *decoder, char *bytes, size_t count);

#endif
