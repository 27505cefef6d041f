/* Codeforces 1709B: stepping down to a neighbouring column hurts by the drop; flying up is free. */
#include <inttypes.h>
#include <stdio.h>

#include "base/interrupt.h"
#include "models/model.h"

static int64_t fall(int64_t from_height, int64_t to_height)
{
    const int64_t drop = from_height - to_height;
    return drop > 0 ? drop : 0;
}

static void price(const struct track *track, size_t first, size_t count, struct prefix_pair *steps)
{
    const int64_t *heights = track->values + first;
    for (size_t i = 0; i < count; i++)
        steps[i] = (struct prefix_pair){.right = fall(heights[i], heights[i + 1]),
                                        .left = fall(heights[i + 1], heights[i])};
}

static int64_t move_cost(const struct track *track, size_t from, size_t to)
{
    if (from + 1 != to && to + 1 != from)
        return -1;
    return fall(track->values[from], track->values[to]);
}

static bool is_harmless(const struct track *track, size_t from, size_t to)
{
    return track->values[from] <= track->values[to];
}

static const char *step_kind(const struct track *track, size_t from, size_t to)
{
    if (track->values[from] == track->values[to])
        return "level";
    return is_harmless(track, from, to) ? "fly" : "fall";
}

static void work_step(const struct track *track, size_t from, size_t to,
                      struct step_working *working)
{
    snprintf(working->formula, sizeof working->formula, "max(0, a[%" PRId64 "] - a[%" PRId64 "])",
             track->first + (int64_t)from, track->first + (int64_t)to);
}

static bool generate(enum shape shape, int64_t *heights, size_t length, int64_t max,
                     struct random *random, struct error *error)
{
    for (size_t i = 0; i < length && !interrupt_pending(); i++)
        heights[i] = 1 + shape_level(shape, i, length, max - 1, random);
    return interrupt_check(error);
}

static int64_t default_max(size_t length)
{
    return length < 10 ? 10 : (int64_t)length;
}

/* What a solution keeps in 32 bits. */
enum width {
    WIDE,
    ANSWER_SIGNED,
    ANSWER_UNSIGNED,
    ANSWER_ABSOLUTE,
    SUMS_SIGNED,
    SUMS_UNSIGNED,
    WIDTHS
};

static int64_t wrap(int64_t value, enum width width)
{
    const int64_t sign_bit =
        width == ANSWER_UNSIGNED || width == SUMS_UNSIGNED ? 0 : INT64_C(1) << 31;
    return ((value & UINT32_MAX) ^ sign_bit) - sign_bit;
}

/* Variants: each width, separately for each direction. */
static int64_t overflow(const struct track *track, struct query query, size_t variant)
{
    const bool leftward = query.from > query.to;
    const enum width width = (enum width)(leftward ? variant / WIDTHS : variant % WIDTHS);
    const int64_t cost = prefix_cost(track->table, query.from, query.to);
    const struct prefix_pair sums = prefix_sums(track->table, query_low(query));
    const int64_t near = leftward ? sums.left : sums.right;
    if (width == SUMS_SIGNED || width == SUMS_UNSIGNED)
        return wrap(near + cost, width) - wrap(near, width);
    const int64_t answer = width == WIDE ? cost : wrap(cost, width);
    return width == ANSWER_ABSOLUTE && answer < 0 ? -answer : answer;
}

/* Every climb on the way there is a fall on the way back. */
static int64_t count_climbs(const struct track *track, struct query query, size_t variant)
{
    (void)variant;
    return (int64_t)((uint64_t)prefix_cost(track->table, query.from, query.to) +
                     (uint64_t)prefix_cost(track->table, query.to, query.from));
}

static const struct mistake mistakes[] = {
    {"overflow", "32-bit overflow; the right answer wraps to exactly yours", (size_t)WIDTHS *WIDTHS,
     overflow, false},
    {"absolute", "climbs are counted as falls; flying up costs nothing", 1, count_climbs, false},
    {0},
};

const struct model minecraft_model = {
    .name = "minecraft",
    .summary = "Codeforces 1709B. Columns, from 1, have heights. A step down to a neighbour does "
               "as much damage as it drops; a step up is free.",
    .position = "column",
    .positions = "columns",
    .value = "height",
    .values = "heights",
    .cost = "damage",
    .step = "fall",
    .first = 1,
    .picture = PICTURE_TERRAIN,
    .price = price,
    .move_cost = move_cost,
    .step_kind = step_kind,
    .is_cheap = is_harmless,
    .work_step = work_step,
    .right_code = "max(0, a[i-1] - a[i])",
    .left_code = "max(0, a[i] - a[i-1])",
    .generate = generate,
    .default_max = default_max,
    .mistakes = mistakes,
};
