#include "judge/cause.h"

#include <inttypes.h>
#include <string.h>

#include "judge/statement.h"
#include "models/mistakes.h"

/* A wrong answer, and the mistake that gives it. */
struct evidence {
    const struct verdict *verdict;
    const struct culprit *culprit;
    struct model words;
    struct track track;
    struct note *note;
};

static int64_t index_of(const struct evidence *evidence, size_t position)
{
    return track_index(&evidence->track, position);
}

/* The route between these positions that goes the same way as the wrong one. */
static struct query route_between(const struct evidence *evidence, size_t low, size_t high)
{
    return way_of(evidence->verdict->query) == WAY_LEFT ? query_between(high, low)
                                                        : query_between(low, high);
}

/* Says so, if the wrong answer is the cost of this other route. */
static bool show_other_route(const struct evidence *evidence, struct query other)
{
    const struct query asked = evidence->verdict->query;
    const int64_t cost = statement_cost(&evidence->track, other);
    const bool is_negated = cost != 0 && evidence->verdict->got == -cost;
    if (evidence->verdict->got != cost && !is_negated)
        return false;
    findings_show(evidence->note,
                  "That is %sthe %s from %s %" PRId64 " to %" PRId64
                  ", but the query goes from %" PRId64 " to %" PRId64 ".",
                  is_negated ? "minus " : "", evidence->words.cost, evidence->words.position,
                  index_of(evidence, other.from), index_of(evidence, other.to),
                  index_of(evidence, asked.from), index_of(evidence, asked.to));
    return true;
}

static bool show_way_back(const struct evidence *evidence)
{
    const struct query asked = evidence->verdict->query;
    return show_other_route(evidence, query_between(asked.to, asked.from));
}

static bool show_shift(const struct evidence *evidence)
{
    const struct query asked = evidence->verdict->query;
    int low_shift;
    int high_shift;
    mistake_shifts_ends(evidence->culprit->mistake, evidence->culprit->variant, &low_shift,
                        &high_shift);
    const int64_t low = (int64_t)query_low(asked) + low_shift;
    const int64_t high = (int64_t)query_high(asked) + high_shift;
    if (low >= 0 && high < (int64_t)evidence->track.length)
        return low <= high &&
               show_other_route(evidence, route_between(evidence, (size_t)low, (size_t)high));
    findings_show(evidence->note,
                  "Its answers on other tests fit this. On this input, it would use %s %" PRId64
                  ", which does not exist.",
                  evidence->words.position, evidence->track.first + (low < 0 ? low : high));
    return true;
}

static bool show_lone_sum(const struct evidence *evidence)
{
    const struct query asked = evidence->verdict->query;
    return show_other_route(evidence, route_between(evidence, 0, query_high(asked))) ||
           show_other_route(evidence,
                            route_between(evidence, query_low(asked), evidence->track.length - 1));
}

static bool show_text_order(const struct evidence *evidence)
{
    const struct query asked = evidence->verdict->query;
    findings_show(evidence->note,
                  "As text, \"%" PRId64 "\" comes before \"%" PRId64
                  "\", so this query seems to go %s.",
                  index_of(evidence, query_high(asked)), index_of(evidence, query_low(asked)),
                  way_of(asked) == WAY_LEFT ? "right" : "left");
    return true;
}

static bool show_overflow(const struct evidence *evidence)
{
    findings_show(evidence->note, "A 32-bit int holds numbers only up to %" PRId32 ".", INT32_MAX);
    return false;
}

/* Any other cause is shown by the route's steps. */
static const struct {
    const char *cause;
    bool (*show)(const struct evidence *evidence); /* true if its sentence needs no exhibit */
    enum exhibit exhibit;
} illustrations[] = {
    {"direction", show_way_back, EXHIBIT_STEPS},
    {"off-by-one", show_shift, EXHIBIT_STEPS},
    {"no-subtraction", show_lone_sum, EXHIBIT_STEPS},
    {"text-order", show_text_order, EXHIBIT_STEPS},
    {"overflow", show_overflow, EXHIBIT_SUM},
    {"not-accumulated", NULL, EXHIBIT_ROW},
    {"not-carried", NULL, EXHIBIT_ROW},
};

static enum exhibit illustrate(const struct verdict *verdict, const struct culprit *culprit,
                               struct note *note)
{
    const struct evidence evidence = {verdict, culprit, statement_model(verdict->layout),
                                      layout_track(verdict->layout, &verdict->values), note};
    for (size_t i = 0; i < COUNT_OF(illustrations); i++) {
        if (strcmp(illustrations[i].cause, verdict->cause->cause) != 0)
            continue;
        const bool is_shown = illustrations[i].show && illustrations[i].show(&evidence);
        return is_shown ? EXHIBIT_NONE : illustrations[i].exhibit;
    }
    return EXHIBIT_STEPS;
}

static const struct wording *wording_of(const struct culprit *culprit)
{
    return mistake_wording(culprit->mistake, culprit->variant);
}

/* The rows are built and read apart, so the other direction may be right, or wrong in another way.
 */
static void compare_directions(const struct verdict *verdict, bool is_leftward, struct note *note)
{
    const struct culprit *told = is_leftward ? &verdict->leftward : &verdict->rightward;
    const struct culprit *other = is_leftward ? &verdict->rightward : &verdict->leftward;
    const char *gap = *note->evidence ? "\n" : "";
    if (verdict->is_right_one_way)
        ACCOUNT_ADD(note->evidence, "%sOnly its answers for going %s are wrong.", gap,
                    is_leftward ? "left" : "right");
    else if (other->mistake && strcmp(wording_of(told)->answers, wording_of(other)->answers) != 0)
        ACCOUNT_ADD(note->evidence, "%sOn routes that go %s, it %s.", gap,
                    is_leftward ? "right" : "left", wording_of(other)->answers);
}

enum exhibit cause_describe(const struct verdict *verdict, struct note *note)
{
    const bool has_route = verdict->kind == VERDICT_WRONG && query_steps(verdict->query) > 0;
    const bool goes_left = has_route && way_of(verdict->query) == WAY_LEFT;
    const bool is_leftward =
        verdict->leftward.mistake && (goes_left || !verdict->rightward.mistake);
    const struct culprit *told = is_leftward ? &verdict->leftward : &verdict->rightward;
    const struct wording *wording = told->mistake ? wording_of(told) : verdict->cause->wordings;
    enum exhibit exhibit = EXHIBIT_NONE;
    ACCOUNT_ADD(note->claim, "your program %s", wording->answers);
    findings_advise(note, "%s", wording->slips);
    if (verdict->cause == &walking_mistake) {
        findings_show(note, "With routes of one step, a test of the same size finishes in time.");
        return exhibit;
    }
    if (has_route)
        exhibit = illustrate(verdict, told, note);
    else
        findings_show(note, "The answers that it gives on other tests all fit this.");
    compare_directions(verdict, is_leftward, note);
    return exhibit;
}
