/* The arithmetic here is unsigned where a wrong answer may not fit. */
#include "lessons/question_slips.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "models/mistakes.h"
#include "views/steps.h"

enum { MOST_REASONS = 3 };

static const char unchanged[] = "unchanged";
static const char off_by_one[] = "off-by-one";
static const char further[] = "further";
static const char wrong_row[] = "comes from %s[], but this trip goes to the %s";
static const char wrong_sign[] = "has the wrong sign: take the smaller sum from the larger";

/* The models' mistakes that a person makes too, by cause. Practice sets are drawn to tell these
 * apart, so a new cause or flag here changes what a seed gives. A cause that is not here gets its
 * reason from add_other_mistakes. */
static const struct reply {
    const char *cause;
    const char *reason;
    bool may_be_right; /* it does no harm on small arrays, or under some model */
    bool needs_steps;  /* its reason makes no sense of a single step */
} replies[] = {
    {"direction", "is the way back", false, false},
    {"sign", wrong_sign, false, false},
    {"ends-only", "uses only the values at the two ends, but every step counts", true, true},
    {"overflow", "is what is left of it in 32 bits", true, false},
    {"absolute", "counts the climbs too", false, true},
    {"direct", "is one direct jump, with no cheap hops", false, false},
    {"one-stop", "stops only once on the way, but more stops help", false, false},
    {"jump", "hops and then jumps, but more cheap hops follow", false, false},
    {"symmetric", "pays 1 both ways, but each server has a closest of its own", false, false},
};

/* The first that has this cause; NULL if the model has none. */
static const struct mistake *find_mistake(const struct model *model, const char *cause)
{
    const struct mistake *const lists[] = {common_mistakes, model->mistakes};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (const struct mistake *mistake = lists[i]; mistake->cause; mistake++)
            if (strcmp(mistake->cause, cause) == 0)
                return mistake;
    return NULL;
}

static struct slip *find_slip(struct question *question, int64_t number)
{
    for (size_t i = 0; i < question->slip_count; i++)
        if (question->slips[i].number == number)
            return &question->slips[i];
    return NULL;
}

/* Gives a number that has a reason another, before it or after it. */
static void join_reason(struct slip *slip, const char *reason, bool leads)
{
    char joined[sizeof slip->reason] = "";
    if (strstr(slip->reason, reason))
        return;
    text_append(joined, sizeof joined, "%s. Or it %s", leads ? reason : slip->reason,
                leads ? slip->reason : reason);
    memcpy(slip->reason, joined, sizeof joined);
    slip->reason_count++;
}

static void add_slip(struct question *question, int64_t number, const char *cause,
                     const char *reason)
{
    struct slip *slip = find_slip(question, number);
    if (!slip && number != question->answer && question->slip_count < MOST_SLIPS) {
        slip = &question->slips[question->slip_count++];
        *slip = (struct slip){number, cause, .reason_count = 1};
        snprintf(slip->reason, sizeof slip->reason, "%s", reason);
    } else if (slip && slip->cause == off_by_one && cause == off_by_one) {
        snprintf(slip->reason, sizeof slip->reason, "is off by one step, at one end");
    } else if (slip) {
        if (slip->cause && strcmp(slip->cause, cause) != 0)
            slip->cause = NULL;
        if (slip->reason_count < MOST_REASONS)
            join_reason(slip, reason, false);
    }
}

/* A further reason leaves the number's cause as it is, and so changes no practice set. Where the
 * number has one reason already, the learner hears both. */
