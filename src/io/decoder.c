#include "io/decoder.h"

#include <string.h>

#include "base/text.h"

enum { REPLACEMENT = 0xfffd };

static size_t drop_front(char *bytes, size_t count, size_t dropped)
{
    memmove(bytes, bytes + dropped, count - dropped);
    return count - dropped;
}

static void keep_waiting(struct decoder *decoder, const char *bytes, size_t count)
{
    memcpy(decoder->waiting, bytes, count);
    decoder->waiting_count = count;
}

/* Picks the encoding from the first bytes and returns the size of the byte-order mark. */
static size_t recognise(struct decoder *decoder, const char *bytes, size_t count)
{
    decoder->encoding = ENCODING_BYTES;
    if (count >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0)
        return 3;
    if (count < 2)
        return 0;
    const bool little_mark = memcmp(bytes, "\xff\xfe", 2) == 0;
    const bool big_mark = memcmp(bytes, "\xfe\xff", 2) == 0;
    if (little_mark || (count >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3]))
        decoder->encoding = ENCODING_UTF16_LITTLE;
    else if (big_mark || (count >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3]))
        decoder->encoding = ENCODING_UTF16_BIG;
    return little_mark || big_mark ? 2 : 0;
}

static uint32_t unit_at(const struct decoder *decoder, const char *bytes)
{
    const uint32_t first = (unsigned char)bytes[0];
    const uint32_t second = (unsigned char)bytes[1];
    return decoder->encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static size_t convert_utf16(struct decoder *decoder, char *bytes, size_t count, bool at_end)
{
    /* Two bytes become at most three, so with this head start writing never overtakes reading. */
    const char *from = memmove(bytes + count / 2 + 4, bytes, count);
    const char *end = from + count;
    size_t written = 0;
    while (end - from >= 2) {
        uint32_t character = unit_at(decoder, from);
        const bool opens_pair = (character & 0xfc00) == 0xd800;
        if (opens_pair && end - from < 4)
            break;
        from += 2;
        if (opens_pair && (unit_at(decoder, from) & 0xfc00) == 0xdc00) {
            character = 0x10000 + ((character & 0x3ff) << 10 | (unit_at(decoder, from) & 0x3ff));
            from += 2;
        } else if ((character & 0xf800) == 0xd800) {
            character = REPLACEMENT;
        }
        written += text_encode(character, bytes + written);
    }
    if (!at_end)
        keep_waiting(decoder, from, (size_t)(end - from));
    else if (from < end) /* half a character: the file was cut, and readers must notice */
        written += text_encode(REPLACEMENT, bytes + written);
    return written;
}

static char without_return(char byte, char following)
{
    const char replacement = following == '\n' ? ' ' : '\n';
    return (char)(byte == '\r' ? replacement : byte);
}

static size_t convert_line_ends(struct decoder *decoder, char *bytes, size_t count)
{
    enum { RUN = 16 }; /* compilers turn a loop of fixed length into vector code */
    if (count == 0)
        return 0;
    const bool split_pair = decoder->after_return && bytes[0] == '\n';
    decoder->after_return = bytes[count - 1] == '\r';
    if (split_pair)
        count = drop_front(bytes, count, 1);
    if (!memchr(bytes, '\r', count))
        return count;
    bytes[count] = '\0';
    size_t at = 0;
    for (; at + RUN <= count; at += RUN) {
        char run[RUN];
        for (size_t i = 0; i < RUN; i++)
            run[i] = without_return(bytes[at + i], bytes[at + i + 1]);
        memcpy(bytes + at, run, RUN);
    }
    for (; at < count; at++)
        bytes[at] = without_return(bytes[at], bytes[at + 1]);
    return count;
}

size_t decoder_convert(struct decoder *decoder, char *bytes, size_t count)
{
    const bool at_end = count == 0;
    if (decoder->waiting_count > 0) {
        memmove(bytes + decoder->waiting_count, bytes, count);
        memcpy(bytes, decoder->waiting, decoder->waiting_count);
        count += decoder->waiting_count;
        decoder->waiting_count = 0;
    }
    if (decoder->encoding == ENCODING_UNKNOWN) {
        /* A short line may be all that comes until we have answered it. */
        if (count < 4 && !at_end &&
            (bytes[count - 1] != '\n' || memchr(bytes, '\0', count) ||
             (unsigned char)bytes[0] >= 0xfe)) {
            keep_waiting(decoder, bytes, count);
            return 0;
        }
        const size_t mark = recognise(decoder, bytes, count);
        if (mark > 0)
            count = drop_front(bytes, count, mark);
    }
    if (decoder->encoding != ENCODING_BYTES)
        count = convert_utf16(decoder, bytes, count, at_end);
    return convert_line_ends(decoder, bytes, count);
}
