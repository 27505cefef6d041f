#include "judge/questioning.h"

#include <inttypes.h>
#include <string.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "io/progress.h"
#include "judge/checker.h"

enum {
    LONGEST_ARRAY = 40, /* on which every pair is asked */
    REPEATS = 3,
    QUESTIONING_SECONDS = 20,
};

/* In place of an answer that differs from run to run. */
#define UNSTEADY INT64_MIN

/* A sheet is one case that asks every pair. The failing array comes with its mirror image, or else
 * its one route would seem to blame a direction. */
enum { SHEET_FAILING, SHEET_MIRRORED, SHEET_SMALL, SHEET_WIDE, SHEET_SMALL_AGAIN, SHEET_COUNT };

/* These join the ways in a set of a step's traits. */
enum { TRAIT_FIRST = 8, TRAIT_LAST = 16, TRAIT_AT_END = 32, TRAIT_FREE = 64, TRAIT_ONE = 128 };

struct tally {
    size_t steps, wrong_steps;
    unsigned ways;       /* of the steps that were asked */
    size_t wrong_routes; /* of two steps or more */
    bool has_unsteady_step;

    /* Of the wrong steps: */
    unsigned missing_traits; /* those that at least one lacks */
    bool has_long_array;     /* on a short one, every step is at an end */
    const char *kind;        /* the model's name for all of them; NULL if they differ */
    int64_t excess;          /* how much too high all of them are; 0 if they differ */
};

struct questioning {
    struct trial *trial;
    struct outcome *outcome;
    struct findings *findings;
    const struct problem_case *failing;
    struct problem sheets[SHEET_COUNT];
    struct problem question;
    struct numbers answers, steady, expected;
    struct tally tally;
    bool is_repeatable; /* the failure is the same on each run */
    bool fits_no_row;   /* in the direction of the wrong route */
    bool needs_company; /* the wrong answer changes with what else is asked */
    bool lacks_sheet;   /* one got no answers */
    bool is_over;       /* time has run out */
    double deadline;
    struct error *error;
};

static unsigned traits_of(const struct track *track, struct query query, int64_t got)
{
    const unsigned place = (query_low(query) == 0 ? TRAIT_FIRST : 0U) |
                           (query_high(query) == track->length - 1 ? TRAIT_LAST : 0U);
    return way_of(query) | place | (place ? TRAIT_AT_END : 0U) | (got == 0 ? TRAIT_FREE : 0U) |
           (got == 1 ? TRAIT_ONE : 0U);
}

static void tally_add(struct tally *tally, const struct track *track, struct query query,
                      int64_t expected, int64_t got)
{
    enum { LONG_ARRAY = 4 };
    const bool is_step = query_steps(query) == 1;
    if (got == UNSTEADY) {
        tally->has_unsteady_step |= is_step;
        return;
    }
    tally->steps += is_step;
    tally->ways |= is_step ? way_of(query) : 0;
    tally->wrong_routes += got != expected && query_steps(query) > 1;
    if (got == expected || !is_step)
        return;
    const char *kind = track->model->step_kind(track, query.from, query.to);
    const int64_t excess = (int64_t)((uint64_t)got - (uint64_t)expected);
    const bool is_first = tally->wrong_steps++ == 0;
    tally->missing_traits |= ~traits_of(track, query, got);
    tally->has_long_array |= track->length >= LONG_ARRAY;
    tally->kind = is_first || (tally->kind && strcmp(tally->kind, kind) == 0) ? kind : NULL;
    tally->excess = is_first || tally->excess == excess ? excess : 0;
}

static void list_traits(const struct tally *tally, char *into, size_t size)
{
    const unsigned shared = ~tally->missing_traits;
    /* Shrinking alone puts the failing step at an end. */
    const unsigned place = tally->has_long_array && tally->wrong_steps > 1 ? shared : 0;
    if (place & (TRAIT_FIRST | TRAIT_LAST))
        text_append(into, size, ", is the %s step of its array",
                    place & TRAIT_FIRST ? "first" : "last");
    else if (place & TRAIT_AT_END)
        text_append(into, size, ", is the first or the last step of its array");
    if (tally->ways == (WAY_RIGHT | WAY_LEFT) && (shared & tally->ways))
        text_append(into, size, ", goes %s", shared & WAY_RIGHT ? "right" : "left");
    if (tally->kind)
        text_append(into, size, ", is a '%s' move", tally->kind);
    if (shared & TRAIT_FREE)
        text_append(into, size, ", is priced at 0");
    else if (tally->excess != 0 && tally->wrong_steps > 2)
        text_append(into, size, ", is off by %+" PRId64, tally->excess);
    else if (shared & TRAIT_ONE)
        text_append(into, size, ", is priced at 1");
}

