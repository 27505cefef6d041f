#include "judge/questioning.h"

#include <inttypes.h>

#include "base/interrupt.h"
#include "judge/checker.h"
#include "judge/interview.h"
#include "judge/narrowing.h"
#include "judge/statement.h"
#include "judge/step_tally.h"

enum {
    LONGEST_ARRAY = 40, /* on which every pair is asked */
    QUESTIONING_SECONDS = 20,
};

struct questioning {
    struct interview interview;
    struct outcome *outcome;
    struct findings *findings;
    const struct problem_case *failing;
    struct numbers expected;
    struct step_tally tally;
    bool fits_no_row;   /* in the direction of the wrong route */
    bool needs_company; /* the wrong answer changes with what else is asked */
    bool lacks_sheet;   /* one got no answers */
};

/* Whether the question just asked has changed an answer. Where anything is unsteady, that may be
 * chance. */
static bool has_changed(const struct questioning *questioning, size_t index, int64_t answer)
{
    return questioning->interview.steady.count > 0 &&
           !interview_is_unsteady(&questioning->interview) &&
           questioning->interview.steady.items[index] != answer;
}

static void note_earlier_query(struct findings *findings, int64_t answer, int64_t other_answer)
{
    struct note *note = findings_add(findings, FINDING_LEFT_OVER,
                                     "your program's answer depends on the queries before it");
    findings_show(note,
                  "On another test, the same query got %" PRId64 " or %" PRId64
                  ", depending on the queries before it.",
                  answer, other_answer);
    findings_advise(note, "Is something left over from an earlier query, such as a total that is "
                          "not set back to 0, or an array that a query changes?");
}

static void note_earlier_case(struct findings *findings, int64_t answer_alone)
{
    struct note *note = findings_add(findings, FINDING_LEFT_OVER,
                                     "your program's answer depends on the test cases before it");
    findings_show(note, "When that case is the only one, the same query gets %" PRId64 ".",
                  answer_alone);
    findings_advise(note, "Is something left over from an earlier case? Empty or reset every list, "
                          "array and total at the start of each case.");
}

/* The query keeps its place, so that nothing has changed but what was asked before it. */
static bool change_earlier_queries(struct questioning *questioning, const struct problem_case *item,
                                   size_t index, int64_t answer)
{
    const size_t last = item->values.count - 1;
    const struct query others[] = {query_between(0, last), query_between(last, 0)};
    for (size_t i = 0; i < COUNT_OF(others) && index > 0; i++) {
        const struct queries *queries =
            interview_pose(&questioning->interview, &item->values, item->queries);
        for (size_t earlier = 0; queries && earlier < index; earlier++)
            queries->items[earlier] = others[i];
        if (!queries ||
            !interview_ask_steadily(&questioning->interview, &questioning->interview.question))
            return false;
        if (has_changed(questioning, index, answer))
            note_earlier_query(questioning->findings, answer,
                               questioning->interview.steady.items[index]);
    }
    return true;
}

static bool ask_alone(struct questioning *questioning)
{
    const struct verdict *verdict = &questioning->outcome->verdict;
    struct query query = verdict->query;
    if (!interview_pose(&questioning->interview, &questioning->failing->values,
                        (struct queries){&query, 1, 1}) ||
        !interview_ask_steadily(&questioning->interview, &questioning->interview.question))
        return false;
    questioning->needs_company = has_changed(questioning, 0, verdict->got);
    return true;
}

static bool change_what_came_first(struct questioning *questioning)
{
    const struct verdict *verdict = &questioning->outcome->verdict;
    const struct problem_case *failing = questioning->failing;
    const size_t index = (size_t)verdict->query_number - 1;
    if (problem_queries(&questioning->outcome->problem) == 1)
        return true;
    if (verdict->case_count == 1)
        return ask_alone(questioning) &&
               change_earlier_queries(questioning, failing, index, verdict->got);
    if (!interview_pose(&questioning->interview, &failing->values, failing->queries) ||
        !interview_ask_steadily(&questioning->interview, &questioning->interview.question))
        return false;
    if (verdict->case_number > 1 && has_changed(questioning, index, verdict->got))
        note_earlier_case(questioning->findings, questioning->interview.steady.items[index]);
    return true;
}

