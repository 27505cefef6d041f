#include "formats/scan/number.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "models/model.h"

struct cursor {
    const char *next;
    const char *end;
};

static uint64_t multiply(uint64_t one, uint64_t other)
{
    uint64_t product;
    return __builtin_mul_overflow(one, other, &product) ? UINT64_MAX : product;
}

static uint64_t power_of(uint64_t base, int64_t exponent)
{
    uint64_t power = 1;
    for (int64_t i = 0; i < exponent && i < 64; i++)
        power = multiply(power, base);
    return power;
}

static bool take(struct cursor *cursor, const char *text)
{
    const size_t length = strlen(text);
    if ((size_t)(cursor->end - cursor->next) < length || memcmp(cursor->next, text, length) != 0)
        return false;
    cursor->next += length;
    return true;
}

/* True for a minus: the ASCII one, or the sign or the dash that web pages use for it. */
static bool take_sign(struct cursor *cursor)
{
    return !take(cursor, "+") &&
           (take(cursor, "-") || take(cursor, "\u2212") || take(cursor, "\u2013"));
}

static int64_t take_digits(struct cursor *cursor)
{
    const char *start = cursor->next;
    while (cursor->next < cursor->end && text_is_digit(*cursor->next))
        cursor->next++;
    return cursor->next - start;
}

static bool take_exponent(struct cursor *cursor, int64_t *exponent)
{
    const bool negative = take_sign(cursor);
    const int64_t count = take_digits(cursor);
    int64_t size = 0;
    for (const char *at = cursor->next - count; at < cursor->next && size < INT32_MAX; at++)
        size = size * 10 + (*at - '0');
    *exponent = negative ? -size : size;
    return count > 0;
}

/* Long multiplication of the digits before `end`, the last of which is worth 10^place. */
static uint64_t scale_digits(const char *start, const char *end, int64_t place, uint64_t scale,
                             bool *is_rounded)
{
    uint64_t product = 0;
    for (uint64_t carry = 0; (end > start || carry > 0) && product <= INT64_MAX; place++) {
        end -= end > start && end[-1] == '.';
        carry += end > start ? (uint64_t)(*--end - '0') * scale : 0;
        const uint64_t digit = carry % 10;
        const uint64_t worth =
            place >= 0 ? multiply(digit, power_of(10, place)) : place == -1 && digit >= 5;
        product = worth > INT64_MAX ? worth : product + worth;
        *is_rounded |= place < 0 && digit > 0;
        carry /= 10;
    }
    return product;
}

/* Reads all that is left as a number without a sign, times `scale`. */
static enum number_status take_magnitude(struct cursor *cursor, uint64_t scale, uint64_t *magnitude,
                                         bool *is_rounded)
{
    const char *start = cursor->next;
    const int64_t whole = take_digits(cursor);
    const int64_t decimals = take(cursor, ".") ? take_digits(cursor) : 0;
    const char *end = cursor->next;
    int64_t exponent = 0;
    int64_t power = 1;
    if (whole + decimals == 0 ||
        ((take(cursor, "e") || take(cursor, "E")) && !take_exponent(cursor, &exponent)) ||
        (take(cursor, "^") && !take_exponent(cursor, &power)) || cursor->next < cursor->end)
        return NUMBER_NONE;
    *magnitude = scale_digits(start, end, exponent - decimals, power == 1 ? scale : 1, is_rounded);
    if (power != 1) {
        *magnitude = multiply(power_of(*magnitude, power), scale);
        return *is_rounded || power < 0 ? NUMBER_FRACTION : NUMBER_OK;
    }
    const bool may_be_thousands =
        whole <= 3 && decimals == 3 && end == cursor->end && start[strspn(start, "0")] != '.';
    return may_be_thousands ? NUMBER_AMBIGUOUS : NUMBER_OK;
}

/* The common case, which needs none of the above. */
static bool parse_plain(const char *text, size_t length, uint64_t *magnitude)
{
    if (length == 0 || length > 19)
        return false;
    uint64_t sum = 0;
    for (size_t i = 0; i < length; i++) {
        if (!text_is_digit(text[i]))
            return false;
        sum = sum * 10 + (uint64_t)(text[i] - '0');
    }
    *magnitude = sum;
    return true;
}

enum number_status number_parse(const char *text, size_t length, int64_t limit, int64_t *value)
{
    struct cursor cursor = {text, text + length};
    const bool negative = length > 0 && !text_is_digit(*text) && take_sign(&cursor);
    uint64_t magnitude = 0;
    if (!parse_plain(cursor.next, (size_t)(cursor.end - cursor.next), &magnitude)) {
        bool is_rounded = false;
        const enum number_status status = take_magnitude(&cursor, 1, &magnitude, &is_rounded);
        if (status != NUMBER_OK || is_rounded)
            return status == NUMBER_OK ? NUMBER_FRACTION : status;
    }
    if (magnitude > (uint64_t)limit)
        return NUMBER_TOO_BIG;
    *value = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    return NUMBER_OK;
}

enum number_status number_scale(const char *text, int64_t scale, int64_t *value, size_t *rounded)
{
    struct cursor cursor = {text, text + strlen(text)};
    const bool negative = take_sign(&cursor);
    bool is_rounded = false;
    uint64_t product = 0;
    const enum number_status status =
        take_magnitude(&cursor, (uint64_t)scale, &product, &is_rounded);
    if (status == NUMBER_NONE || status == NUMBER_FRACTION)
        return status;
    if (product > VALUE_LIMIT)
        return NUMBER_TOO_BIG;
    *value = negative ? -(int64_t)product : (int64_t)product;
    *rounded += is_rounded;
    return NUMBER_OK;
}

bool number_is_spelt(const char *text, size_t length)
{
    int64_t value;
    return number_parse(text, length, INT64_MAX, &value) != NUMBER_NONE;
}

void number_refuse(enum number_status status, const char *text, const char *expected,
                   struct error *error)
{
    const char *more = strlen(text) > 40 ? "..." : "";
    switch (status) {
    case NUMBER_FRACTION:
        error_set(error, "expected %s, found %.40s%s, which is not a whole number", expected, text,
                  more);
        break;
    case NUMBER_AMBIGUOUS:
        error_set(error, "%.40s is ambiguous: the %s may or may not mark thousands", text,
                  strchr(text, ',')   ? "comma"
                  : strchr(text, '.') ? "point"
                                      : "space");
        error_hint(error, "write one number in digits alone, and put a blank between two");
        break;
    case NUMBER_TOO_BIG:
        error_set(error, "expected %s, found %.40s%s, which is outside the limit of +-10^18",
                  expected, text, more);
        break;
    case NUMBER_OCTAL:
        error_set(error, "%.40s is ambiguous: in source code, the zero may make it octal", text);
        error_hint(error, "write it in decimal, without a zero in front");
        break;
    default:
        error_set(error, "expected %s, found '%.40s%s'", expected, text, more);
    }
}
