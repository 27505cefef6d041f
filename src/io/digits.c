#include "io/digits.h"

#include <string.h>

#include "base/numbers.h"

enum { FIELD = 20, BATCH = 128 };

/* "0000" to "9999", spelled out by the preprocessor so that starting up costs nothing. */
/* clang-format off */
#define ONES(p) p "0" p "1" p "2" p "3" p "4" p "5" p "6" p "7" p "8" p "9"
#define TENS(p) ONES(p "0") ONES(p "1") ONES(p "2") ONES(p "3") ONES(p "4") \
                ONES(p "5") ONES(p "6") ONES(p "7") ONES(p "8") ONES(p "9")
#define HUNDREDS(p) TENS(p "0") TENS(p "1") TENS(p "2") TENS(p "3") TENS(p "4") \
                    TENS(p "5") TENS(p "6") TENS(p "7") TENS(p "8") TENS(p "9")
static const char quads[] = HUNDREDS("0") HUNDREDS("1") HUNDREDS("2") HUNDREDS("3") HUNDREDS("4")
                            HUNDREDS("5") HUNDREDS("6") HUNDREDS("7") HUNDREDS("8") HUNDREDS("9");
/* clang-format on */

static uint64_t magnitude_of(int64_t value)
{
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

static size_t count_digits(uint64_t magnitude)
{
#define FIVE_FROM(power) power##U, power##0U, power##00U, power##000U, power##0000U
    static const uint64_t powers[FIELD] = {0,
                                           10,
                                           100,
                                           1000,
                                           10000,
                                           FIVE_FROM(100000),
                                           FIVE_FROM(10000000000),
                                           FIVE_FROM(1000000000000000)};
    /* 1233 / 4096 is log10(2), near enough to be at most one short. */
    const size_t estimate = (size_t)(64 - __builtin_clzll(magnitude | 1)) * 1233 >> 12;
    return estimate + (magnitude >= powers[estimate]);
}

static void spell_eight(uint32_t value, char *into)
{
    memcpy(into, quads + (size_t)4 * (value / 10000), 4);
    memcpy(into + 4, quads + (size_t)4 * (value % 10000), 4);
}

/* Spells `value` so that it ends at field[FIELD], and returns its width. No branch depends on the
 * width of an everyday value: on random answers such a branch is guessed wrong half the time. */
static inline size_t spell(int64_t value, char *field)
{
    const uint64_t magnitude = magnitude_of(value);
    uint64_t high = magnitude / 100000000;
    spell_eight((uint32_t)(magnitude % 100000000), field + 12);
    if (high >= 100000000) {
        memcpy(field, quads + 4 * (high / 100000000), 4);
        high %= 100000000;
    }
    spell_eight((uint32_t)high, field + 4);
    size_t width = count_digits(magnitude);
    if (value < 0)
        field[FIELD - ++width] = '-';
    return width;
}

size_t digits_width(int64_t value)
{
    return count_digits(magnitude_of(value)) + (value < 0);
}

char *digits_format(int64_t value, char into[DIGITS_SIZE])
{
    char field[FIELD];
    const size_t width = spell(value, field);
    memcpy(into, field + FIELD - width, width);
    into[width] = '\0';
    return into;
}

void digits_print(struct sink *sink, int64_t value)
{
    digits_format(value, sink_reserve(sink, DIGITS_SIZE));
    sink->used += digits_width(value);
}

void digits_print_each(struct sink *sink, const int64_t *values, size_t count, char ending)
{
    /* Spelling a whole batch before copying any lets the small stores settle first. */
    char fields[(BATCH + 1) * DIGITS_SIZE];
    uint8_t widths[BATCH];
    for (size_t done = 0; done < count; done += BATCH) {
        const size_t batch = size_min(count - done, BATCH);
        for (size_t i = 0; i < batch; i++)
            widths[i] = (uint8_t)spell(values[done + i], fields + i * DIGITS_SIZE);
        char *const start = sink_reserve(sink, (batch + 1) * DIGITS_SIZE);
        char *into = start;
        for (size_t i = 0; i < batch; i++) {
            memcpy(into, fields + i * DIGITS_SIZE + FIELD - widths[i], FIELD);
            into += widths[i];
            *into++ = ending;
        }
        sink->used += (size_t)(into - start);
    }
}
