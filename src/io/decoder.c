#include "io/decoder.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "base/text.h"

static size_t drop_front(char *bytes, size_t count, size_t dropped)
{
    memmove(bytes, bytes + dropped, count - dropped);
    return count - dropped;
}

/* Picks the encoding from the first bytes and returns the size of the byte-order mark. */
static size_t recognise(struct decoder *decoder, const char *bytes, size_t count)
{
    decoder->has_begun = true;
    if (count >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0)
        return 3;
    if (count < 2)
        return 0;
    const bool little_mark = memcmp(bytes, "\xff\xfe", 2) == 0;
    const bool big_mark = memcmp(bytes, "\xfe\xff", 2) == 0;
    if (little_mark || (count >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3]))
        decoder->encoding = "UTF-16LE";
    else if (big_mark || (count >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3]))
        decoder->encoding = "UTF-16BE";
    return little_mark || big_mark ? 2 : 0;
}

/* What is damaged or cut off becomes U+FFFD, so that readers notice. */
static bool convert_utf16(struct decoder *decoder, char *bytes, size_t *count, bool at_end,
                          struct error *error)
{
    iconv_t converter = iconv_open("UTF-8", decoder->encoding);
    if ((intptr_t)converter == -1)
        return FAIL_SYSTEM(error, "decode", decoder->encoding, errno);
    size_t left = *count;
    size_t room = left / 2 * 3 + 3; /* two bytes become at most three */
    char *from = memmove(bytes + room, bytes, left);
    char *to = bytes;
    while (iconv(converter, &from, &left, &to, &room) == (size_t)-1 &&
           (errno == EILSEQ || at_end)) {
        const size_t skipped = errno == EILSEQ ? 2 : left;
        to += text_encode(0xfffd, to);
        from += skipped;
        left -= skipped;
    }
    iconv_close(converter);
    decoder->waiting_count = left;
    memcpy(decoder->waiting, from, left);
    *count = (size_t)(to - bytes);
    return true;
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

bool decoder_convert(struct decoder *decoder, char *bytes, size_t *count, struct error *error)
{
    const bool at_end = *count == 0;
    if (decoder->waiting_count > 0) {
        memmove(bytes + decoder->waiting_count, bytes, *count);
        memcpy(bytes, decoder->waiting, decoder->waiting_count);
        *count += decoder->waiting_count;
        decoder->waiting_count = 0;
    }
    /* A short line may be all that comes until we have answered it. */
    if (!decoder->has_begun && *count < 4 && !at_end &&
        (bytes[*count - 1] != '\n' || memchr(bytes, '\0', *count) ||
         (unsigned char)bytes[0] >= 0xfe)) {
        decoder->waiting_count = *count;
        memcpy(decoder->waiting, bytes, *count);
        *count = 0;
        return true;
    }
    if (!decoder->has_begun)
        *count = drop_front(bytes, *count, recognise(decoder, bytes, *count));
    if (decoder->encoding && !convert_utf16(decoder, bytes, count, at_end, error))
        return false;
    *count = convert_line_ends(decoder, bytes, *count);
    return true;
}
