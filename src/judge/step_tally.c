#include "judge/step_tally.h"

#include <inttypes.h>
#include <string.h>

#include "judge/statement.h"

unsigned step_tally_traits(const struct track *track, struct query query, int64_t got)
{
    const unsigned place = (query_low(query) == 0 ? TRAIT_FIRST : 0U) |
                           (query_high(query) == track->length - 1 ? TRAIT_LAST : 0U);
    return way_of(query) | place | (place ? TRAIT_AT_END : 0U) | (got == 0 ? TRAIT_FREE : 0U) |
           (got == 1 ? TRAIT_ONE : 0U);
}

void step_tally_add(struct step_tally *tally, const struct track *track, struct query query,
                    int64_t expected, int64_t got)
{
    enum { LONG_ARRAY = 4 };
    const bool is_step = query_steps(query) == 1;
    tally->costly_ways |= got != 0 ? way_of(query) : 0;
    tally->steps += is_step;
    tally->ways |= is_step ? way_of(query) : 0;
    tally->wrong_routes += got != expected && query_steps(query) > 1;
    if (got == expected || !is_step)
        return;
    const char *kind = track->model->step_kind(track, query.from, query.to);
    const int64_t excess = (int64_t)((uint64_t)got - (uint64_t)expected);
    const bool is_first = tally->wrong_steps++ == 0;
    tally->missing_traits |= ~step_tally_traits(track, query, got);
    tally->has_long_array |= track->length >= LONG_ARRAY;
    tally->kind = is_first || (tally->kind && strcmp(tally->kind, kind) == 0) ? kind : NULL;
    tally->excess = is_first || tally->excess == excess ? excess : 0;
}

void step_tally_skip(struct step_tally *tally, struct query query)
{
    tally->has_unsteady_step |= query_steps(query) == 1;
}

static const char check_fall[] =
    "Print the heights just before you use them, to see that they are those above. If they are, "
    "find the line that works out such a step, and try it by hand.";
static const char check_closest[] =
    "Follow this input by hand through the code that decides whether a step costs 1. Is that test "
    "reached? Does it compare the two neighbours of the place where the step starts?";

/* By the models' names for them. */
static const struct step_kind {
    const char *name;
    const char *words; /* complete "steps …" */
    const char *advice;
} step_kinds[] = {
    {"fall", " that go down", check_fall},
    {"fly", " that go up", check_fall},
    {"level", " between equal heights",
     "What does your program do when two neighbours are equally high? That step does no damage, "
     "and the sum so far must carry on."},
    {"closest", " that should cost 1", check_closest},
    {"direct", " that cost more than 1", check_closest},
};

static struct step_kind kind_of_wrong_steps(const struct step_tally *tally,
                                            const struct layout *layout)
{
    for (size_t i = 0; tally->kind && tally->wrong_steps > 1 && i < COUNT_OF(step_kinds); i++)
        if (strcmp(tally->kind, step_kinds[i].name) == 0)
            return step_kinds[i];
    return (struct step_kind){"", "", layout == &layout_1709b ? check_fall : check_closest};
}

static struct note *note_end(const struct layout *layout, unsigned shared,
                             struct findings *findings)
{
    const char *position = statement_model(layout).position;
    const char *end = shared & TRAIT_FIRST  ? "first"
                      : shared & TRAIT_LAST ? "last"
                                            : "first or last";
    struct note *note = findings_add(findings, FINDING_STEP_COSTS,
                                     "your program fails on the step at the %s %s", end, position);
    if (layout == &layout_1709b)
        findings_advise(note,
                        "Do your prefix sums include the step at the %s %s? Check where their loop "
                        "starts and stops, and any special case for that end.",
                        end, position);
    else
        findings_advise(note,
                        "The %s %s has only one neighbour, so a step from it always costs 1. Check "
                        "that case, and where your loops start and stop.",
                        end, position);
    return note;
}