static void tally_conclude(const struct tally *tally, struct findings *findings)
{
    char traits[200] = "";
    if (tally->wrong_steps == 0 && tally->wrong_routes > 0 && !tally->has_unsteady_step)
        findings_add(findings, FINDING_NOT_ADDITIVE,
                     "its single steps are right, but longer routes are not their sums");
    if (tally->wrong_steps == 0)
        return;
    list_traits(tally, traits, sizeof traits);
    const char *last = strrchr(traits, ',');
    char common[sizeof traits + 32] = "";
    if (last)
        text_append(common, sizeof common, "; %s%.*s%s%s",
                    tally->wrong_steps > 1 ? "each of those" : "that one",
                    last > traits ? (int)(last - traits) - 1 : 0, traits + 1,
                    last > traits ? " and" : "", last + 1);
    if (tally->steps == 1)
        findings_add(findings, FINDING_STEP_COSTS, "a single step is priced wrongly");
    else
        findings_add(findings, FINDING_STEP_COSTS, "%zu of %zu single steps %s priced wrongly%s",
                     tally->wrong_steps, tally->steps, text_plural(tally->wrong_steps, "is", "are"),
                     common);
}

/* A model whose values must ascend has them reflected too. */
static void mirror(const struct layout *layout, struct problem *sheet)
{
    const struct numbers *values = &sheet->cases[0].values;
    const int64_t ends = values->items[0] + values->items[values->count - 1];
    struct error ignored;
    for (size_t i = 0; i < values->count / 2; i++) {
        const int64_t value = values->items[i];
        values->items[i] = values->items[values->count - 1 - i];
        values->items[values->count - 1 - i] = value;
    }
    if (!layout_allows(layout, sheet, &ignored))
        for (size_t i = 0; i < values->count; i++)
            values->items[i] = ends - values->items[i];
}

/* Random values are seldom level, so two in the middle are made so, where that is allowed. */
static void level(const struct layout *layout, struct problem *sheet)
{
    int64_t *middle = sheet->cases[0].values.items + sheet->cases[0].values.count / 2;
    const int64_t was = *middle;
    struct error ignored;
    *middle = middle[-1];
    if (!layout_allows(layout, sheet, &ignored))
        *middle = was;
}

static bool make_sheets(struct questioning *questioning)
{
    const struct plan *plan = &questioning->outcome->plan;
    struct problem *sheets = questioning->sheets;
    struct error *error = questioning->error;
    for (size_t i = 0; i < SHEET_SMALL; i++)
        if (!plan_make_pairs(plan->layout, &questioning->failing->values, &sheets[i], error))
            return false;
    mirror(plan->layout, &sheets[SHEET_MIRRORED]);
    for (size_t i = SHEET_SMALL; i < SHEET_COUNT; i++) {
        if (!plan_make_probe(plan, i - SHEET_SMALL, &sheets[i], error))
            return false;
        level(plan->layout, &sheets[i]);
    }
    return true;
}

/* Leaves no answers unless there is one for each query. */
static bool ask(struct questioning *questioning, const struct problem *problem,
                enum verdict_kind *kind)
{
    struct trial *trial = questioning->trial;
    struct numbers *answers = &questioning->answers;
    const size_t count = problem_queries(problem);
    *kind = VERDICT_TIMEOUT;
    answers->count = 0;
    progress_show("questioning", 0, 1);
    if (!questioning->is_over && !trial_try(trial, problem, kind, questioning->error))
        return false;
    questioning->is_over = *kind == VERDICT_TIMEOUT || clock_seconds() > questioning->deadline;
    if (*kind != VERDICT_OK && *kind != VERDICT_WRONG)
        return true;
    if (!trial_numbers(trial, count, answers, questioning->error))
        return false;
    answers->count = answers->count == count ? count : 0;
    for (size_t i = 0; i < answers->count; i++)
        if (answers->items[i] < 0)
            findings_add(questioning->findings, FINDING_NEGATIVE,
                         "no route costs less than 0, but it has answered %" PRId64,
                         answers->items[i]);
    return true;
}

