/* Data must give the same result, or the same error, however it was saved and however it arrives.
 */
#include <stdio.h>

#include "base/text.h"
#include "unit.h"

enum encoding { AS_GIVEN, WITH_MARK, LITTLE_ENDIAN_16, BIG_ENDIAN_16, ENCODING_COUNT };

static void append_character(struct buffer *saved, uint32_t character, enum encoding encoding)
{
    char bytes[4] = {(char)(character >> 8), (char)character, (char)(character >> 8)};
    if (encoding >= LITTLE_ENDIAN_16)
        buffer_append(saved, bytes + (encoding == LITTLE_ENDIAN_16), 2);
    else
        buffer_append(saved, bytes, text_encode(character, bytes));
}

/* False for data that is already saved in a particular way, or is no text. */
static bool save(const char *data, const char *newline, enum encoding encoding,
                 struct buffer *saved)
{
    if (encoding != AS_GIVEN)
        append_character(saved, 0xfeff, encoding);
    for (uint32_t character; *data;) {
        data += text_decode(data, &character);
        if (character < '\t' || character == '\r' || character >= 0xfeff)
            return false;
        if (character != '\n')
            append_character(saved, character, encoding);
        for (const char *at = newline; character == '\n' && *at; at++)
            append_character(saved, (uint32_t)*at, encoding);
    }
    return true;
}

static void check(const struct example *reading, const char *bytes, size_t size, size_t piece,
                  const struct reader_options *options)
{
    struct buffer result = {0};
    const size_t length = strlen(reading->result);
    reading_describe(bytes, size, piece,
                     options ? *options : (struct reader_options){.first = FIRST_UNSET}, &result);
    if (text_ends_with(reading->result, "...") && result.length >= length - 3) {
        buffer_truncate(&result, length - 3);
        buffer_append_text(&result, "...");
    }
    const bool agrees = unit_compare(buffer_text(&result), reading->result, true);
    if (!agrees)
        printf("    data: %.600s\n", reading->data);
    CU_ASSERT(agrees);
    buffer_free(&result);
}

void unit_check_readings(const struct example *readings, size_t count,
                         const struct reader_options *options)
{
    enum { SHORT = 1000 };
    static const char *const newlines[] = {"\n", "\r\n", "\r"};
    for (const struct example *reading = readings; reading < readings + count; reading++) {
        check(reading, reading->data, strlen(reading->data), SIZE_MAX, options);
        check(reading, reading->data, strlen(reading->data), 1, options);
        for (size_t way = 1; way < COUNT_OF(newlines) * ENCODING_COUNT; way++) {
            struct buffer saved = {0};
            if (save(reading->data, newlines[way / ENCODING_COUNT],
                     (enum encoding)(way % ENCODING_COUNT), &saved)) {
                check(reading, buffer_text(&saved), saved.length, SIZE_MAX, options);
                check(reading, buffer_text(&saved), saved.length,
                      saved.length < SHORT ? 1 : SHORT + 1, options);
            }
            buffer_free(&saved);
        }
    }
}
