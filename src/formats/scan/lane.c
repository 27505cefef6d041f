#include "formats/scan/lane.h"

#include "base/text.h"

static bool starts_group(const char *text)
{
    return text_is_digit(text[0]) && text_is_digit(text[1]) && text_is_digit(text[2]) &&
           !text_is_digit(text[3]);
}

/* Whether the byte at `at` parts two numbers. */
static bool separates(const char *text, size_t at, bool follows_digit, bool commas)
{
    if (text[at] == ',')
        return commas && (follows_digit || at == 0) && !starts_group(text + at + 1);
    const bool is_blank = text[at] == ' ' || text[at] == '\t';
    return text[at] == '\n' || (is_blank && !(commas && follows_digit));
}

struct lane_run lane_read_portable(const char *text, size_t length, int64_t *values, size_t wanted,
                                   unsigned extras)
{
    struct lane_run run = {0};
    size_t lines = 0;
    size_t digits = 0;
    int64_t value = 0;
    bool is_negative = false;
    for (size_t at = 0; at < length && run.count < wanted; at++) {
        const char byte = text[at];
        if (text_is_digit(byte) && digits < LANE_DIGITS) {
            value = value * 10 + (byte - '0');
            digits++;
            continue;
        }
        if (digits == 0 && is_negative)
            break;
        if (digits == 0 && byte == '-' && (extras & LANE_SIGNS)) {
            is_negative = true;
            continue;
        }
        if (!separates(text, at, digits > 0, extras & LANE_COMMAS))
            break;
        if (digits > 0) {
            values[run.count] = is_negative ? -value : value;
            run = (struct lane_run){run.count + 1, at, lines};
            value = 0;
            digits = 0;
            is_negative = false;
        }
        lines += byte == '\n';
    }
    return run;
}

/* The same for x86-64 processors with AVX2. It works in two passes: first it finds where the
 * numbers end, from bit masks of 64 bytes at a time, and then it converts four at a time. */
#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>
#include <string.h>

#define VECTOR __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define INLINED VECTOR __attribute__((always_inline)) static inline

enum { BLOCK = 64, LONGEST_RUN = 1 << 16 };

/* A bit for each byte of a block. */
struct masks {
    uint64_t digits, newlines, blanks;
};

VECTOR static inline __m256i equal_to(__m256i bytes, char byte)
{
    return _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(byte));
}

VECTOR static inline uint64_t bits_of(__m256i flags)
{
    return (uint32_t)_mm256_movemask_epi8(flags);
}

VECTOR static inline struct masks classify_half(const char *text)
{
    const __m256i bytes = _mm256_loadu_si256((const void *)text);
    /* Moves '0' to -128, so that one signed comparison finds the ten digits. */
    const __m256i moved = _mm256_add_epi8(bytes, _mm256_set1_epi8(128 - '0'));
    return (struct masks){
        .digits = bits_of(_mm256_cmpgt_epi8(_mm256_set1_epi8(-128 + 10), moved)),
        .newlines = bits_of(equal_to(bytes, '\n')),
        .blanks = bits_of(_mm256_or_si256(equal_to(bytes, ' '), equal_to(bytes, '\t'))),
    };
}

VECTOR static inline struct masks classify(const char *text)
{
    const struct masks low = classify_half(text);
    const struct masks high = classify_half(text + BLOCK / 2);
    return (struct masks){low.digits | high.digits << 32, low.newlines | high.newlines << 32,
                          low.blanks | high.blanks << 32};
}

VECTOR static inline uint64_t find_byte(const char *text, char byte)
{
    const uint64_t low = bits_of(equal_to(_mm256_loadu_si256((const void *)text), byte));
    const uint64_t high =
        bits_of(equal_to(_mm256_loadu_si256((const void *)(text + BLOCK / 2)), byte));
    return low | high << 32;
}

/* The commas in a block that are not followed by just three digits. */
VECTOR static inline uint64_t plain_commas(const char *text, uint64_t digits)
{
    const uint64_t beyond = classify_half(text + BLOCK / 2 + LANE_LOOKAHEAD).digits >> 28;
    const uint64_t groups = (digits >> 1 | beyond << 63) & (digits >> 2 | beyond << 62) &
                            (digits >> 3 | beyond << 61) & ~(digits >> 4 | beyond << 60);
    return find_byte(text, ',') & ~groups;
}

