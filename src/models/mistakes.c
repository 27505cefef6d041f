/* The arithmetic here is unsigned: a faulty solution's sums may wrap, and these must not trap. */
#include "models/mistakes.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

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

static bool comes_first_as_text(int64_t one, int64_t other)
{
    char texts[2][24];
    snprintf(texts[0], sizeof texts[0], "%" PRId64, one);
    snprintf(texts[1], sizeof texts[1], "%" PRId64, other);
    return strcmp(texts[0], texts[1]) < 0;
}

/* Variants: what the code for the wrong direction makes of a route. It subtracts as it always does,
 * or puts the ends in order first, or has a loop that never runs. */
static int64_t compare_as_text(const struct track *track, struct query query, size_t variant)
{
    const bool seems_rightward =
        comes_first_as_text(track_index(track, query.from), track_index(track, query.to));
    if (seems_rightward == (query.from < query.to))
        return prefix_cost(track->table, query.from, query.to);
    const int64_t way_back = prefix_cost(track->table, query.to, query.from);
    const int64_t answers[] = {-way_back, way_back, 0};
    return answers[variant];
}

bool mistake_shifts_ends(const struct mistake *mistake, size_t variant, int *low, int *high)
{
    *low = shifts[variant % COUNT_OF(shifts)].low;
    *high = shifts[variant % COUNT_OF(shifts)].high;
    return mistake->answer == shift_the_ends;
}

const struct wording *mistake_wording(const struct mistake *mistake, size_t variant)
{
    size_t count = 1;
    while (count < MISTAKE_WORDINGS && mistake->wordings[count].answers)
        count++;
    return &mistake->wordings[variant % count];
}

const struct mistake walking_mistake = {
    .cause = "walks",
    .wordings = {{"is too slow on long routes",
                  "Does each query walk, sum or copy its route? Build the prefix sums once, before "
                  "the queries. Then each query is one subtraction."}}};

static const char way_back[] = "gives the answer for the way back";
static const char loose_end[] = "Check the index that you use for that end of the route. If a loop "
                                "walks the route, check where it starts and stops.";
static const char loose_ends[] = "Check the two indexes that a query subtracts at. If a loop walks "
                                 "the route, check where it starts and stops.";
static const char only_ends[] = "Every step on the way counts. Work out the cost of each step "
                                "first, and then add those up.";
static const char one_sum[] = "gives one prefix sum without subtracting another";
static const char subtract[] = "A prefix sum includes steps outside the route. Take the sums at "
                               "both ends of the route, and subtract the smaller from the larger.";

const struct mistake common_mistakes[] = {
    {"direction", 1, go_the_other_way,
     .wordings = {{way_back, "Are left and right swapped somewhere? Check which prefix sums each "
                             "direction uses, and which way round each step is worked out."}}},
    {"direction", 4, use_one_row,
     .wordings = {{way_back,
                   "Do you swap or sort a query's two ends, and so lose its direction? If not, "
                   "check that the two directions really have two separate arrays of sums."},
                  {"gives minus the answer for the way back",
                   "Do both directions use the same prefix sums? Going left needs its own sums, "
                   "which add up the steps to the left."}}},
    {"off-by-one", COUNT_OF(shifts) * EDGE_KINDS, shift_the_ends,
     .wordings = {{"answers for the route one place further right",
                   "Do you store the values from index 0, but use them as if from 1? Or does a "
                   "prefix sum include the step after its own place?"},
                  {"answers for the route one place further left",
                   "Do you store the values from index 1, but use them as if from 0? Or do you "
                   "take 1 off the query's ends once too often?"},
                  {"counts one step too many at the left end",
                   "Do you subtract the cell before the left end, as for a range sum? Costs lie "
                   "between neighbours, so subtract at the left end itself."},
                  {"counts one step too many at the right end", loose_end},
                  {"counts one step too few at the left end", loose_end},
                  {"counts one step too few at the right end", loose_end},
                  {"counts one step too many at each end", loose_ends},
                  {"counts one step too few at each end", loose_ends}}},
    {"sign", 3, swap_the_ends,
     .wordings = {{"gives the right answer with a minus sign",
                   "Do you subtract the two prefix sums the wrong way round? Or do you subtract "
                   "each step where you should add it?"}}},
    {"ends-only", 3, use_only_the_ends,
     .wordings = {{"treats the whole route as a single step", only_ends},
                  {"gives the difference between the route's two ends", only_ends},
                  {"answers as if a climb did negative damage",
                   "A climb must count as 0. Check that your if, or your max(0, ...), really sees "
                   "to that for each step. Or do you use only the heights at the two ends?"}}},
    {"no-subtraction", 6, skip_the_subtraction,
     .wordings = {{one_sum, subtract},
                  {"adds two prefix sums that it should subtract",
                   "Is there a + where a - belongs? Subtract the smaller sum from the larger."},
                  {one_sum, subtract}}},
    {"not-accumulated", 2, keep_step_costs,
     .wordings = {{"answers as if its sums were single steps",
                   "Does each prefix sum add the sum beside it? And has that one been filled in by "
                   "then? Check which way its loop runs."}}},
    {"text-order", 3, compare_as_text,
     .wordings = {{"compares the two ends of a query as text",
                   "Are they still strings when you compare them to find the direction? Turn both "
                   "into numbers first."}}},
    {0},
};
