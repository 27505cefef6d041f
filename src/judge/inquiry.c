#include "judge/inquiry.h"

#include <inttypes.h>
#include <string.h>

#include "base/clock.h"
#include "io/progress.h"
#include "judge/checker.h"
#include "judge/sheets.h"
#include "judge/tally.h"

enum {
    LONGEST_ARRAY = 40, /* on which every pair is asked */
    MOST_ALONE = 12,    /* queries that get a run of their own */
    REPEATS = 3,
    INQUIRY_SECONDS = 20,
};

struct inquiry {
    struct trial *trial;
    struct outcome *outcome;
    struct findings *findings;
    const struct problem_case *failing;
    struct problem sheets[SHEET_COUNT];
    struct problem question;
    struct numbers answers, earlier, expected;
    struct tally tally;
    bool needs_company; /* the wrong answer changes with what else is asked */
    bool lacks_sheet;   /* the failing array, or its mirror image, got no answers */
    bool is_over;       /* time has run out */
    double deadline;
    struct error *error;
};

/* Leaves no answers unless there is one for each query. */
static bool ask(struct inquiry *inquiry, const struct problem *problem, enum verdict_kind *kind)
{
    struct numbers *answers = &inquiry->answers;
    const size_t count = problem_queries(problem);
    *kind = VERDICT_TIMEOUT;
    answers->count = 0;
    progress_show("questioning", 0, 1);
    if (!inquiry->is_over && !trial_try(inquiry->trial, problem, kind, inquiry->error))
        return false;
    inquiry->is_over = *kind == VERDICT_TIMEOUT || clock_seconds() > inquiry->deadline;
    if (*kind != VERDICT_OK && *kind != VERDICT_WRONG)
        return true;
    if (!trial_numbers(inquiry->trial, count, answers, inquiry->error))
        return false;
    answers->count = answers->count == count ? count : 0;
    for (size_t i = 0; i < answers->count; i++)
        if (answers->items[i] < 0)
            findings_add(inquiry->findings, FINDING_NEGATIVE,
                         "no route costs less than 0, but it has answered %" PRId64,
                         answers->items[i]);
    return true;
}

/* Makes inquiry->question of these values and queries. */
static bool pose(struct inquiry *inquiry, const struct numbers *values, struct queries queries)
{
    const struct problem_case borrowed = {*values, queries};
    problem_free(&inquiry->question);
    return problem_add_copy(&inquiry->question, &borrowed, inquiry->error);
}

static bool ask_alone(struct inquiry *inquiry, struct query query)
{
    enum verdict_kind kind;
    return pose(inquiry, &inquiry->failing->values, (struct queries){&query, 1, 1}) &&
           ask(inquiry, &inquiry->question, &kind);
}

static bool is_unsteady(const struct inquiry *inquiry)
{
    return findings_have(inquiry->findings, FINDING_UNSTEADY);
}

static void note_unsteady(struct inquiry *inquiry)
{
    findings_add(inquiry->findings, FINDING_UNSTEADY,
                 "the same input gave other results on another run; is a variable read before it "
                 "has a value?");
}

/* Asks the same thing twice. The answers are left in inquiry->answers. */
static bool ask_twice(struct inquiry *inquiry, const struct problem *problem)
{
    struct numbers *first = &inquiry->earlier;
    const struct numbers *answers = &inquiry->answers;
    enum verdict_kind kind;
    first->count = 0;
    if (!ask(inquiry, problem, &kind))
        return false;
    if (answers->count == 0)
        return true;
    if (!numbers_append(first, answers->items, answers->count, inquiry->error) ||
        !ask(inquiry, problem, &kind))
        return false;
    if (kind != VERDICT_TIMEOUT &&
        (answers->count == 0 ||
         memcmp(first->items, answers->items, first->count * sizeof *first->items) != 0))
        note_unsteady(inquiry);
    return true;
}

