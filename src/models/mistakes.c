/* The arithmetic here is unsigned: a faulty solution's sums may wrap, and ours must not trap. */
#include "models/mistakes.h"

static uint64_t row_at(const struct track *track, size_t position, bool leftward)
{
    const struct prefix_pair sums = prefix_sums(track->table, position);
    return (uint64_t)(leftward ? sums.left : sums.right);
}

static int64_t go_the_other_way(const struct track *track, struct query query, size_t variant)
{
    (void)variant;
    return prefix_cost(track->table, query.to, query.from);
}

/* Variants: which row is used, and whether the ends are put in order before subtracting. */
static int64_t use_one_row(const struct track *track, struct query query, size_t variant)
{
    const bool leftward = variant % 2 == 1;
    const bool ordered = variant / 2 == 0;
    const size_t far = ordered ? query_high(query) : leftward ? query.from : query.to;
    const size_t near = (size_t)query.from + query.to - far;
    return (int64_t)(row_at(track, far, leftward) - row_at(track, near, leftward));
}

/* What a solution finds one place beyond either end of a prefix row. */
enum edge { EDGE_REPEATS, EDGE_IS_ZERO, EDGE_HAS_ZERO_VALUE, EDGE_KINDS };

/* The cost of the step between a phantom value 0 and the array's first or last value. */
static uint64_t phantom_step(const struct track *track, bool at_start, bool leftward)
{
    const int64_t values[] = {at_start ? 0 : track->values[track->length - 1],
                              at_start ? track->values[0] : 0};
    const struct track pair = {.model = track->model, .values = values, .length = 2};
    return (uint64_t)track->model->move_cost(&pair, leftward, !leftward);
}

static uint64_t row_beside(const struct track *track, size_t position, int shift, bool leftward,
                           enum edge edge)
{
    const size_t shifted = position + (size_t)shift;
    if (shifted < track->length)
        return row_at(track, shifted, leftward);
    if (edge == EDGE_IS_ZERO)
        return 0;
    const uint64_t beyond = edge == EDGE_REPEATS ? 0 : phantom_step(track, shift < 0, leftward);
    return row_at(track, position, leftward) + (shift < 0 ? 0 - beyond : beyond);
}

/* Takes the next choice among `choices` out of a variant's number. */
static size_t take_choice(size_t *variant, size_t choices)
{
    const size_t choice = *variant % choices;
    *variant /= choices;
    return choice;
}

/* Which branch of a solution a query from a position to itself falls into. */
enum stay { STAY_IS_FREE, STAY_GOES_RIGHT, STAY_GOES_LEFT, STAY_KINDS };

/* Variants: each end moved by -1, 0 or 1, separately for each direction; each edge; each stay. */
static int64_t shift_the_ends(const struct track *track, struct query query, size_t variant)
{
    const enum stay stay = (enum stay)take_choice(&variant, STAY_KINDS);
    if (query.from == query.to && stay == STAY_IS_FREE)
        return 0;
    const bool leftward =
        query.from > query.to || (query.from == query.to && stay == STAY_GOES_LEFT);
    const enum edge edge = (enum edge)take_choice(&variant, EDGE_KINDS);
    if (leftward)
        take_choice(&variant, 9);
    const int near_shift = (int)take_choice(&variant, 3) - 1;
    const int far_shift = (int)take_choice(&variant, 3) - 1;
    return (int64_t)(row_beside(track, query_high(query), far_shift, leftward, edge) -
                     row_beside(track, query_low(query), near_shift, leftward, edge));
}

/* Variants: both directions, or one of them. */
static int64_t swap_the_ends(const struct track *track, struct query query, size_t variant)
{
    const int64_t cost = prefix_cost(track->table, query.from, query.to);
    return variant == 0 || (variant == 1) == (query.from > query.to) ? -cost : cost;
}

static bool allows_jumps(const struct model *model)
{
    static const int64_t values[] = {1, 2, 4};
    const struct track track = {.model = model, .values = values, .length = COUNT_OF(values)};
    return model->move_cost(&track, 0, 2) >= 0;
}

/* Variants: the ends priced as neighbours; their distance; their difference. Where one jump is a
 * legal move, this is the model's own mistake, by another name. */
static int64_t use_only_the_ends(const struct track *track, struct query query, size_t variant)
{
    if (allows_jumps(track->model))
        return prefix_cost(track->table, query.from, query.to);
    const int64_t ends[] = {track->values[query.from], track->values[query.to]};
    const struct track pair = {.model = track->model, .values = ends, .length = 2};
    const int64_t difference = ends[0] - ends[1];
    if (variant == 0)
        return track->model->move_cost(&pair, 0, 1);
    return variant == 1 && difference < 0 ? -difference : difference;
}

const struct mistake walking_mistake = {
    .cause = "walks",
    .explanation =
        "each route is walked step by step; with prefix sums, built once, a query is one "
        "subtraction"};

const struct mistake common_mistakes[] = {
    {"direction", "wrong direction; your answer is that of the way back", 1, go_the_other_way,
     false},
    {"direction", "one prefix row serves both directions; each direction needs its own", 4,
     use_one_row, false},
    {"off-by-one", "off by one; costs lie between positions, so subtract at s and t themselves",
     (size_t)STAY_KINDS *EDGE_KINDS * 9 * 9, shift_the_ends, false},
    {"sign", "the ends are subtracted the wrong way round; take the smaller sum from the larger", 3,
     swap_the_ends, false},
    {"ends-only", "only the values at the two ends are used; every step between them counts", 3,
     use_only_the_ends, false},
    {0},
};
