/* Growing text. A zeroed buffer is empty. A failed append is remembered, so a run of appends
 * needs only one check at its end. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/error.h"

struct buffer {
    char *bytes; /* owned; ends in a NUL once anything has been appended */
    size_t length;
    size_t capacity;
    bool failed;
};

void buffer_append(struct buffer *buffer, const char *bytes, size_t length);
void buffer_append_text(struct buffer *buffer, const char *text);
void buffer_append_char(struct buffer *buffer, char character);

/* Never NULL. Valid until the buffer changes. */
const char *buffer_text(const struct buffer *buffer);

/* False, with the out-of-memory error, if an append has failed. */
bool buffer_check(const struct buffer *buffer, struct error *error);

/* Keeps the first `length` bytes and forgets any failure. */
void buffer_truncate(struct buffer *buffer, size_t length);

void buffer_free(struct buffer *buffer);

#endif
