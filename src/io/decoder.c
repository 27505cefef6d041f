#include "io/decoder.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "base/text.h"

enum { BLOCK = 64, SHORT_LINE = 32 };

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
    if (memcmp(bytes, "\xff\xfe", 2) == 0)
        decoder->encoding = "UTF-16LE";
    if (memcmp(bytes, "\xfe\xff", 2) == 0)
        decoder->encoding = "UTF-16BE";
    return decoder->encoding ? 2 : 0;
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

/* A bit for each CR in a block. */
static uint64_t find_returns(const char *block)
{
    uint64_t bits = 0;
#ifdef __SSE2__
#pragma GCC unroll 4
    for (size_t at = 0; at < BLOCK; at += 16) {
        const __m128i bytes = _mm_loadu_si128((const void *)(block + at));
        bits |= (uint64_t)_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('\r'))) << at;
    }
#else
    for (size_t at = 0; at < BLOCK; at++)
        bits |= (uint64_t)(block[at] == '\r') << at;
#endif
    return bits;
}

/* Only the byte after them tells how many line ends the CRs at the end of a chunk are. */
static size_t carry_returns(struct decoder *decoder, char *bytes, size_t count, bool at_end)
{
    if (decoder->returns > 0) {
        memmove(bytes + decoder->returns, bytes, count);
        memset(bytes, '\r', decoder->returns);
        count += decoder->returns;
    }
    for (decoder->returns = 0;
         !at_end && decoder->returns < 2 && count > 0 && bytes[count - 1] == '\r'; count--)
        decoder->returns++;
    return count;
}

/* CR, CR LF and CR CR LF, which is CR LF written in Windows' text mode, each become one LF. */
static size_t convert_line_ends(char *bytes, size_t count)
{
    if (!memchr(bytes, '\r', count))
        return count;
    const char *from = bytes;
    char *to = bytes;
    memset(bytes + count, 0, BLOCK);
    for (const char *block = bytes; block < bytes + count; block += BLOCK) {
        for (uint64_t bits = find_returns(block); bits != 0; bits &= bits - 1) {
            const char *end = block + __builtin_ctzll(bits);
            /* A contest file has millions of short lines, too many for a library call each. */
            if (end - from <= SHORT_LINE && from - to >= SHORT_LINE)
                memcpy(to, from, SHORT_LINE);
            else
                memmove(to, from, (size_t)(end - from));
            to += end - from;
            from = end + 1;
            if (*from != '\n' && !(from[0] == '\r' && from[1] == '\n'))
                *to++ = '\n';
        }
    }
    const size_t rest = (size_t)(bytes + count - from);
    memmove(to, from, rest);
    return (size_t)(to - bytes) + rest;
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
    const bool may_be_mark = *count > 0 && (unsigned char)bytes[0] >= 0xef;
    if (!decoder->has_begun && may_be_mark && *count < 3 && !at_end) {
        decoder->waiting_count = *count;
        memcpy(decoder->waiting, bytes, *count);
        *count = 0;
        return true;
    }
    if (!decoder->has_begun)
        *count = drop_front(bytes, *count, recognise(decoder, bytes, *count));
    if (decoder->encoding && !convert_utf16(decoder, bytes, count, at_end, error))
        return false;
    *count = convert_line_ends(bytes, carry_returns(decoder, bytes, *count, at_end));
    return true;
}
