#include "views/plot/scale.h"

#include <stdio.h>
#include <string.h>

int64_t scale_next_step(int64_t step)
{
    int64_t leading = step;
    while (leading >= 10)
        leading /= 10;
    return leading == 2 ? step / 2 * 5 : step * 2;
}

int64_t scale_round_down(int64_t value, int64_t step)
{
    return value - (value % step + step) % step;
}

int64_t scale_origin(const struct scale *scale)
{
    char label[DIGITS_SIZE];
    for (int64_t level = 0; level < scale->levels; level++)
        if (!scale_spell(scale->floor + level * scale->step, label))
            return scale->floor;
    return 0;
}

bool scale_spell(int64_t value, char into[DIGITS_SIZE])
{
    char digits[DIGITS_SIZE];
    if (strlen(digits_format(value, into)) < SCALE_LABEL_WIDTH)
        return true;
    const int length = (int)strlen(digits_format(value < 0 ? -value : value, digits));
    int kept = length;
    while (digits[kept - 1] == '0')
        kept--;
    const int written = snprintf(into, DIGITS_SIZE, "%s%c%s%.*se%d", value < 0 ? "-" : "",
                                 digits[0], kept > 1 ? "." : "", kept - 1, digits + 1, length - 1);
    return written <= SCALE_LABEL_WIDTH;
}