/* Makes questioning->question of these values and queries, and returns its copy of the latter. */
static struct queries *pose(struct questioning *questioning, const struct numbers *values,
                            struct queries queries)
{
    const struct problem_case borrowed = {*values, queries};
    problem_free(&questioning->question);
    if (!problem_add_copy(&questioning->question, &borrowed, questioning->error))
        return NULL;
    return &questioning->question.cases[0].queries;
}

static bool is_unsteady(const struct questioning *questioning)
{
    return findings_have(questioning->findings, FINDING_UNSTEADY);
}

static const char unsteady_slips[] =
    "is a variable read before it has a value, or an array out of bounds?";

static bool repeat_failure(struct questioning *questioning)
{
    const struct verdict *verdict = &questioning->outcome->verdict;
    const struct numbers *answers = &questioning->answers;
    for (size_t i = 0; i < REPEATS && !is_unsteady(questioning); i++) {
        enum verdict_kind kind;
        if (!ask(questioning, &questioning->outcome->problem, &kind))
            return false;
        if (kind != VERDICT_TIMEOUT &&
            (kind != verdict->kind ||
             (answers->count > 0 && answers->items[verdict->answer_number - 1] != verdict->got)))
            findings_add(questioning->findings, FINDING_UNSTEADY,
                         "the same input gave other results on another run; %s", unsteady_slips);
    }
    questioning->is_repeatable = !is_unsteady(questioning);
    return true;
}

static void mark_unsteady(struct questioning *questioning, const struct queries *queries)
{
    const int64_t first = questioning->trial->layout->first;
    for (size_t i = 0; i < questioning->answers.count; i++) {
        int64_t *answer = &questioning->steady.items[i];
        if (*answer == questioning->answers.items[i])
            continue;
        findings_add(
            questioning->findings, FINDING_UNSTEADY,
            "the failing case gives the same result each time, but in another test %" PRId64
            " to %" PRId64 " got %" PRId64 " on one run and %" PRId64 " on the next; %s",
            first + queries->items[i].from, first + queries->items[i].to, *answer,
            questioning->answers.items[i], unsteady_slips);
        *answer = UNSTEADY;
    }
}

/* Asks one case twice, or more often if the program is unsteady, and leaves the answers in
 * questioning->steady; none if a run gave none. */
static bool ask_steadily(struct questioning *questioning, const struct problem *problem)
{
    struct numbers *steady = &questioning->steady;
    const struct numbers *answers = &questioning->answers;
    enum verdict_kind kind;
    steady->count = 0;
    if (!ask(questioning, problem, &kind))
        return false;
    if (answers->count == 0)
        return true;
    if (!numbers_append(steady, answers->items, answers->count, questioning->error))
        return false;
    for (size_t i = 0; steady->count > 0 && i < (is_unsteady(questioning) ? REPEATS : 1); i++) {
        if (!ask(questioning, problem, &kind))
            return false;
        mark_unsteady(questioning, &problem->cases[0].queries);
        steady->count = answers->count;
        if (answers->count == 0 && kind != VERDICT_TIMEOUT)
            findings_add(questioning->findings, FINDING_UNSTEADY,
                         "another test got answers on one run and none on the next; %s",
                         unsteady_slips);
    }
    return true;
}

/* Whether the question just asked has changed an answer. Where anything is unsteady, that may be
 * chance. */
static bool has_changed(const struct questioning *questioning, size_t index, int64_t answer)
{
    return questioning->steady.count > 0 && !is_unsteady(questioning) &&
           questioning->steady.items[index] != answer;
}

/* The query keeps its place, so that nothing has changed but what was asked before it. */
static bool change_earlier_queries(struct questioning *questioning, const struct problem_case *item,
                                   size_t index, int64_t answer)
{
    const size_t last = item->values.count - 1;
    const struct query query = item->queries.items[index];
    const struct query others[] = {query_between(0, last), query_between(last, 0)};
    const int64_t first = questioning->trial->layout->first;
    for (size_t i = 0; i < COUNT_OF(others) && index > 0; i++) {
        const struct queries *queries = pose(questioning, &item->values, item->queries);
        for (size_t earlier = 0; queries && earlier < index; earlier++)
            queries->items[earlier] = others[i];
        if (!queries || !ask_steadily(questioning, &questioning->question))
            return false;
        if (has_changed(questioning, index, answer))
            findings_add(questioning->findings, FINDING_LEFT_OVER,
                         "on one array, %" PRId64 " to %" PRId64 " got %" PRId64 " or %" PRId64
                         ", depending on the queries before it; is something left over from an "
                         "earlier query, or does it read too few or too many numbers before it?",
                         first + query.from, first + query.to, answer,
                         questioning->steady.items[index]);
    }
    return true;
}

