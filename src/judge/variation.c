#include "judge/variation.h"

static const struct variation variations[] = {
    {0},
    {.has_other_base = true},
    {.has_other_count = true},
    {.has_other_base = true, .has_other_count = true},

    {.layout = &layout_1709b, .count_place = COUNT_BEFORE_N},
    {.layout = &layout_1709b, .count_place = COUNT_AFTER_VALUES},
    {.layout = &layout_1709b, .joined = PART_SIZES},
    {.layout = &layout_1709b, .joined = PART_VALUES},
    {.layout = &layout_1709b, .split = PART_SIZES},
    {.layout = &layout_1709b, .split = PART_VALUES},
    {.layout = &layout_1709b, .split = PART_QUERY},
    {.layout = &layout_1709b, .split = PART_SIZES | PART_VALUES},
    {.layout = &layout_1709b, .split = PART_ALL},

    {.layout = &layout_1922c, .count_place = COUNT_BESIDE_N},
    {.layout = &layout_1922c, .count_place = COUNT_UNDER_N},
    {.layout = &layout_1922c, .count_place = COUNT_BESIDE_N, .has_other_count = true},
    {.layout = &layout_1922c, .joined = PART_CASES},
    {.layout = &layout_1922c, .joined = PART_SIZES},
    {.layout = &layout_1922c, .joined = PART_VALUES},
    {.layout = &layout_1922c, .joined = PART_COUNT},
    {.layout = &layout_1922c, .split = PART_VALUES},
    {.layout = &layout_1922c, .split = PART_QUERY},
    {.layout = &layout_1922c, .split = PART_ALL},
};

const struct variation *variation_at(size_t index)
{
    return index < COUNT_OF(variations) ? &variations[index] : NULL;
}

struct writer {
    const struct variation *variation;
    struct buffer *input;
};

static void write_line(const struct writer *writer, unsigned part, const int64_t *numbers,
                       size_t count)
{
    const char between = writer->variation->split & part ? '\n' : ' ';
    const char ending = writer->variation->joined & part ? ' ' : '\n';
    for (size_t i = 0; i < count; i++) {
        char digits[DIGITS_SIZE];
        buffer_append_text(writer->input, digits_format(numbers[i], digits));
        buffer_append_char(writer->input, (char)(i + 1 < count ? between : ending));
    }
}

static void write_case(const struct writer *writer, const struct layout *layout,
                       const struct problem_case *item)
{
    const int64_t n = (int64_t)item->values.count;
    const int64_t m = (int64_t)item->queries.count;
    enum count_place place = writer->variation->count_place;
    if (place == COUNT_AS_STATED)
        place = variation_counts_cases(layout) ? COUNT_AFTER_VALUES : COUNT_BESIDE_N;
    if (place == COUNT_BEFORE_N)
        write_line(writer, PART_SIZES, (int64_t[]){m, n}, 2);
    else
        write_line(writer, PART_SIZES, (int64_t[]){n, m}, place == COUNT_BESIDE_N ? 2 : 1);
    if (place == COUNT_UNDER_N)
        write_line(writer, PART_COUNT, &m, 1);
    write_line(writer, PART_VALUES, item->values.items, item->values.count);
    if (place == COUNT_AFTER_VALUES)
        write_line(writer, PART_COUNT, &m, 1);
    for (size_t i = 0; i < item->queries.count; i++) {
        const struct query query = item->queries.items[i];
        const int64_t ends[] = {layout->first + query.from, layout->first + query.to};
        write_line(writer, PART_QUERY, ends, 2);
    }
}

void variation_write(const struct variation *variation, const struct layout *layout,
                     const struct problem *problem, struct buffer *input)
{
    const struct writer writer = {variation, input};
    const bool is_codeforces = layout == &layout_1709b || layout == &layout_1922c;
    struct layout changed = *layout;
    changed.first = variation->has_other_base ? 1 - layout->first : layout->first;
    buffer_truncate(input, 0);
    if (variation_counts_cases(layout) != variation->has_other_count)
        write_line(&writer, PART_CASES, &(int64_t){(int64_t)problem->count}, 1);
    if (!is_codeforces)
        layout_write_text(&changed, problem, input);
    for (size_t i = 0; is_codeforces && i < problem->count; i++)
        write_case(&writer, &changed, &problem->cases[i]);
}