/* Sums up the single steps of one direction, and says whether each longer route agrees. */
static bool imply_row(const struct queries *pairs, const int64_t *answers, unsigned way,
                      int64_t row[LONGEST_ARRAY])
{
    row[0] = 0;
    for (size_t i = 0; i < pairs->count; i++) {
        const struct query pair = pairs->items[i]; /* these ascend, so the cell before is known */
        if (way_of(pair) != way || query_steps(pair) != 1)
            continue;
        if (answers[i] == INTERVIEW_UNSTEADY ||
            __builtin_add_overflow(row[query_low(pair)], answers[i], &row[query_high(pair)]))
            return false;
    }
    for (size_t i = 0; i < pairs->count; i++) {
        const struct query pair = pairs->items[i];
        const uint64_t difference =
            (uint64_t)row[query_high(pair)] - (uint64_t)row[query_low(pair)];
        if (way_of(pair) == way && answers[i] != INTERVIEW_UNSTEADY &&
            difference != (uint64_t)answers[i])
            return false;
    }
    return true;
}

/* On two positions any answer fits a row, so the other small sheets must fit one too. */
static bool read_row(struct questioning *questioning, size_t index)
{
    const struct problem_case *sheet = &questioning->interview.sheets[index].cases[0];
    const unsigned way = way_of(questioning->outcome->verdict.query);
    struct numbers *own_row = &questioning->outcome->own_row;
    int64_t row[LONGEST_ARRAY] = {0};
    if (way == WAY_STAY || index == SHEET_WIDE)
        return true;
    if (imply_row(&sheet->queries, questioning->interview.steady.items, way, row))
        return index != SHEET_FAILING ||
               numbers_append(own_row, row, sheet->values.count, questioning->interview.error);
    own_row->count = 0;
    questioning->fits_no_row = true;
    return true;
}

/* Takes what the failing array's sheet says of the wrong route and of its steps. */
static bool read_steps(struct questioning *questioning, const struct queries *pairs)
{
    const struct verdict *verdict = &questioning->outcome->verdict;
    const struct query route = verdict->query;
    struct numbers *steps = &questioning->outcome->own_steps;
    if (!numbers_reserve(steps, LONGEST_ARRAY, questioning->interview.error))
        return false;
    steps->count = query_steps(route);
    for (size_t i = 0; i < pairs->count; i++) {
        const struct query pair = pairs->items[i];
        const int64_t answer = questioning->interview.steady.items[i];
        if (pair.from == route.from && pair.to == route.to)
            questioning->needs_company |= answer != verdict->got;
        const bool is_within =
            query_low(pair) >= query_low(route) && query_high(pair) <= query_high(route);
        if (query_steps(pair) == 1 && way_of(pair) == way_of(route) && is_within)
            steps->items[query_steps(query_between(route.from, pair.from))] = answer;
    }
    return true;
}

/* Asks one case steadily, and tallies its answers from the query `begin` on. */
static bool ask_and_tally(struct questioning *questioning, const struct problem *problem,
                          size_t begin)
{
    const struct layout *layout = questioning->interview.trial->layout;
    const struct problem_case *item = &problem->cases[0];
    const struct track track = layout_track(layout, &item->values);
    if (!checker_answers(layout, problem, &questioning->expected, questioning->interview.error) ||
        !interview_ask_steadily(&questioning->interview, problem))
        return false;
    for (size_t i = begin; i < questioning->interview.steady.count; i++) {
        const int64_t answer = questioning->interview.steady.items[i];
        if (answer == INTERVIEW_UNSTEADY)
            step_tally_skip(&questioning->tally, item->queries.items[i]);
        else
            step_tally_add(&questioning->tally, &track, item->queries.items[i],
                           questioning->expected.items[i], answer);
    }
    return true;
}