static bool repeat_failure(struct inquiry *inquiry)
{
    const struct verdict *verdict = &inquiry->outcome->verdict;
    const struct numbers *answers = &inquiry->answers;
    if (verdict->kind == VERDICT_WRONG && verdict->got < 0)
        findings_add(inquiry->findings, FINDING_NEGATIVE,
                     "that answer is negative, and no route costs less than 0");
    for (size_t i = 0; i < REPEATS && !is_unsteady(inquiry); i++) {
        enum verdict_kind kind;
        if (!ask(inquiry, &inquiry->outcome->problem, &kind))
            return false;
        if (kind != VERDICT_TIMEOUT &&
            (kind != verdict->kind ||
             (answers->count > 0 && answers->items[verdict->answer_number - 1] != verdict->got)))
            note_unsteady(inquiry);
    }
    return true;
}

/* Asks the wrong query before all others. Its case keeps its size, so that nothing but what came
 * earlier has changed. */
static bool ask_it_first(struct inquiry *inquiry)
{
    const struct verdict *verdict = &inquiry->outcome->verdict;
    if (verdict->answer_number == 1)
        return true;
    if (!pose(inquiry, &inquiry->failing->values, inquiry->failing->queries))
        return false;
    struct query *queries = inquiry->question.cases[0].queries.items;
    queries[verdict->query_number - 1] = queries[0];
    queries[0] = verdict->query;
    if (!ask_twice(inquiry, &inquiry->question))
        return false;
    if (inquiry->answers.count > 0 && !is_unsteady(inquiry) &&
        inquiry->answers.items[0] != verdict->got)
        findings_add(inquiry->findings, FINDING_LEFT_OVER,
                     "asked first, that query gets %" PRId64
                     ", so its answer depends on an earlier "
                     "%s; is something left over from it?",
                     inquiry->answers.items[0], verdict->case_number > 1 ? "case" : "query");
    return true;
}

/* Compares a sheet's answers, which are in inquiry->earlier, with those in the opposite order. */
static bool ask_backwards(struct inquiry *inquiry, const struct problem_case *sheet)
{
    const size_t count = sheet->queries.count;
    const int64_t first = inquiry->trial->layout->first;
    enum verdict_kind kind;
    if (!pose(inquiry, &sheet->values, sheet->queries))
        return false;
    for (size_t i = 0; i < count; i++)
        inquiry->question.cases[0].queries.items[i] = sheet->queries.items[count - 1 - i];
    if (!ask(inquiry, &inquiry->question, &kind))
        return false;
    for (size_t i = 0; i < inquiry->answers.count; i++) {
        const struct query query = sheet->queries.items[i];
        const int64_t one = inquiry->earlier.items[i];
        const int64_t other = inquiry->answers.items[count - 1 - i];
        if (one == other)
            continue;
        if (!ask_twice(inquiry, &inquiry->question))
            return false;
        if (inquiry->answers.count > 0 && inquiry->answers.items[count - 1 - i] != other)
            note_unsteady(inquiry);
        if (inquiry->answers.count > 0 && !is_unsteady(inquiry))
            findings_add(inquiry->findings, FINDING_LEFT_OVER,
                         "its answers depend on the order of the queries: on one array, %" PRId64
                         " to %" PRId64 " got both %" PRId64 " and %" PRId64
                         "; is something left over from an earlier query?",
                         first + query.from, first + query.to, one, other);
        break;
    }
    return true;
}

/* Takes what the failing array's sheet says of the wrong route and of its steps. */
static bool read_failing_sheet(struct inquiry *inquiry, const struct queries *pairs)
{
    const struct verdict *verdict = &inquiry->outcome->verdict;
    const struct query route = verdict->query;
    struct numbers *steps = &inquiry->outcome->own_steps;
    if (!numbers_reserve(steps, LONGEST_ARRAY, inquiry->error))
        return false;
    steps->count = query_steps(route);
    for (size_t i = 0; i < pairs->count; i++) {
        const struct query pair = pairs->items[i];
        const int64_t answer = inquiry->answers.items[i];
        if (pair.from == route.from && pair.to == route.to)
            inquiry->needs_company = answer != verdict->got;
        if (query_steps(pair) == 1 && way_of(pair) == way_of(route) &&
            query_low(pair) >= query_low(route) && query_high(pair) <= query_high(route))
            steps->items[query_steps(query_between(route.from, pair.from))] = answer;
    }
    return true;
}

