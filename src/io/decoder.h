/* The bytes of a file, as UTF-8 with one kind of line end. */
#ifndef IO_DECODER_H
#define IO_DECODER_H

#include "base/error.h"

/* The room that converting `count` bytes in place may need. */
#define DECODER_ROOM(count) ((size_t)(count)*3 + 128)

/* Turns raw bytes into UTF-8 with '\n' line ends, a chunk at a time. A byte-order mark selects
 * UTF-16; all other bytes pass through. Starts zeroed. */
struct decoder {
    bool has_begun;
    const char *encoding; /* as iconv names it; NULL if the bytes pass through */
    char waiting[4];      /* bytes that make sense only with the next chunk */
    size_t waiting_count;
    size_t returns; /* CRs that ended the last chunk, and are still to be converted */
};

/* Converts in place and updates *count, perhaps to 0. Passing a count of 0 marks the end. */
bool decoder_convert(struct decoder *decoder, char *bytes, size_t *count, struct error *error);

#endif