static bool ask_sheet(struct questioning *questioning, size_t index)
{
    const struct problem_case *item = &questioning->interview.sheets[index].cases[0];
    const size_t last = item->queries.count - 1;
    if (!ask_and_tally(questioning, &questioning->interview.sheets[index], 0))
        return false;
    if (questioning->interview.steady.count == 0) {
        questioning->lacks_sheet = true;
        return true;
    }
    return (index != SHEET_FAILING || read_steps(questioning, &item->queries)) &&
           read_row(questioning, index) &&
           (index != SHEET_SMALL ||
            change_earlier_queries(questioning, item, last,
                                   questioning->interview.steady.items[last]));
}

static void note_way(struct findings *findings, unsigned failing_ways)
{
    const char *way = failing_ways == WAY_LEFT ? "left" : "right";
    if (failing_ways == WAY_LEFT || failing_ways == WAY_RIGHT) {
        struct note *note = findings_add(
            findings, failing_ways == WAY_LEFT ? FINDING_LEFTWARD_ONLY : FINDING_RIGHTWARD_ONLY,
            "your program fails only on routes that go %s", way);
        findings_show(note, "On other tests too, only routes that go %s fail.", way);
        findings_advise(note, "Compare your code for going left with your code for going right.");
    } else if (failing_ways == WAY_STAY) {
        struct note *note = findings_add(findings, FINDING_KIND_OF_ROUTE,
                                         "your program fails when a query ends where it starts");
        findings_advise(note, "Such a route has no steps, so its answer is 0.");
    }
}

static void conclude_from_sheets(const struct questioning *questioning)
{
    struct findings *findings = questioning->findings;
    const struct interview *interview = &questioning->interview;
    const bool is_leftward = way_of(questioning->outcome->verdict.query) == WAY_LEFT;
    step_tally_conclude(&questioning->tally, interview->trial->layout, findings);
    if (!questioning->lacks_sheet)
        note_way(findings, interview->trial->wrong_ways);
    if (!questioning->fits_no_row || questioning->tally.wrong_steps == 0 ||
        interview_is_unsteady(interview))
        return;
    struct note *note = findings_add(findings, FINDING_FITS_NO_ROW,
                                     "your program's answers for going %s contradict each other",
                                     is_leftward ? "left" : "right");
    findings_show(
        note,
        "In further runs, its answer for a route was not the sum of its answers for the steps.");
    findings_advise(note, "Check the line that answers such a query. Does it take both numbers "
                          "from the same prefix sums, one at each end of the route?");
}

static void note_company(struct findings *findings)
{
    struct note *note = findings_add(findings, FINDING_NEEDS_COMPANY,
                                     "your program's answer changes when other queries are added");
    findings_show(
        note, "In further runs, the same query got another answer among more queries, or fewer.");
    findings_advise(note, "Do you use the number of queries where you mean n, or a query's place "
                          "in the list as an index? Or is an index outside its array?");
}

static bool narrow_down(struct questioning *questioning)
{
    struct interview *interview = &questioning->interview;
    if (!findings_have(questioning->findings, FINDING_STEP_COSTS) ||
        interview_is_unsteady(interview))
        return true;
    const bool may_lose_sum =
        !questioning->fits_no_row && !step_tally_is_narrow(&questioning->tally);
    return narrowing_align_digits(interview) &&
           (!may_lose_sum || narrowing_isolate_step(interview));
}

static bool question_answers(struct questioning *questioning)
{
    struct outcome *outcome = questioning->outcome;
    enum verdict_kind worst;
    for (size_t i = 0; i < SHEET_COUNT; i++)
        if (!ask_sheet(questioning, i))
            return false;
    /* Where answers depend on each other, a sheet does not show what a step is priced at. */
    const bool has_left_over = findings_have(questioning->findings, FINDING_LEFT_OVER);
    const bool needs_company = !questioning->outcome->is_unsteady && questioning->needs_company;
    if (has_left_over || needs_company)
        outcome->own_steps.count = outcome->own_row.count = 0;
    else
        conclude_from_sheets(questioning);
    if (needs_company && !has_left_over)
        note_company(questioning->findings);
    if (!narrow_down(questioning))
        return false;
    /* The diagnosis needs answers, and it is at the ends that a program most often crashes. */
    return !questioning->lacks_sheet ||
           interview_ask_without(&questioning->interview, TRAIT_AT_END, &worst);
}