static bool ask_alone(struct questioning *questioning)
{
    const struct verdict *verdict = &questioning->outcome->verdict;
    struct query query = verdict->query;
    if (!pose(questioning, &questioning->failing->values, (struct queries){&query, 1, 1}) ||
        !ask_steadily(questioning, &questioning->question))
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
    if (!pose(questioning, &failing->values, failing->queries) ||
        !ask_steadily(questioning, &questioning->question))
        return false;
    if (verdict->case_number > 1 && has_changed(questioning, index, verdict->got))
        findings_add(questioning->findings, FINDING_LEFT_OVER,
                     "a query that gets %" PRId64 " after other cases gets %" PRId64
                     " when its case is alone; is something left over from an earlier case, or an "
                     "array read out of bounds?",
                     verdict->got, questioning->steady.items[index]);
    return true;
}

/* Sums up the single steps of one direction, and says whether each longer route agrees. */
static bool imply_row(const struct queries *pairs, const int64_t *answers, unsigned way,
                      int64_t row[LONGEST_ARRAY])
{
    row[0] = 0;
    for (size_t i = 0; i < pairs->count; i++) {
        const struct query pair = pairs->items[i]; /* these ascend, so the cell before is known */
        if (way_of(pair) == way && query_steps(pair) == 1 &&
            (answers[i] == UNSTEADY ||
             __builtin_add_overflow(row[query_low(pair)], answers[i], &row[query_high(pair)])))
            return false;
    }
    for (size_t i = 0; i < pairs->count; i++) {
        const struct query pair = pairs->items[i];
        if (way_of(pair) == way && answers[i] != UNSTEADY &&
            (uint64_t)row[query_high(pair)] - (uint64_t)row[query_low(pair)] !=
                (uint64_t)answers[i])
            return false;
    }
    return true;
}

/* On two positions any answer fits a row, so the other small sheets must fit one too. */
static bool read_row(struct questioning *questioning, size_t index)
{
    const struct problem_case *sheet = &questioning->sheets[index].cases[0];
    const unsigned way = way_of(questioning->outcome->verdict.query);
    struct numbers *own_row = &questioning->outcome->own_row;
    int64_t row[LONGEST_ARRAY] = {0};
    if (way == WAY_STAY || index == SHEET_WIDE)
        return true;
    if (imply_row(&sheet->queries, questioning->steady.items, way, row))
        return index != SHEET_FAILING ||
               numbers_append(own_row, row, sheet->values.count, questioning->error);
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
    if (!numbers_reserve(steps, LONGEST_ARRAY, questioning->error))
        return false;
    steps->count = query_steps(route);
    for (size_t i = 0; i < pairs->count; i++) {
        const struct query pair = pairs->items[i];
        const int64_t answer = questioning->steady.items[i];
        if (pair.from == route.from && pair.to == route.to)
            questioning->needs_company |= answer != verdict->got;
        if (query_steps(pair) == 1 && way_of(pair) == way_of(route) &&
            query_low(pair) >= query_low(route) && query_high(pair) <= query_high(route))
            steps->items[query_steps(query_between(route.from, pair.from))] = answer;
    }
    return true;
}

/* Asks one case steadily, and tallies its answers from the query `begin` on. */
static bool ask_and_tally(struct questioning *questioning, const struct problem *problem,
                          size_t begin)
{
    const struct layout *layout = questioning->trial->layout;
    const struct problem_case *item = &problem->cases[0];
    const struct track track = layout_track(layout, &item->values);
    if (!checker_answers(layout, problem, &questioning->expected, questioning->error) ||
        !ask_steadily(questioning, problem))
        return false;
    for (size_t i = begin; i < questioning->steady.count; i++)
        tally_add(&questioning->tally, &track, item->queries.items[i],
                  questioning->expected.items[i], questioning->steady.items[i]);
    return true;
}

