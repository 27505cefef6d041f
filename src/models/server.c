/* getMinCost, and Codeforces 1922C: a move to the server closest in capacity costs 1, and any other
 * move the difference of the capacities. Capacities ascend, so the closest is a neighbour. */
#include <inttypes.h>
#include <stdio.h>

#include "base/interrupt.h"
#include "models/model.h"

/* Beyond either end there is no server, which is as good as one that is infinitely far away. */
static int64_t gap_before(const struct track *track, size_t server)
{
    return server > 0 ? track->values[server] - track->values[server - 1] : INT64_MAX;
}

static int64_t gap_after(const struct track *track, size_t server)
{
    return server + 1 < track->length ? gap_before(track, server + 1) : INT64_MAX;
}

static int64_t distance(const struct track *track, size_t from, size_t to)
{
    return track->values[size_max(from, to)] - track->values[size_min(from, to)];
}

static bool wins_ties(const struct track *track, enum ties side)
{
    return track->ties == side || track->ties == TIES_BOTH;
}

static bool is_closest(const struct track *track, size_t from, size_t to)
{
    const int64_t before = gap_before(track, from);
    const int64_t after = gap_after(track, from);
    if (to == from + 1)
        return after < before || (after == before && wins_ties(track, TIES_RIGHT));
    if (to + 1 == from)
        return before < after || (after == before && wins_ties(track, TIES_LEFT));
    return false;
}

static int64_t move_cost(const struct track *track, size_t from, size_t to)
{
    return is_closest(track, from, to) ? 1 : distance(track, from, to);
}

/* 1 if `gap` is below `rival`, else `gap`. Which it is cannot be guessed, so this has no branch. */
static int64_t hop_cost(int64_t gap, int64_t rival)
{
    return 1 + ((gap - 1) & -(int64_t)(gap >= rival));
}

static void price(const struct track *track, size_t first, size_t count, struct prefix_pair *steps)
{
    /* Winning a tie is the same as a rival gap that is one wider. */
    const int64_t right_bonus = wins_ties(track, TIES_RIGHT);
    const int64_t left_bonus = wins_ties(track, TIES_LEFT);
    int64_t before = gap_before(track, first);
    int64_t gap = gap_after(track, first);
    for (size_t i = 0; i < count; i++) {
        const int64_t after = gap_after(track, first + i + 1);
        steps[i].right = hop_cost(gap, before == INT64_MAX ? before : before + right_bonus);
        steps[i].left = hop_cost(gap, after == INT64_MAX ? after : after + left_bonus);
        before = gap;
        gap = after;
    }
}

/* Sorting may make or mend ties, so it is asked for first. */
enum flaw { FLAW_NONE, FLAW_TIE, FLAW_ORDER };

static enum flaw refuse_order(const struct track *track, size_t server, struct error *error)
{
    const int64_t number = track->first + (int64_t)server;
    error_set(error,
              "capacities must ascend, but server %" PRId64 " (%" PRId64 ") follows server %" PRId64
              " (%" PRId64 ")",
              number, track->values[server], number - 1, track->values[server - 1]);
    error_hint(error, "'sort' orders this array%s; 'model minecraft' goes back",
               track->ties == TIES_REFUSE ? ", and then 'ties left' settles any tie" : "");
    return FLAW_ORDER;
}

static enum flaw refuse_tie(const struct track *track, size_t server, struct error *error)
{
    const int64_t *around = track->values + server - 1;
    error_set(error,
              "server %" PRId64 " (%" PRId64 ") has a tie for its closest: %" PRId64 " and %" PRId64
              " are equally far",
              track->first + (int64_t)server, around[1], around[0], around[2]);
    error_hint(error, "'ties left', 'ties right', 'ties both' or 'ties neither' picks a rule");
    return FLAW_TIE;
}

static unsigned flaw(const struct track *track, size_t begin, size_t end, struct error *error)
{
    enum flaw found = FLAW_NONE;
    for (size_t server = size_max(begin, 1); server < end; server++) {
        const int64_t before = gap_before(track, server);
        if (before <= 0)
            return refuse_order(track, server, error);
        if (before == gap_after(track, server) && track->ties == TIES_REFUSE && found == FLAW_NONE)
            found = refuse_tie(track, server, error);
    }
    return found;
}