/* An array too long for every pair is asked the wrong route and all of its steps, in one run. */
static bool question_route(struct questioning *questioning)
{
    const struct verdict *verdict = &questioning->outcome->verdict;
    const struct numbers *answers = &questioning->interview.steady;
    struct query route = verdict->query;
    struct queries *queries = interview_pose(&questioning->interview, &questioning->failing->values,
                                             (struct queries){&route, 1, 1});
    for (size_t i = 0; queries && i < query_steps(route); i++) {
        const struct query step =
            query_between(query_position(route, i), query_position(route, i + 1));
        if (!queries_append(queries, &step, 1, questioning->interview.error))
            return false;
    }
    if (!queries ||
        !ask_and_tally(questioning, &questioning->interview.question, query_steps(route) == 1))
        return false;
    if (answers->count == 0 || answers->items[0] != verdict->got)
        return true;
    step_tally_conclude(&questioning->tally, questioning->outcome->plan.layout,
                        questioning->findings);
    return numbers_append(&questioning->outcome->own_steps, answers->items + 1, answers->count - 1,
                          questioning->interview.error);
}

static void note_trait(const struct questioning *questioning, unsigned trait,
                       bool is_right_otherwise)
{
    const char *position = statement_model(questioning->outcome->plan.layout).position;
    char routes[CLAIM_SIZE] = "";
    if (trait == TRAIT_FIRST || trait == TRAIT_LAST)
        text_append(routes, sizeof routes, "start or end at the %s %s",
                    trait == TRAIT_FIRST ? "first" : "last", position);
    else
        text_append(routes, sizeof routes, "%s",
                    trait == WAY_STAY   ? "end where they start"
                    : trait == WAY_LEFT ? "go left"
                                        : "go right");
    struct note *note = findings_add(questioning->findings, FINDING_KIND_OF_ROUTE,
                                     "your program fails on routes that %s", routes);
    findings_show(note, "On other tests, without routes that %s, it gives %s.", routes,
                  is_right_otherwise ? "correct answers" : "answers, but some are wrong");
    findings_advise(
        note, "%s",
        trait == WAY_STAY
            ? "Such a query needs an answer too, and that is 0. Does one of your branches give it?"
            : "Follow this query through your code by hand, and check each index.");
}

/* A run that gives no answers can still show which routes it fails on. */
static bool question_traits(struct questioning *questioning, bool fails_on_probe)
{
    static const unsigned traits[] = {WAY_LEFT, WAY_RIGHT, WAY_STAY, TRAIT_LAST, TRAIT_FIRST};
    const struct problem_case *failing = questioning->failing;
    const struct track track = layout_track(questioning->interview.trial->layout, &failing->values);
    /* Every route of a short array touches an end, which then says nothing. */
    const unsigned telling = fails_on_probe ? ~0U : WAY_LEFT | WAY_RIGHT | WAY_STAY;
    enum verdict_kind worst = VERDICT_CRASH;
    for (size_t i = 0; i < COUNT_OF(traits) && worst != VERDICT_OK && worst != VERDICT_WRONG; i++) {
        const unsigned trait = traits[i];
        if (!(step_tally_traits(&track, failing->queries.items[0], -1) & telling & trait))
            continue;
        if (!interview_ask_without(&questioning->interview, trait, &worst))
            return false;
        if (worst == VERDICT_OK && (trait == WAY_LEFT || trait == WAY_RIGHT))
            note_way(questioning->findings, trait);
        else if (worst == VERDICT_OK || worst == VERDICT_WRONG)
            note_trait(questioning, trait, worst == VERDICT_OK);
    }
    return true;
}