static struct note *note_kind(const struct step_tally *tally, const struct layout *layout,
                              struct findings *findings)
{
    const struct step_kind kind = kind_of_wrong_steps(tally, layout);
    const bool has_tried_both_ways = tally->ways == (WAY_RIGHT | WAY_LEFT);
    const unsigned way = has_tried_both_ways ? ~tally->missing_traits & tally->ways : 0;
    const char *direction = way == WAY_RIGHT  ? " to the right"
                            : way == WAY_LEFT ? " to the left"
                                              : "";
    struct note *note = findings_add(
        findings, FINDING_STEP_COSTS, "your program fails %s%s%s",
        way || *kind.words ? "on steps" : "even on a route of one step", direction, kind.words);
    if (layout != &layout_1709b && !(tally->missing_traits & TRAIT_FREE))
        findings_advise(note, "No step is free: one to the closest neighbour costs 1, and any "
                              "other the distance. Find out where that 0 comes from.");
    else
        findings_advise(note, "%s", kind.advice);
    return note;
}

static void show_size_of_error(const struct step_tally *tally, struct note *note)
{
    enum { SEVERAL = 3 };
    const unsigned shared = ~tally->missing_traits;
    const bool is_high = tally->excess > 0;
    if (tally->wrong_steps < SEVERAL)
        return;
    if (shared & TRAIT_FREE)
        findings_show(note, "On other tests too, each of its wrong steps gets the answer 0.");
    else if (tally->excess != 0)
        findings_show(note, "On other tests too, each of its wrong steps is %" PRIu64 " too %s.",
                      is_high ? (uint64_t)tally->excess : 0 - (uint64_t)tally->excess,
                      is_high ? "high" : "low");
    else if (shared & TRAIT_ONE)
        findings_show(note, "On other tests too, each of its wrong steps gets the answer 1.");
}

/* Whether it has answered 0 for every route of a direction in which some cost more. */
static bool is_always_free(const struct step_tally *tally)
{
    enum { MANY = 10 };
    const unsigned both_ways = WAY_RIGHT | WAY_LEFT;
    const bool has_tried_many = tally->ways == both_ways && tally->wrong_steps >= MANY;
    return has_tried_many && !tally->has_unsteady_step &&
           (tally->costly_ways & both_ways) != both_ways;
}

static void note_zeros(const struct step_tally *tally, const struct layout *layout,
                       struct findings *findings)
{
    const char *values = statement_model(layout).values;
    const char *way = tally->costly_ways & WAY_RIGHT  ? " to the left"
                      : tally->costly_ways & WAY_LEFT ? " to the right"
                                                      : "";
    struct note *note =
        findings_add(findings, FINDING_STEP_COSTS, "your program answers 0 for every route%s", way);
    findings_show(note, "It does so on other tests too.");
    findings_advise(note,
                    "Print the %s just before you use them: are they those above? Then print your "
                    "prefix sums, and the two that this query subtracts.",
                    values);
}

/* Shrinking alone puts the failing step at an end, so it takes other arrays to show this. */
static bool is_at_end(const struct step_tally *tally)
{
    return tally->has_long_array && tally->wrong_steps > 1 &&
           !(tally->missing_traits & TRAIT_AT_END);
}

bool step_tally_is_narrow(const struct step_tally *tally)
{
    return is_at_end(tally) || (tally->kind && strcmp(tally->kind, "level") == 0);
}

void step_tally_conclude(const struct step_tally *tally, const struct layout *layout,
                         struct findings *findings)
{
    const unsigned shared = ~tally->missing_traits;
    if (is_always_free(tally)) {
        note_zeros(tally, layout, findings);
    } else if (tally->wrong_steps > 0) {
        show_size_of_error(tally, is_at_end(tally) ? note_end(layout, shared, findings)
                                                   : note_kind(tally, layout, findings));
    } else if (tally->wrong_routes > 0 && !tally->has_unsteady_step) {
        struct note *note =
            findings_add(findings, FINDING_NOT_ADDITIVE,
                         "your program is correct on single steps, but not on longer routes");
        findings_advise(note, "A route costs the sum of its steps. Check how you add the steps up, "
                              "and the line that answers a query.");
    }
}