PRINTF_LIKE(3)
static void add_further(struct question *question, uint64_t number, const char *format, ...)
{
    struct slip *slip = find_slip(question, (int64_t)number);
    char reason[REASON_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    if (!slip) {
        add_slip(question, (int64_t)number, further, reason);
    } else if (slip->reason_count == 1) {
        /* A route that is one step off, or any route for a cell, is often a coincidence. */
        const bool is_route_for_cell = question->kind == QUESTION_CELL && slip->cause != further;
        join_reason(slip, reason, slip->cause == off_by_one || is_route_for_cell);
    }
}

static void add_mistakes(struct question *question, const struct track *track)
{
    for (const struct reply *reply = replies; reply < replies + COUNT_OF(replies); reply++) {
        const struct mistake *mistake = find_mistake(track->model, reply->cause);
        char reason[REASON_SIZE];
        if (reply->needs_steps && query_steps(question->route) == 1)
            continue;
        snprintf(reason, sizeof reason, "%s", reply->reason);
        if (strcmp(reply->cause, "direct") == 0 && query_steps(question->route) == 1)
            snprintf(reason, sizeof reason, "is the whole gap, but this step goes to the closest");
        if (strcmp(reply->cause, "direction") == 0)
            text_append(reason, sizeof reason, ", from %" PRId64 " to %" PRId64,
                        track_index(track, question->route.to),
                        track_index(track, question->route.from));
        for (size_t variant = 0; mistake && variant < mistake->variants; variant++)
            add_slip(question, mistake->answer(track, question->route, variant), reply->cause,
                     reason);
    }
}

/* A program can be off by one in hundreds of ways. A person takes one step too many or too few, at
 * one end, and can be told which. */
static void add_moved_ends(struct question *question, const struct track *track)
{
    const size_t from = question->route.from;
    const size_t to = question->route.to;
    const size_t onward = from < to ? 1 : SIZE_MAX; /* wraps to -1 */
    const struct {
        size_t from, to, named;
        const char *words;
    } moves[] = {
        {from - onward, to, from, "includes the step into"},
        {from + onward, to, from, "leaves out the first step, from"},
        {from, to + onward, to, "includes the step beyond"},
        {from, to - onward, to, "leaves out the step into"},
    };
    for (size_t i = 0; i < COUNT_OF(moves) && from != to; i++) {
        char reason[REASON_SIZE];
        if (moves[i].from >= track->length || moves[i].to >= track->length ||
            moves[i].from == moves[i].to)
            continue;
        snprintf(reason, sizeof reason, "%s %s %" PRId64, moves[i].words, track->model->position,
                 track_index(track, moves[i].named));
        add_slip(question, prefix_cost(track->table, moves[i].from, moves[i].to), off_by_one,
                 reason);
    }
}

/* What a model's mistake answers when the row is filled as the lessons fill it. If the model has no
 * such mistake, that is the right answer, which is no slip. */
static uint64_t act_out(const struct question *question, const struct track *track,
                        const char *cause)
{
    const struct mistake *mistake = find_mistake(track->model, cause);
    return (uint64_t)(mistake ? mistake->answer(track, question->route, 0) : question->answer);
}

/* For a `route` that is all of the question's, or the step that its cell adds. */
static void add_climbs(struct question *question, const struct track *track, struct query route)
{
    const uint64_t answer = (uint64_t)question->answer;
    const uint64_t climbs = (uint64_t)prefix_cost(track->table, route.to, route.from);
    if (!find_mistake(track->model, "absolute"))
        return;
    add_further(question, answer - climbs, "takes a climb off the %s, but a climb is free",
                track->model->cost);
    if (query_steps(route) == 1)
        add_further(question, answer + climbs, "counts the climb, but a climb is free");
}

static void add_cell_slips(struct question *question, const struct track *track)
{
    const enum prefix_row row = question->row;
    const size_t cell = query_high(question->route);
    const struct query step = steps_added(row, cell);
    const int64_t index = track_index(track, cell);
    add_further(question, act_out(question, track, "not-accumulated"),
                "is the last step alone, without the total before it, %s[%" PRId64 "]",
                row_names[row], index - 1);
    if (cell > 1)
        add_further(question,
                    (uint64_t)track_cell(track, row, cell - 1) +
                        (uint64_t)prefix_cost(track->table, step.to, step.from),
                    "uses the formula of %s[], whose step goes from %" PRId64 " to %" PRId64,
                    row_names[row == ROW_LEFT ? ROW_RIGHT : ROW_LEFT], track_index(track, step.to),
                    track_index(track, step.from));
    add_climbs(question, track, step);
    add_further(question, act_out(question, track, "not-carried"),
                "drops the total at a free step, but that carries it on");
}

/* For an answer that is row[far] - row[near]. */
static void add_reading_slips(struct question *question, const struct track *track, size_t near,
                              size_t far)
{
    const enum prefix_row row = question->row;
    const char *name = row_names[row];
    const uint64_t small = (uint64_t)track_cell(track, row, near);
    const uint64_t large = (uint64_t)track_cell(track, row, far);
    if (small == 0)
        return;
    add_further(question, large,
                "is %s[%" PRId64 "] alone, which counts all the way from the first %s", name,
                track_index(track, far), row == ROW_SUM ? "value" : track->model->position);
    add_further(question, large + small,
                "adds the two readings, but their common part must cancel");
    add_further(question, small, "is %s[%" PRId64 "] alone, the part that is to be taken away",
                name, track_index(track, near));
}

static void add_range_slips(struct question *question, const struct track *track)
{
    const size_t low = question->route.from;
    const size_t high = question->route.to;
    const uint64_t answer = (uint64_t)question->answer;
    const int64_t *values = track->values;
    if (question->kind == QUESTION_TOTAL) {
        add_further(question, (uint64_t)values[high],
                    "is the last value alone, without the total before it");
    } else {
        add_further(question, answer - (uint64_t)values[low],
                    "leaves out the value at %" PRId64 ", as subtracting sum[%" PRId64 "] does",
                    track_index(track, low), track_index(track, low));
        add_reading_slips(question, track, low - 1, high);
    }
    if (low < high)
        add_further(question, answer - (uint64_t)values[high], "leaves out the value at %" PRId64,
                    track_index(track, high));
    if (low > 0)
        add_further(question, answer + (uint64_t)values[low - 1],
                    "includes the value at %" PRId64 " too", track_index(track, low - 1));
    if (high + 1 < track->length)
        add_further(question, answer + (uint64_t)values[high + 1],
                    "includes the value at %" PRId64 " too", track_index(track, high + 1));
    add_further(question, 0 - answer, "has the wrong sign");
}

static void add_value_slips(struct question *question, const struct track *track)
{
    const uint64_t known = (uint64_t)track->values[question->route.from];
    const uint64_t change = (uint64_t)question->answer - known;
    add_further(question, known - change, "has the right difference, but in the wrong direction");
    add_further(question, (int64_t)change < 0 ? 0 - change : change,
                "is only the difference of the two %s", track->model->values);
}

/* It is a slip only where a cheap step costs something. */
static void add_all_cheap(struct question *question, const struct track *track)
{
    const int cheap = track->model->code_step(track, false).cheap_cost;
    const int64_t total = cheap * (int64_t)query_steps(question->route);
    if (total > 0 && query_steps(question->route) > 1)
        add_further(question, (uint64_t)total,
                    "pays %d for every step, but not every step is cheap", cheap);
}

static void add_route_slips(struct question *question, const struct track *track)
{
    const struct query route = question->route;
    const uint64_t back = (uint64_t)prefix_cost(track->table, route.to, route.from);
    const char *row = row_names[question->row];
    const char *other = row_names[question->row == ROW_LEFT ? ROW_RIGHT : ROW_LEFT];
    if (question->kind == QUESTION_LOOKUP || question->kind == QUESTION_RECOVER_STEP) {
        add_further(question, back, wrong_row, other, row);
        add_further(question, (uint64_t)-question->answer, "%s", wrong_sign);
    } else {
        add_climbs(question, track, route);
    }
    const bool has_rows = *question->subtraction != '\0';
    if (has_rows)
        add_reading_slips(question, track, query_low(route), query_high(route));
    if (back > 0 && has_rows)
        add_further(question, 0 - back, wrong_row, other, row);
    else if (back > 0)
        add_further(question, 0 - back,
                    "is the other direction with a minus sign, but the %s is never negative",
                    track->model->cost);
}

static bool has_reply(const char *cause)
{
    for (size_t i = 0; i < COUNT_OF(replies); i++)
        if (strcmp(replies[i].cause, cause) == 0)
            return true;
    return false;
}

/* A mistake that has no reply, in the words that `stress` has for it. */
static void add_as_stress_does(struct question *question, const struct track *track,
                               const struct mistake *mistake)
{
    /* The functions above word the usual forms of these. Their other forms give so many small
     * numbers by chance that only the first counts, and only for a number with no reason yet. */
    static const char *const worded[] = {off_by_one, "no-subtraction", "not-accumulated",
                                         "not-carried", NULL};
    const bool is_worded = text_find(worded, mistake->cause) >= 0;
    for (size_t variant = 0; variant < (is_worded ? 1 : mistake->variants); variant++) {
        const int64_t number = mistake->answer(track, question->route, variant);
        if (number == MISTAKE_ANY_ANSWER || (is_worded && find_slip(question, number)))
            continue;
        add_further(question, (uint64_t)number, "%s", mistake_wording(mistake, variant)->answers);
    }
}

/* Whatever is added to the tables of mistakes thus becomes a reason. */
static void add_other_mistakes(struct question *question, const struct track *track)
{
    const struct mistake *const lists[] = {track->model->mistakes, common_mistakes};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (const struct mistake *mistake = lists[i]; mistake->cause; mistake++)
            if (!has_reply(mistake->cause))
                add_as_stress_does(question, track, mistake);
}

void question_find_slips(struct question *question, const struct track *track, int64_t old_cost)
{
    const enum question_kind kind = question->kind;
    const bool is_from_rows =
        kind == QUESTION_FILL || kind == QUESTION_LOOKUP || kind == QUESTION_RECOVER_STEP;
    if (question->row == ROW_SUM) {
        add_range_slips(question, track);
        return;
    }
    if (kind == QUESTION_RECOVER_VALUE) {
        add_value_slips(question, track);
        return;
    }
    /* Where a row is given, nobody walks the route, or makes the mistakes of doing so. */
    if (!is_from_rows)
        add_mistakes(question, track);
    add_moved_ends(question, track);
    if (kind == QUESTION_EDIT)
        add_slip(question, old_cost, unchanged, "is the answer before the change");
    if (kind == QUESTION_CELL || kind == QUESTION_FILL)
        add_cell_slips(question, track);
    else
        add_route_slips(question, track);
    if (is_from_rows || query_steps(question->route) == 0)
        return;
    add_all_cheap(question, track);
    add_other_mistakes(question, track);
}

const char *question_reason(const struct question *question, int64_t number)
{
    for (size_t i = 0; i < question->slip_count; i++)
        if (question->slips[i].number == number)
            return question->slips[i].reason;
    return NULL;
}

static bool has_one_cause(const struct question *question, int64_t number)
{
    for (size_t i = 0; i < question->slip_count; i++)
        if (question->slips[i].number == number)
            return question->slips[i].cause != NULL;
    return false;
}

static bool tells_old_answer_apart(const struct question *question)
{
    for (size_t i = 0; i < question->slip_count; i++)
        if (question->slips[i].cause == unchanged)
            return true;
    return false;
}

bool question_tells_mistakes_apart(const struct question *question, const struct track *track)
{
    const struct query route = question->route;
    if (question->kind == QUESTION_EDIT && !tells_old_answer_apart(question))
        return false;
    for (const struct reply *reply = replies; reply < replies + COUNT_OF(replies); reply++) {
        const struct mistake *mistake = find_mistake(track->model, reply->cause);
        if (!mistake)
            continue;
        const int64_t number = mistake->answer(track, route, 0);
        const bool is_harmless = number == question->answer && reply->may_be_right;
        if (!is_harmless && !has_one_cause(question, number))
            return false;
    }
    if (query_low(route) == 0)
        return true;
    /* The habit from range sums reaches one position further left. */
    const struct query reaching = route.from < route.to ? query_between(route.from - 1, route.to)
                                                        : query_between(route.from, route.to - 1);
    return has_one_cause(question, prefix_cost(track->table, reaching.from, reaching.to));
}
