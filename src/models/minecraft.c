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

static struct step_code code_step(const struct track *track, bool goes_left)
{
    (void)track;
    return (struct step_code){goes_left ? "a[i] - a[i-1]" : "a[i-1] - a[i]", "", "step < 0", 0};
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
enum width { ANSWER_SIGNED, ANSWER_UNSIGNED, ANSWER_ABSOLUTE, SUMS_SIGNED, SUMS_UNSIGNED, WIDTHS };

static int64_t wrap(int64_t value, enum width width)
{
    const int64_t sign_bit =
        width == ANSWER_UNSIGNED || width == SUMS_UNSIGNED ? 0 : INT64_C(1) << 31;
    return ((value & UINT32_MAX) ^ sign_bit) - sign_bit;
}

/* Variants: each width. */
static int64_t overflow(const struct track *track, struct query query, size_t variant)
{
    const bool leftward = query.from > query.to;
    const enum width width = (enum width)variant;
    const int64_t cost = prefix_cost(track->table, query.from, query.to);
    const struct prefix_pair sums = prefix_sums(track->table, query_low(query));
    const int64_t near = leftward ? sums.left : sums.right;
    if (width == SUMS_SIGNED || width == SUMS_UNSIGNED)
        return wrap(near + cost, width) - wrap(near, width);
    const int64_t answer = wrap(cost, width);
    return width == ANSWER_ABSOLUTE && answer < 0 ? -answer : answer;
}

/* Every climb on the way there is a fall on the way back. */
static int64_t count_climbs(const struct track *track, struct query query, size_t variant)
{
    (void)variant;
    return (int64_t)((uint64_t)prefix_cost(track->table, query.from, query.to) +
                     (uint64_t)prefix_cost(track->table, query.to, query.from));
}

/* How a row is filled that starts again from 0 after each free step. */
struct leaky_row {
    bool is_left;
    bool carries_level; /* only a climb resets it */
    size_t origin;      /* the end of the array at which it starts */
};

/* How far the sum in the cell at `position` reaches towards `limit`. */
static size_t reach_of_cell(const struct track *track, struct leaky_row row, size_t position,
                            size_t limit)
{
    while (position != limit) {
        const size_t next = position < limit ? position + 1 : position - 1;
        const size_t low = size_min(position, next);
        const int64_t rise = track->values[low + 1] - track->values[low];
        if (rise == 0 ? !row.carries_level : (rise < 0) == row.is_left)
            break;
        position = next;
    }
    return position;
}

static int64_t cost_between(const struct track *track, bool is_left, size_t one, size_t other)
{
    const size_t low = size_min(one, other);
    const size_t high = size_max(one, other);
    return is_left ? prefix_cost(track->table, high, low) : prefix_cost(track->table, low, high);
}

/* Variants: whether a level step carries the sum on, and at which end the row starts. */
static int64_t drop_the_sum(const struct track *track, struct query query, size_t variant)
{
    const struct leaky_row row = {query.from > query.to, variant % 2 == 1,
                                  variant < 2 ? 0 : track->length - 1};
    const size_t near = row.origin == 0 ? query_low(query) : query_high(query);
    const size_t far = row.origin == 0 ? query_high(query) : query_low(query);
    const size_t reach = reach_of_cell(track, row, far, near);
    const int64_t kept = cost_between(track, row.is_left, reach, far);
    if (reach == near)
        return kept;
    return kept -
           cost_between(track, row.is_left, reach_of_cell(track, row, near, row.origin), near);
}

static const struct mistake mistakes[] = {
    {"overflow", WIDTHS, overflow,
     .wordings = {{"overflows a 32-bit integer",
                   "Use a 64-bit type, such as long long in C or long in Java, for the prefix "
                   "sums, the answer and every variable in between. In C, print it with %lld."}}},
    {"absolute", 1, count_climbs,
     .wordings =
         {{"counts climbs as damage too",
           "Flying up is free. Do you use abs where max(0, ...) belongs, or add up the sums "
           "of both directions?"}}},
    {"not-carried", 4, drop_the_sum, .is_slow = true,
     .wordings = {{"loses its sum after a step that does no damage",
                   "Is a prefix sum set in only one branch of an if? When a step does no damage, "
                   "the sum must still be copied from the one before."}}},
    {0},
};

const struct model minecraft_model = {
    .name = "minecraft",
    .summary = "Codeforces 1709B. Columns, from 1, have heights. A step down to a neighbour does "
               "as much damage as it drops; a step up is free.",
    .rule = "A step down does as much damage as it drops; a step up is free.",
    .position = "column",
    .positions = "columns",
    .value = "height",
    .values = "heights",
    .cost = "damage",
    .step = "fall",
    .example = "10 8 9 6 8 12 7",
    .first = 1,
    .picture = PICTURE_TERRAIN,
    .small_arrays = {.longest = 6, .highest = 6},
    .price = price,
    .move_cost = move_cost,
    .step_kind = step_kind,
    .is_cheap = is_harmless,
    .work_step = work_step,
    .code_step = code_step,
    .generate = generate,
    .default_max = default_max,
    .mistakes = mistakes,
};