static bool ask_sheet(struct inquiry *inquiry, size_t index)
{
    const struct problem *sheet = &inquiry->sheets[index];
    const struct problem_case *item = &sheet->cases[0];
    const struct track track = layout_track(inquiry->trial->layout, &item->values);
    if (!checker_answers(inquiry->trial->layout, sheet, &inquiry->expected, inquiry->error) ||
        !ask_twice(inquiry, sheet))
        return false;
    if (inquiry->answers.count == 0 || is_unsteady(inquiry)) {
        inquiry->lacks_sheet |= index < SHEET_FIRST_PROBE;
        return true;
    }
    for (size_t i = 0; i < item->queries.count; i++)
        tally_add(&inquiry->tally, &track, item->queries.items[i], inquiry->expected.items[i],
                  inquiry->answers.items[i]);
    return (index != SHEET_FAILING || read_failing_sheet(inquiry, &item->queries)) &&
           ask_backwards(inquiry, item);
}

static struct query step_of(struct query route, size_t index)
{
    return query_between(query_position(route, index), query_position(route, index + 1));
}

/* Where answers depend on each other, only a query that is asked alone shows a step's price. */
static bool ask_steps_alone(struct inquiry *inquiry)
{
    const struct query route = inquiry->outcome->verdict.query;
    const struct track track = layout_track(inquiry->trial->layout, &inquiry->failing->values);
    struct numbers *steps = &inquiry->outcome->own_steps;
    inquiry->tally = (struct tally){0};
    steps->count = 0;
    for (size_t i = 0; i < query_steps(route) && query_steps(route) <= MOST_ALONE; i++) {
        const struct query step = step_of(route, i);
        if (!ask_alone(inquiry, step))
            return false;
        if (inquiry->answers.count == 0) {
            steps->count = 0;
            break;
        }
        tally_add(&inquiry->tally, &track, step, track.model->move_cost(&track, step.from, step.to),
                  inquiry->answers.items[0]);
        if (!numbers_append(steps, inquiry->answers.items, 1, inquiry->error))
            return false;
    }
    return true;
}

static void note_way(struct inquiry *inquiry, unsigned failing_ways)
{
    if (failing_ways == WAY_LEFT)
        findings_add(inquiry->findings, FINDING_LEFTWARD_ONLY,
                     "only leftward routes fail; it got every rightward one right");
    if (failing_ways == WAY_RIGHT)
        findings_add(inquiry->findings, FINDING_RIGHTWARD_ONLY,
                     "only rightward routes fail; it got every leftward one right");
}

static bool question_answers(struct inquiry *inquiry)
{
    const struct tally *tally = &inquiry->tally;
    for (size_t i = 0; i < SHEET_COUNT && !is_unsteady(inquiry); i++)
        if (!ask_sheet(inquiry, i))
            return false;
    if (is_unsteady(inquiry)) {
        inquiry->outcome->own_steps.count = 0;
        return true;
    }
    const bool has_left_over = findings_have(inquiry->findings, FINDING_LEFT_OVER);
    if (inquiry->needs_company && !inquiry->lacks_sheet && !has_left_over)
        findings_remark(&inquiry->outcome->findings,
                        "among more queries, in either order, the same one gets another answer; "
                        "is their number used for something else?");
    if (inquiry->needs_company || inquiry->lacks_sheet || has_left_over) {
        if (!ask_steps_alone(inquiry))
            return false;
    } else {
        note_way(inquiry, inquiry->trial->wrong_ways);
    }
    tally_conclude(tally, inquiry->findings);
    return true;
}