static void note_answer_count(struct findings *findings, size_t queries, size_t numbers)
{
    const bool has_more = numbers > queries;
    struct note *note =
        findings_add(findings, FINDING_ANSWER_COUNT, "your program gives %s than there are queries",
                     has_more ? "more numbers" : "fewer answers");
    findings_show(note, "On another test, with %zu queries, it gave %zu %s.", queries, numbers,
                  text_plural(numbers, "number", "numbers"));
    findings_advise(
        note, "%s",
        has_more ? "Give one number for each query, and nothing else. Is there debugging "
                   "output, or is the answer given inside another loop?"
                 : "Does your loop run once for each query, and give an answer each time? Check "
                   "its bound, the place of the line that answers, and any return or break.");
}

static bool question_cases(struct questioning *questioning)
{
    const struct problem *problem = &questioning->outcome->problem;
    struct interview *interview = &questioning->interview;
    for (size_t i = 0; i < problem->count; i++) {
        enum verdict_kind kind;
        if (!interview_pose(interview, &problem->cases[i].values, problem->cases[i].queries) ||
            !interview_ask(interview, &interview->question, &kind))
            return false;
        if (kind != VERDICT_OK)
            return true;
    }
    struct note *note = findings_add(questioning->findings, FINDING_SEVERAL_CASES,
                                     "your program fails when there is more than one test case");
    findings_show(note, "Each of these cases passes when it is the only one.");
    findings_advise(note, "Check your loop over the cases. Does a return or a break end it early, "
                          "or does one case leave something behind for the next?");
    return true;
}

static bool question_mishap(struct questioning *questioning)
{
    const struct problem *probe = &questioning->interview.sheets[SHEET_SMALL];
    const size_t queries = problem_queries(probe);
    struct numbers *numbers = &questioning->interview.answers;
    enum verdict_kind kind;
    if (!interview_ask(&questioning->interview, probe, &kind))
        return false;
    const struct trial *trial = questioning->interview.trial;
    const bool has_only_numbers = checker_has_only_numbers(trial_output(trial));
    if (kind == VERDICT_BAD_OUTPUT && run_succeeded(&trial->runner.run) && has_only_numbers) {
        if (!trial_numbers(trial, SIZE_MAX, numbers, questioning->interview.error))
            return false;
        if (numbers->count > 0 && numbers->count != queries)
            note_answer_count(questioning->findings, queries, numbers->count);
    }
    if (questioning->outcome->problem.count > 1)
        return question_cases(questioning);
    return problem_queries(&questioning->outcome->problem) > 1 ||
           question_traits(questioning, kind != VERDICT_OK && kind != VERDICT_WRONG);
}

static bool question(struct questioning *questioning)
{
    const bool is_wrong = questioning->outcome->verdict.kind == VERDICT_WRONG;
    if (!interview_repeat_failure(&questioning->interview))
        return false;
    if (!is_wrong && questioning->outcome->is_unsteady)
        return true;
    if (is_wrong && !questioning->outcome->is_unsteady && !change_what_came_first(questioning))
        return false;
    if (questioning->failing->values.count > LONGEST_ARRAY)
        return !is_wrong || findings_have(questioning->findings, FINDING_LEFT_OVER) ||
               question_route(questioning);
    return interview_make_sheets(&questioning->interview) &&
           (is_wrong ? question_answers : question_mishap)(questioning);
}

bool questioning_run(struct trial *trial, struct outcome *outcome, struct error *error)
{
    struct questioning questioning = {
        .interview = {trial, outcome, error, .deadline = clock_seconds() + QUESTIONING_SECONDS},
        .outcome = outcome,
        .findings = &outcome->findings,
        .failing = outcome_failing_case(outcome)};
    const bool questioned = question(&questioning);
    for (size_t i = 0; i < outcome->own_steps.count; i++)
        if (outcome->own_steps.items[i] == INTERVIEW_UNSTEADY)
            outcome->own_steps.count = 0;
    if (outcome->is_unsteady)
        outcome->own_steps.count = outcome->own_row.count = 0;
    interview_close(&questioning.interview);
    numbers_free(&questioning.expected);
    return questioned;
}
