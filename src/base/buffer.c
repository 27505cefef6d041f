#include "base/buffer.h"

#include <string.h>

#include "base/memory.h"

void buffer_append(struct buffer *buffer, const char *bytes, size_t length)
{
    const size_t size = buffer->length + length + 1;
    if (!buffer->failed && size > buffer->capacity) {
        struct error ignored;
        char *grown = memory_grow(buffer->bytes, &buffer->capacity, size, 1, &ignored);
        buffer->bytes = grown ? grown : buffer->bytes;
        buffer->failed = grown == NULL;
    }
    if (buffer->failed)
        return;
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_append_text(struct buffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

void buffer_append_char(struct buffer *buffer, char character)
{
    buffer_append(buffer, &character, 1);
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

bool buffer_check(const struct buffer *buffer, struct error *error)
{
    return !buffer->failed || memory_exhausted(error);
}

void buffer_truncate(struct buffer *buffer, size_t length)
{
    buffer->length = length;
    buffer->failed = false;
    if (buffer->bytes)
        buffer->bytes[length] = '\0';
}

void buffer_free(struct buffer *buffer)
{
    memory_free(buffer->bytes);
    *buffer = (struct buffer){0};
}