static const char *step_kind(const struct track *track, size_t from, size_t to)
{
    return is_closest(track, from, to) ? "closest" : "direct";
}

static void work_step(const struct track *track, size_t from, size_t to,
                      struct step_working *working)
{
    const size_t rival = 2 * from - to; /* the other neighbour, unless it is out of range */
    const int64_t high = track->first + (int64_t)size_max(from, to);
    const int64_t server = track->first + (int64_t)from;
    const char *noun = track->model->position;
    const bool is_cheap = is_closest(track, from, to);
    if (is_cheap)
        snprintf(working->formula, sizeof working->formula, "1");
    else
        snprintf(working->formula, sizeof working->formula, "(a[%" PRId64 "] - a[%" PRId64 "])",
                 high, high - 1);
    if (is_cheap || is_closest(track, from, rival))
        snprintf(working->reason, sizeof working->reason,
                 "%s %" PRId64 "'s closest is %" PRId64 ", so pay %s", noun, server,
                 track->first + (int64_t)(is_cheap ? to : rival), is_cheap ? "1" : "the gap");
    else
        snprintf(working->reason, sizeof working->reason,
                 "%s %" PRId64 " has no closest, so pay the gap", noun, server);
    snprintf(working->nudge, sizeof working->nudge, "Which %s is closest to %s %" PRId64 "?", noun,
             noun, server);
    if (rival < track->length) {
        working->low = size_min(working->low, rival);
        working->high = size_max(working->high, rival);
    }
}

static struct step_code code_step(const struct track *track, bool goes_left)
{
    static const char *const edges[2][2] = {{"i == 1", "i == n-1"}, {"i == 2", "i == n"}};
    struct step_code code = {"a[i] - a[i-1]", .cheap_cost = 1};
    snprintf(code.edge, sizeof code.edge, "%s", edges[track->first != 0][goes_left]);
    snprintf(code.test, sizeof code.test, "step %s %s",
             wins_ties(track, goes_left ? TIES_LEFT : TIES_RIGHT) ? "<=" : "<",
             goes_left ? "a[i+1] - a[i]" : "a[i-1] - a[i-2]");
    return code;
}

/* The shape is drawn in the gaps. A gap equal to the one before it would be a tie, so it is made
 * one wider; the tightest array therefore has the gaps 1, 2, 1, 2, … */
static bool generate(enum shape shape, int64_t *capacities, size_t length, int64_t max,
                     struct random *random, struct error *error)
{
    const int64_t gaps = (int64_t)length - 1;
    const int64_t tightest = 1 + gaps + gaps / 2;
    if (max < tightest) {
        error_set(error, "max=%" PRId64 " leaves no room for %zu servers without a tie", max,
                  length);
        error_hint(error, "even with gaps of 1, 2, 1, 2, ... they need max=%" PRId64, tightest);
        return false;
    }
    const int64_t widest = gaps > 0 ? (max - 1) / gaps : 0;
    const int64_t top = widest > 2 ? widest - 2 : 0;
    int64_t before = 0;
    capacities[0] = 1;
    for (size_t i = 1; i < length && !interrupt_pending(); i++) {
        int64_t gap = 1 + shape_level(shape, i - 1, length - 1, top, random);
        gap += gap == before;
        capacities[i] = capacities[i - 1] + gap;
        before = gap;
    }
    return interrupt_check(error);
}

static int64_t default_max(size_t length)
{
    return (int64_t)length * (int64_t)size_min(size_max(length + 2, 10), 1000);
}

static int64_t hop_then_jump(const struct track *track, struct query query, size_t variant)
{
    size_t hops = 0;
    (void)variant;
    while (hops < query_steps(query) &&
           is_closest(track, query_position(query, hops), query_position(query, hops + 1)))
        hops++;
    return (int64_t)hops + distance(track, query_position(query, hops), query.to);
}