static bool ask_sheet(struct questioning *questioning, size_t index)
{
    const struct problem_case *item = &questioning->sheets[index].cases[0];
    const size_t last = item->queries.count - 1;
    if (!ask_and_tally(questioning, &questioning->sheets[index], 0))
        return false;
    if (questioning->steady.count == 0) {
        questioning->lacks_sheet = true;
        return true;
    }
    return (index != SHEET_FAILING || read_steps(questioning, &item->queries)) &&
           read_row(questioning, index) &&
           (index != SHEET_SMALL ||
            change_earlier_queries(questioning, item, last, questioning->steady.items[last]));
}

/* Asks the sheets without the routes that have a trait. *worst is "wrong" if it always answers. */
static bool ask_without(struct questioning *questioning, unsigned trait, enum verdict_kind *worst)
{
    *worst = VERDICT_OK;
    for (size_t i = 0; i < SHEET_COUNT && (*worst == VERDICT_OK || *worst == VERDICT_WRONG); i++) {
        const struct problem_case *sheet = &questioning->sheets[i].cases[0];
        const struct track track = layout_track(questioning->trial->layout, &sheet->values);
        struct queries *queries = pose(questioning, &sheet->values, sheet->queries);
        enum verdict_kind kind = VERDICT_OK;
        if (!queries)
            return false;
        queries->count = 0;
        for (size_t j = 0; j < sheet->queries.count; j++)
            if (!(traits_of(&track, sheet->queries.items[j], -1) & trait))
                queries->items[queries->count++] = sheet->queries.items[j];
        if (queries->count > 0 && !ask(questioning, &questioning->question, &kind))
            return false;
        *worst = kind == VERDICT_OK ? *worst : kind;
    }
    return true;
}

static void note_way(struct findings *findings, unsigned failing_ways)
{
    if (failing_ways == WAY_LEFT)
        findings_add(findings, FINDING_LEFTWARD_ONLY,
                     "only leftward routes fail; it got every rightward one right");
    if (failing_ways == WAY_RIGHT)
        findings_add(findings, FINDING_RIGHTWARD_ONLY,
                     "only rightward routes fail; it got every leftward one right");
    if (failing_ways == WAY_STAY)
        findings_remark(findings, "only routes that end where they start fail; they cost 0");
}

static void conclude_from_sheets(const struct questioning *questioning)
{
    struct findings *findings = questioning->findings;
    const bool is_leftward = way_of(questioning->outcome->verdict.query) == WAY_LEFT;
    tally_conclude(&questioning->tally, findings);
    if (!questioning->lacks_sheet)
        note_way(findings, questioning->trial->wrong_ways);
    if (questioning->fits_no_row && questioning->tally.wrong_steps > 0 && !is_unsteady(questioning))
        findings_remark(findings,
                        "its %sward answers are not the differences of any one row; does a query "
                        "subtract two cells of the same row, one for each end?",
                        is_leftward ? "left" : "right");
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
    const bool needs_company = questioning->is_repeatable && questioning->needs_company;
    if (has_left_over || needs_company)
        outcome->own_steps.count = outcome->own_row.count = 0;
    else
        conclude_from_sheets(questioning);
    if (needs_company && !has_left_over)
        findings_remark(questioning->findings,
                        "a query's answer changes with its place among the others, or with how "
                        "many they are; is an array read out of bounds, is that place used as a "
                        "position, or is their number used for something else?");
    /* The diagnosis needs answers, and it is at the ends that a program most often crashes. */
    return !questioning->lacks_sheet || ask_without(questioning, TRAIT_AT_END, &worst);
}

/* An array too long for every pair is asked the wrong route and all of its steps, in one run. */
static bool question_route(struct questioning *questioning)
{
    const struct verdict *verdict = &questioning->outcome->verdict;
    const struct numbers *answers = &questioning->steady;
    struct query route = verdict->query;
    struct queries *queries =
        pose(questioning, &questioning->failing->values, (struct queries){&route, 1, 1});
    for (size_t i = 0; queries && i < query_steps(route); i++) {
        const struct query step =
            query_between(query_position(route, i), query_position(route, i + 1));
        if (!queries_append(queries, &step, 1, questioning->error))
            return false;
    }
    if (!queries || !ask_and_tally(questioning, &questioning->question, query_steps(route) == 1))
        return false;
    if (answers->count == 0 || answers->items[0] != verdict->got)
        return true;
    tally_conclude(&questioning->tally, questioning->findings);
    return numbers_append(&questioning->outcome->own_steps, answers->items + 1, answers->count - 1,
                          questioning->error);
}

