/* The data readers. The first byte picks the options, and the rest is the data, which must read the
 * same whether it arrives whole or a few bytes at a time. */
#include <stdlib.h>
#include <string.h>

#include "../reading.h"
#include "../sitting.h"
#include "fuzz.h"

/* A batch is checked by its total of lines, in which a short line and a long one cancel out. So a
 * warning about a blank line depends on where the batches end, but what follows it must not. */
static bool agree(const char *one, const char *other)
{
    if (strstr(one, "a blank line inside") || strstr(other, "a blank line inside"))
        return strcmp(strrchr(one, ':'), strrchr(other, ':')) == 0;
    return strcmp(one, other) == 0;
}

/* When solving, this also reads the data as a file of queries. */
static void try_advice(const char *text, size_t length, struct reader_options options)
{
    struct numbers values = {0};
    struct error error;
    reading_load(text, length, options, &values, &error);
    numbers_free(&values);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    const size_t choice = data[0];
    const char *text = (const char *)data + 1;
    const struct reader_options options = {
        .layout = choice % 8 >= 3 ? layouts[choice % 8 - 3] : NULL,
        .chosen = choice & 8 ? &server_model : NULL,
        .first = FIRST_UNSET,
        .scale = choice / 32 == 5 ? 100 : 0,
        .has_footer = choice / 32 == 4,
        .footer = choice / 32 == 4 ? (int64_t)(size % 3) : 0,
        .skip = choice / 32 == 3 ? (int64_t)(size % 3) : 0,
        .wants_problem = choice & 16,
        .column = choice >= 224   ? "2"
                  : choice >= 192 ? "height"
                                  : NULL,
    };
    struct buffer whole = {0};
    struct buffer pieces = {0};
    const bool read = reading_describe(text, size - 1, SIZE_MAX, options, &whole);
    const bool read_in_pieces = reading_describe(text, size - 1, 1 + size % 7, options, &pieces);
    /* Only what has arrived is searched for the signs of a binary file. */
    const bool is_text = !memchr(text, '\0', size - 1);
    if (is_text && (read != read_in_pieces || (read && !agree(whole.bytes, pieces.bytes))))
        abort();
    if (!read)
        try_advice(text, size - 1, options);
    buffer_free(&whole);
    buffer_free(&pieces);
    return 0;
}
