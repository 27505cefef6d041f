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

/* Variants: whether the ends are put in order before subtracting, and which row is used. */
static int64_t use_one_row(const struct track *track, struct query query, size_t variant)
{
    const bool ordered = variant % 2 == 0;
    const bool leftward = variant / 2 == 1;
    const size_t far = ordered ? query_high(query) : leftward ? query.from : query.to;
    const size_t near = (size_t)query.from + query.to - far;
    return (int64_t)(row_at(track, far, leftward) - row_at(track, near, leftward));
}

/* What a solution finds one place beyond either end of a prefix row. */
enum edge { EDGE_REPEATS, EDGE_IS_ZERO, EDGE_HAS_ZERO_VALUE, EDGE_IS_UNKNOWN, EDGE_KINDS };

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

/* How far each end of a route is moved to the right; in the order of the wordings below. */
static const struct {
    int low, high;
} shifts[] = {{1, 1}, {-1, -1}, {-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 1}, {1, -1}};

/* Variants: each shift, with each edge. */
static int64_t shift_the_ends(const struct track *track, struct query query, size_t variant)
{
    const bool leftward = query.from > query.to;
    const size_t shift = variant % COUNT_OF(shifts);
    const enum edge edge = (enum edge)(variant / COUNT_OF(shifts));
    if (edge == EDGE_IS_UNKNOWN && (query_low(query) < MODEL_INFLUENCE ||
                                    query_high(query) + MODEL_INFLUENCE >= track->length))
        return MISTAKE_ANY_ANSWER;
    return (int64_t)(row_beside(track, query_high(query), shifts[shift].high, leftward, edge) -
                     row_beside(track, query_low(query), shifts[shift].low, leftward, edge));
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

/* Variants: the fuller cell alone, both added, or the other alone; then the same for a row that is
 * filled from the last position back. */
static int64_t skip_the_subtraction(const struct track *track, struct query query, size_t variant)
{
    enum { FULLER, BOTH, EMPTIER, READINGS };
    const bool leftward = query.from > query.to;
    const uint64_t low = row_at(track, query_low(query), leftward);
    const uint64_t high = row_at(track, query_high(query), leftward);
    const uint64_t total = row_at(track, track->length - 1, leftward);
    const uint64_t fuller = variant < READINGS ? high : total - low;
    const uint64_t emptier = variant < READINGS ? low : total - high;
    const uint64_t readings[READINGS] = {
        [FULLER] = fuller, [BOTH] = fuller + emptier, [EMPTIER] = emptier};
    return (int64_t)readings[variant % READINGS];
}

/* The step between `position` and the one before it; 0 if either is outside the array. */
static int64_t step_before(const struct track *track, size_t position, bool leftward)
{
    if (position == 0 || position == track->length)
        return 0;
    return (int64_t)(row_at(track, position, leftward) - row_at(track, position - 1, leftward));
}

/* Variants: the row is filled from the first position on, or from the last back. */
static int64_t keep_step_costs(const struct track *track, struct query query, size_t variant)
{
    const bool leftward = query.from > query.to;
    const int64_t difference = step_before(track, query_high(query) + variant, leftward) -
                               step_before(track, query_low(query) + variant, leftward);
    return variant == 0 ? difference : -difference;
}

const struct mistake walking_mistake = {
    .cause = "walks",
    .wordings = {
        {"slow to come for long routes",
         "is each route walked, summed or copied? With prefix sums, built once, a query is "
         "one subtraction"}}};

static const char way_back[] = "those of the way back";
static const char loose_cell[] =
    "is a row read one cell off there, or does a loop over the route start or stop one step off?";
static const char only_ends[] =
    "are the steps between them left out, or is max or abs taken of the total, not of each step?";
static const char lone_cell[] = "is the cell at the route's other end never subtracted?";

const struct mistake common_mistakes[] = {
    {"direction", 1, go_the_other_way,
     .wordings = {{way_back, "are the two rows swapped, or s and t, or the two sides of a "
                             "comparison or of a step's difference?"}}},
    {"direction", 4, use_one_row,
     .wordings = {{way_back, "does one prefix row serve both directions, or are both rows filled "
                             "with the steps of one direction?"},
                  {"those of the way back, with a minus sign",
                   "does one prefix row serve both directions, or does a row subtract the steps of "
                   "the other direction?"}}},
    {"off-by-one", COUNT_OF(shifts) * EDGE_KINDS, shift_the_ends,
     .wordings = {{"those for the route one position further right",
                   "are the values stored from 0 but used from 1, or does each cell take in the "
                   "step after it, or is a row read one cell too far right?"},
                  {"those for the route one position further left",
                   "are the values stored from 1 but used from 0, or is 1 taken off s and t once "
                   "too often?"},
                  {"those for a route with one step more at its left end",
                   "is a row read one cell too far left there, as for a range sum? Costs lie "
                   "between positions"},
                  {"those for a route with one step more at its right end", loose_cell},
                  {"those for a route with one step less at its left end", loose_cell},
                  {"those for a route with one step less at its right end", loose_cell},
                  {"those for a route with one step more at each end", loose_cell},
                  {"those for a route with one step less at each end", loose_cell}}},
    {"sign", 3, swap_the_ends,
     .wordings = {{"the right ones with a minus sign",
                   "are the two cells subtracted the wrong way round, or does a row subtract each "
                   "step where it should add it?"}}},
    {"ends-only", 3, use_only_the_ends,
     .wordings = {{"the cost of one step between the values at the two ends", only_ends},
                  {"the distance between the values at the two ends", only_ends},
                  {"the value at the start minus the value at the end",
                   "is max(0, ...) missing, so that a climb counts as negative damage, or are only "
                   "the two ends used?"}}},
    {"no-subtraction", 6, skip_the_subtraction,
     .wordings = {{"one cell of a prefix row, not the difference of two", lone_cell},
                  {"two cells of a prefix row added", "is there a + where a - belongs?"},
                  {"one cell of a prefix row, not the difference of two", lone_cell}}},
    {"not-accumulated", 2, keep_step_costs,
     .wordings =
         {{"the difference of two single steps, as if the row held step costs, not sums",
           "does each cell leave out the cell before it, or read it while that is still 0?"}}},
    {0},
};