/* A run that gives no answers can still show which routes it takes. */
static bool question_traits(struct questioning *questioning, bool fails_on_probe)
{
    static const struct {
        unsigned trait;
        const char *words;
    } traits[] = {{WAY_LEFT, "goes left"},
                  {WAY_RIGHT, "goes right"},
                  {WAY_STAY, "ends where it starts"},
                  {TRAIT_LAST, "starts or ends at the last position"},
                  {TRAIT_FIRST, "starts or ends at the first position"}};
    const struct problem_case *failing = questioning->failing;
    const struct track track = layout_track(questioning->trial->layout, &failing->values);
    /* Every route of a short array touches an end, which then says nothing. */
    const unsigned telling = fails_on_probe ? ~0U : WAY_LEFT | WAY_RIGHT | WAY_STAY;
    enum verdict_kind worst = VERDICT_CRASH;
    for (size_t i = 0; i < COUNT_OF(traits) && worst != VERDICT_OK && worst != VERDICT_WRONG; i++) {
        const unsigned trait = traits[i].trait;
        if (!(traits_of(&track, failing->queries.items[0], -1) & telling & trait))
            continue;
        if (!ask_without(questioning, trait, &worst))
            return false;
        if (worst == VERDICT_OK && (trait == WAY_LEFT || trait == WAY_RIGHT))
            note_way(questioning->findings, trait);
        else if (worst == VERDICT_OK || worst == VERDICT_WRONG)
            findings_remark(questioning->findings, "it gives %s as long as no route %s",
                            worst == VERDICT_OK ? "the right answers" : "answers", traits[i].words);
    }
    return true;
}

static bool question_mishap(struct questioning *questioning)
{
    const struct problem *probe = &questioning->sheets[SHEET_SMALL];
    const size_t queries = problem_queries(probe);
    struct numbers *numbers = &questioning->answers;
    enum verdict_kind kind;
    if (!ask(questioning, probe, &kind))
        return false;
    if (kind == VERDICT_BAD_OUTPUT && run_succeeded(&questioning->trial->runner.run)) {
        if (!trial_numbers(questioning->trial, SIZE_MAX, numbers, questioning->error))
            return false;
        if (numbers->count > 0 && numbers->count != queries)
            findings_remark(
                questioning->findings, "on a test with %zu queries, it gave %zu %s; %s", queries,
                numbers->count, text_plural(numbers->count, "number", "numbers"),
                numbers->count > queries
                    ? "is there debugging output, or does a loop run too often?"
                    : "does its loop run once for each query, and give an answer each time?");
    }
    return problem_queries(&questioning->outcome->problem) > 1 ||
           question_traits(questioning, kind != VERDICT_OK && kind != VERDICT_WRONG);
}

static bool question(struct questioning *questioning)
{
    const bool is_wrong = questioning->outcome->verdict.kind == VERDICT_WRONG;
    if (!repeat_failure(questioning))
        return false;
    if (!is_wrong && !questioning->is_repeatable)
        return true;
    if (is_wrong && questioning->is_repeatable && !change_what_came_first(questioning))
        return false;
    if (questioning->failing->values.count > LONGEST_ARRAY)
        return !is_wrong || findings_have(questioning->findings, FINDING_LEFT_OVER) ||
               question_route(questioning);
    return make_sheets(questioning) && (is_wrong ? question_answers : question_mishap)(questioning);
}

bool questioning_run(struct trial *trial, struct outcome *outcome, struct error *error)
{
    struct questioning questioning = {trial,
                                      outcome,
                                      &outcome->findings,
                                      outcome_failing_case(outcome),
                                      .deadline = clock_seconds() + QUESTIONING_SECONDS,
                                      .error = error};
    const bool questioned = question(&questioning);
    for (size_t i = 0; i < outcome->own_steps.count; i++)
        if (outcome->own_steps.items[i] == UNSTEADY)
            outcome->own_steps.count = 0;
    if (!questioning.is_repeatable)
        outcome->own_steps.count = outcome->own_row.count = 0;
    for (size_t i = 0; i < SHEET_COUNT; i++)
        problem_free(&questioning.sheets[i]);
    problem_free(&questioning.question);
    numbers_free(&questioning.answers);
    numbers_free(&questioning.steady);
    numbers_free(&questioning.expected);
    return questioned;
}