/* Writes the places of the lowest eight set bits, or rubbish where there are fewer: always doing
 * eight avoids a branch that could not be guessed. */
VECTOR static inline uint64_t list_eight(uint64_t bits, uint32_t base, uint32_t *places)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++) {
        places[i] = base + (uint32_t)_tzcnt_u64(bits);
        bits = _blsr_u64(bits);
        __asm__("" : "+r"(bits) : : "memory"); /* packing these into a vector would be slower */
    }
    return bits;
}

/* Lists the place after each number's last digit, and the newlines before each block. */
INLINED size_t find_ends(const char *text, size_t length, size_t wanted, unsigned extras,
                         uint32_t *ends, uint32_t *lines_before)
{
    size_t count = 0;
    uint32_t lines = 0;
    uint64_t carry = 0;
    uint64_t sign_carry = 0;
    for (uint32_t base = 0; base < length && count < wanted; base += BLOCK) {
        const struct masks masks = classify(text + base);
        const uint64_t after_digits = masks.digits << 1 | carry;
        uint64_t separators = masks.blanks | masks.newlines;
        if (extras & LANE_COMMAS)
            separators = masks.newlines | (masks.blanks & ~after_digits) |
                         (plain_commas(text + base, masks.digits) & (after_digits | (base == 0)));
        uint64_t unusual = ~(masks.digits | separators);
        if (extras & LANE_SIGNS) {
            const uint64_t signs = find_byte(text + base, '-') & ~after_digits;
            const uint64_t after_signs = signs << 1 | sign_carry;
            unusual = (unusual & ~signs) | (after_signs & ~masks.digits);
            sign_carry = signs >> 63;
        }
        if (length - base < BLOCK)
            unusual |= UINT64_MAX << (length - base);
        uint64_t bits = separators & after_digits & _blsmsk_u64(unusual) & ~unusual;
        uint32_t *places = ends + count;
        count += (size_t)_mm_popcnt_u64(bits);
        do {
            bits = list_eight(bits, base, places);
            places += 8;
        } while (bits != 0);
        lines_before[base / BLOCK] = lines;
        lines += (uint32_t)_mm_popcnt_u64(masks.newlines);
        carry = masks.digits >> 63;
        if (unusual != 0)
            break;
    }
    return count < wanted ? count : wanted;
}

/* The digits in the 16 bytes before each of two ends, as four-digit groups. Sets bit 0 or 16 of
 * *too_long where all 16 bytes are digits, and a byte of *minus where a minus is before them. */
INLINED __m256i group_digits(const char *low_end, const char *high_end, uint32_t *too_long,
                             __m256i *minus)
{
    const __m256i bytes =
        _mm256_loadu2_m128i((const void *)(high_end - 16), (const void *)(low_end - 16));
    const __m256i digits = _mm256_sub_epi8(bytes, _mm256_set1_epi8('0'));
    /* Smear the mark of the last other byte over everything before it. */
    __m256i other = _mm256_cmpeq_epi8(_mm256_max_epu8(digits, _mm256_set1_epi8(10)), digits);
    other = _mm256_or_si256(other, _mm256_srli_si256(other, 1));
    other = _mm256_or_si256(other, _mm256_srli_si256(other, 2));
    other = _mm256_or_si256(other, _mm256_srli_si256(other, 4));
    other = _mm256_or_si256(other, _mm256_srli_si256(other, 8));
    *too_long = ~(uint32_t)_mm256_movemask_epi8(other) & 0x10001;
    const __m256i last_other = _mm256_andnot_si256(_mm256_srli_si256(other, 1), other);
    *minus = _mm256_and_si256(last_other, equal_to(bytes, '-'));
    const __m256i pairs =
        _mm256_maddubs_epi16(_mm256_andnot_si256(other, digits), _mm256_set1_epi16(10 | 1 << 8));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 | 1 << 16));
}