static int64_t hop_both_ways(const struct track *track, struct query query, size_t variant)
{
    int64_t total = 0;
    (void)variant;
    for (size_t i = query_low(query); i < query_high(query); i++)
        total += is_closest(track, i + 1, i) ? 1 : move_cost(track, i, i + 1);
    return total;
}

/* Variant 1 does take the cheap hop when that is the whole trip. */
static int64_t jump_directly(const struct track *track, struct query query, size_t variant)
{
    return (variant == 0 ? distance : move_cost)(track, query.from, query.to);
}

/* A stop can only help if one of the two moves is cheap, so it neighbours an end. */
static int64_t stop_once(const struct track *track, struct query query, size_t variant)
{
    const size_t from = query.from;
    const size_t to = query.to;
    const size_t stops[] = {from - 1, from + 1, to - 1, to + 1};
    int64_t best = move_cost(track, from, to);
    (void)variant;
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        if (stops[i] >= track->length)
            continue;
        const int64_t cost = move_cost(track, from, stops[i]) + move_cost(track, stops[i], to);
        best = cost < best ? cost : best;
    }
    return best;
}

/* Variants: a server at an end still hops to its only neighbour, or else it has no cheap hop. */
static int64_t hop_to_farthest(const struct track *track, struct query query, size_t variant)
{
    int64_t total = 0;
    for (size_t i = 0; i < query_steps(query); i++) {
        const size_t from = query_position(query, i);
        const size_t to = query_position(query, i + 1);
        const bool is_at_end = from == 0 || from == track->length - 1;
        const bool is_cheap = is_at_end ? variant == 0 : !is_closest(track, from, to);
        total += is_cheap ? 1 : distance(track, from, to);
    }
    return total;
}

static const struct mistake mistakes[] = {
    {"jump", 1, hop_then_jump, .is_slow = true,
     .wordings = {{"takes cheap steps only at the start of a route",
                   "Does it jump to the target after the first step that costs more than 1? More "
                   "cheap steps can follow, so go on one step at a time."}}},
    {"symmetric", 1, hop_both_ways, .is_slow = true,
     .wordings = {{"acts as if being closest worked both ways",
                   "A's closest can be B while B's closest is C. So each direction needs its own "
                   "test for whether a step costs 1."}}},
    {"direct", 2, jump_directly,
     .wordings = {{"pays the full distance for every route",
                   "A step to the closest neighbour costs only 1. Do you jump straight to the "
                   "target, or is your test for the closest never true?"},
                  {"goes straight to the target in one move",
                   "Going from neighbour to neighbour is cheaper, because some of those steps cost "
                   "only 1. Add up the steps, with prefix sums for each direction."}}},
    {"one-stop", 1, stop_once,
     .wordings = {{"stops at most once on the way",
                   "A route may stop any number of times. Go from neighbour to neighbour, and add "
                   "up the steps."}}},
    {"farthest", 2, hop_to_farthest, .is_slow = true,
     .wordings = {{"takes the farther neighbour for the closest",
                   "Check the comparison that picks the closest neighbour. Is a < or > the wrong "
                   "way round? The smaller distance must win."}}},
    {0},
};

const struct model server_model = {
    .name = "server",
    .summary = "getMinCost, and Codeforces 1922C. Servers, from 0, have ascending capacities. A "
               "move to the closest server costs 1; any other costs the difference.",
    .rule = "A step to the closest server costs 1; any other costs the difference.",
    .position = "server",
    .positions = "servers",
    .value = "capacity",
    .values = "capacities",
    .cost = "cost",
    .step = "step",
    .example = "2 7 10",
    .first = 0,
    .picture = PICTURE_LINE,
    .small_arrays = {.longest = 7, .highest = 16, .ascend = true},
    .price = price,
    .flaw = flaw,
    .move_cost = move_cost,
    .step_kind = step_kind,
    .is_cheap = is_closest,
    .work_step = work_step,
    .code_step = code_step,
    .extra_title = "gap",
    .extra = distance,
    .generate = generate,
    .default_max = default_max,
    .mistakes = mistakes,
};