/* An array too long for every pair is asked the wrong route and all of its steps, in one run. */
static bool question_route(struct inquiry *inquiry)
{
    const struct verdict *verdict = &inquiry->outcome->verdict;
    const struct track track = layout_track(verdict->layout, &inquiry->failing->values);
    struct query route = verdict->query;
    if (!pose(inquiry, &inquiry->failing->values, (struct queries){&route, 1, 1}))
        return false;
    struct queries *queries = &inquiry->question.cases[0].queries;
    for (size_t i = 0; i < query_steps(route); i++)
        if (!queries_append(queries, (struct query[]){step_of(route, i)}, 1, inquiry->error))
            return false;
    if (!checker_answers(verdict->layout, &inquiry->question, &inquiry->expected, inquiry->error) ||
        !ask_twice(inquiry, &inquiry->question))
        return false;
    const struct numbers *answers = &inquiry->answers;
    if (answers->count == 0 || answers->items[0] != verdict->got || is_unsteady(inquiry))
        return true;
    for (size_t i = query_steps(route) == 1; i < answers->count; i++)
        tally_add(&inquiry->tally, &track, queries->items[i], inquiry->expected.items[i],
                  answers->items[i]);
    tally_conclude(&inquiry->tally, inquiry->findings);
    return numbers_append(&inquiry->outcome->own_steps, answers->items + 1, answers->count - 1,
                          inquiry->error);
}

/* A run that gives no answers can still show which queries it takes: each way is asked apart. */
static bool question_ways(struct inquiry *inquiry)
{
    unsigned failing_ways = 0;
    for (size_t i = 0; i < (size_t)2 * SHEET_COUNT && failing_ways != (WAY_LEFT | WAY_RIGHT); i++) {
        const struct problem_case *sheet = &inquiry->sheets[i / 2].cases[0];
        const unsigned way = i % 2 == 0 ? WAY_RIGHT : WAY_LEFT;
        enum verdict_kind kind = VERDICT_OK;
        if (!pose(inquiry, &sheet->values, sheet->queries))
            return false;
        struct queries *queries = &inquiry->question.cases[0].queries;
        queries->count = 0;
        for (size_t j = 0; j < sheet->queries.count; j++)
            if (way_of(sheet->queries.items[j]) == way)
                queries->items[queries->count++] = sheet->queries.items[j];
        if (queries->count > 0 && !ask(inquiry, &inquiry->question, &kind))
            return false;
        failing_ways |= kind == VERDICT_OK ? 0 : way;
    }
    /* The failure that is shown must be of that direction too. */
    if (!inquiry->is_over && problem_queries(&inquiry->outcome->problem) == 1 &&
        way_of(inquiry->failing->queries.items[0]) == failing_ways)
        note_way(inquiry, failing_ways);
    return true;
}

static bool question(struct inquiry *inquiry)
{
    const bool is_wrong = inquiry->outcome->verdict.kind == VERDICT_WRONG;
    if (!repeat_failure(inquiry) || (is_wrong && !is_unsteady(inquiry) && !ask_it_first(inquiry)))
        return false;
    if (is_unsteady(inquiry))
        return true;
    if (inquiry->failing->values.count > LONGEST_ARRAY)
        return !is_wrong || findings_have(inquiry->findings, FINDING_LEFT_OVER) ||
               question_route(inquiry);
    return sheets_make(inquiry->sheets, &inquiry->outcome->plan, &inquiry->failing->values,
                       inquiry->error) &&
           (is_wrong ? question_answers : question_ways)(inquiry);
}

bool inquiry_run(struct trial *trial, struct outcome *outcome, struct error *error)
{
    struct inquiry inquiry = {trial,
                              outcome,
                              &outcome->findings,
                              outcome_failing_case(outcome),
                              .deadline = clock_seconds() + INQUIRY_SECONDS,
                              .error = error};
    const bool questioned = question(&inquiry);
    for (size_t i = 0; i < SHEET_COUNT; i++)
        problem_free(&inquiry.sheets[i]);
    problem_free(&inquiry.question);
    numbers_free(&inquiry.answers);
    numbers_free(&inquiry.earlier);
    numbers_free(&inquiry.expected);
    return questioned;
}
