#include "formats/scan/lane.h"

#include "base/text.h"

static bool starts_group(const char *text)
{
    return text_is_digit(text[0]) && text_is_digit(text[1]) && text_is_digit(text[2]) &&
           !text_is_digit(text[3]);
}

struct lane_run lane_read_portable(const char *text, size_t length, int64_t *values, size_t wanted,
                                   bool commas)
{
    struct lane_run run = {0};
    size_t lines = 0;
    size_t digits = 0;
    int64_t value = 0;
    for (size_t at = 0; at < length && run.count < wanted; at++) {
        const char byte = text[at];
        if (text_is_digit(byte) && digits < LANE_DIGITS) {
            value = value * 10 + (byte - '0');
            digits++;
            continue;
        }
        const bool is_comma =
            commas && byte == ',' && (digits > 0 || at == 0) && !starts_group(text + at + 1);
        const bool is_blank = (byte == ' ' || byte == '\t') && !(commas && digits > 0);
        if (byte != '\n' && !is_blank && !is_comma)
            break;
        if (digits > 0) {
            values[run.count] = value;
            run = (struct lane_run){run.count + 1, at, lines};
            value = 0;
            digits = 0;
        }
        lines += byte == '\n';
    }
    return run;
}