/* Negates each of four numbers whose 16 bytes of `even` or `odd` are not all zero. */
INLINED __m256i apply_signs(__m256i numbers, __m256i even, __m256i odd)
{
    const __m256i marks =
        _mm256_or_si256(_mm256_unpacklo_epi64(even, odd), _mm256_unpackhi_epi64(even, odd));
    const __m256i is_positive = _mm256_cmpeq_epi64(marks, _mm256_setzero_si256());
    const __m256i negated = _mm256_sub_epi64(_mm256_setzero_si256(), numbers);
    return _mm256_blendv_epi8(negated, numbers, is_positive);
}

/* Converts four numbers, and returns how many of them come before one that is too long. */
INLINED size_t convert_four(const char *text, const uint32_t *ends, bool signs, int64_t *values)
{
    uint32_t even_too_long;
    uint32_t odd_too_long;
    __m256i even_minus;
    __m256i odd_minus;
    const __m256i even = group_digits(text + ends[0], text + ends[2], &even_too_long, &even_minus);
    const __m256i odd = group_digits(text + ends[1], text + ends[3], &odd_too_long, &odd_minus);
    const __m256i eights =
        _mm256_madd_epi16(_mm256_packus_epi32(even, odd), _mm256_set1_epi32(10000 | 1 << 16));
    const __m256i high = _mm256_mul_epu32(eights, _mm256_set1_epi64x(100000000));
    const __m256i numbers = _mm256_add_epi64(high, _mm256_srli_epi64(eights, 32));
    _mm256_storeu_si256((void *)values,
                        signs ? apply_signs(numbers, even_minus, odd_minus) : numbers);
    return _tzcnt_u32(even_too_long | odd_too_long << 8) / 8;
}

INLINED size_t convert(const char *text, uint32_t *ends, size_t count, bool signs, int64_t *values)
{
    size_t done = 0;
    for (; done + 4 <= count; done += 4) {
        const size_t good = convert_four(text, ends + done, signs, values + done);
        if (good < 4)
            return done + good;
    }
    if (done == count)
        return count;
    int64_t last[4];
    for (size_t i = count; i < done + 4; i++)
        ends[i] = ends[count - 1];
    const size_t good = convert_four(text, ends + done, signs, last);
    for (size_t i = 0; i < good && done < count; i++)
        values[done++] = last[i];
    return done;
}

/* A cheap look at the first number, so that text that is never plain is not scanned far ahead. */
VECTOR static bool starts_too_long(const char *text)
{
    const uint64_t digits = classify_half(text).digits;
    return digits != 0 && _tzcnt_u64(~(digits >> _tzcnt_u64(digits))) > LANE_DIGITS;
}

VECTOR static struct lane_run read_avx2(const char *text, size_t length, int64_t *values,
                                        size_t wanted, unsigned extras)
{
    uint32_t ends[LANE_BATCH + BLOCK];
    uint32_t lines_before[LONGEST_RUN / BLOCK];
    if (starts_too_long(text))
        return (struct lane_run){0};
    length = length < LONGEST_RUN ? length : LONGEST_RUN;
    /* Several copies of each pass, so that text pays nothing for the extras that it lacks. */
    size_t found;
    if (extras == 0)
        found = find_ends(text, length, wanted, 0, ends, lines_before);
    else if (extras == LANE_COMMAS)
        found = find_ends(text, length, wanted, LANE_COMMAS, ends, lines_before);
    else
        found = find_ends(text, length, wanted, extras, ends, lines_before);
    const size_t count = extras & LANE_SIGNS ? convert(text, ends, found, true, values)
                                             : convert(text, ends, found, false, values);
    if (count == 0)
        return (struct lane_run){0};
    const uint32_t used = ends[count - 1];
    const uint64_t newlines = classify(text + used - used % BLOCK).newlines;
    const size_t lines = (size_t)_mm_popcnt_u64(_bzhi_u64(newlines, used % BLOCK));
    return (struct lane_run){count, used, lines_before[used / BLOCK] + lines};
}

#endif

lane_reader *lane_fastest(void)
{
#ifdef VECTOR
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return read_avx2;
#endif
    return lane_read_portable;
}
