#include "judge/interview.h"

#include <inttypes.h>

#include "base/interrupt.h"
#include "io/progress.h"
#include "judge/step_tally.h"

enum { REPEATS = 3 };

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

bool interview_make_sheets(struct interview *interview)
{
    const struct plan *plan = &interview->outcome->plan;
    struct problem *sheets = interview->sheets;
    struct error *error = interview->error;
    for (size_t i = 0; i < SHEET_SMALL; i++)
        if (!plan_make_pairs(plan->layout, &outcome_failing_case(interview->outcome)->values,
                             &sheets[i], error))
            return false;
    mirror(plan->layout, &sheets[SHEET_MIRRORED]);
    for (size_t i = SHEET_SMALL; i < SHEET_COUNT; i++) {
        if (!plan_make_probe(plan, i - SHEET_SMALL, &sheets[i], error))
            return false;
        level(plan->layout, &sheets[i]);
    }
    return true;
}

static void note_negative(struct interview *interview, int64_t answer)
{
    struct note *note = findings_add(&interview->outcome->findings, FINDING_NEGATIVE,
                                     "your program gives answers below 0");
    findings_show(note, "No route costs less than 0, but one of its answers was %" PRId64 ".",
                  answer);
    findings_advise(note, "Check which way round you subtract, and that your sums fit their type.");
}

bool interview_ask(struct interview *interview, const struct problem *problem,
                   enum verdict_kind *kind)
{
    struct trial *trial = interview->trial;
    struct numbers *answers = &interview->answers;
    const size_t count = problem_queries(problem);
    *kind = VERDICT_TIMEOUT;
    answers->count = 0;
    progress_show("questioning", 0, 1);
    if (!interview->is_over && !trial_try(trial, problem, kind, interview->error))
        return false;
    interview->is_over = *kind == VERDICT_TIMEOUT || clock_seconds() > interview->deadline;
    if (*kind != VERDICT_OK && *kind != VERDICT_WRONG)
        return true;
    if (!trial_numbers(trial, count, answers, interview->error))
        return false;
    answers->count = answers->count == count ? count : 0;
    for (size_t i = 0; i < answers->count; i++)
        if (answers->items[i] < 0)
            note_negative(interview, answers->items[i]);
    return true;
}

struct queries *interview_pose(struct interview *interview, const struct numbers *values,
                               struct queries queries)
{
    const struct problem_case borrowed = {*values, queries};
    problem_free(&interview->question);
    if (!problem_add_copy(&interview->question, &borrowed, interview->error))
        return NULL;
    return &interview->question.cases[0].queries;
}

static void note_unsteady(struct interview *interview)
{
    struct note *note = findings_add(&interview->outcome->findings, FINDING_UNSTEADY,
                                     "your program gives different results for the same input");
    findings_advise(note, "Is a variable, or a cell of an array, used before it is given a value? "
                          "A += uses it too. If not, check that no index is outside its array.");
}

bool interview_repeat_failure(struct interview *interview)
{
    const struct verdict *verdict = &interview->outcome->verdict;
    const struct numbers *answers = &interview->answers;
    for (size_t i = 0; i < REPEATS && !interview_is_unsteady(interview); i++) {
        enum verdict_kind kind;
        if (!interview_ask(interview, &interview->outcome->problem, &kind))
            return false;
        const bool ends_otherwise = kind != verdict->kind && kind != VERDICT_TIMEOUT;
        const bool is_wrong_again = kind == verdict->kind && answers->count > 0;
        if (ends_otherwise ||
            (is_wrong_again && answers->items[verdict->answer_number - 1] != verdict->got))
            note_unsteady(interview);
    }
    interview->outcome->is_unsteady = interview_is_unsteady(interview);
    return true;
}

static void mark_unsteady(struct interview *interview)
{
    for (size_t i = 0; i < interview->answers.count; i++) {
        if (interview->steady.items[i] != interview->answers.items[i]) {
            interview->steady.items[i] = INTERVIEW_UNSTEADY;
            note_unsteady(interview);
        }
    }
}

bool interview_ask_steadily(struct interview *interview, const struct problem *problem)
{
    struct numbers *steady = &interview->steady;
    const struct numbers *answers = &interview->answers;
    enum verdict_kind kind;
    steady->count = 0;
    if (!interview_ask(interview, problem, &kind))
        return false;
    if (answers->count == 0)
        return true;
    if (!numbers_append(steady, answers->items, answers->count, interview->error))
        return false;
    for (size_t i = 0; steady->count > 0 && i < (interview_is_unsteady(interview) ? REPEATS : 1);
         i++) {
        if (!interview_ask(interview, problem, &kind))
            return false;
        mark_unsteady(interview);
        steady->count = answers->count;
        if (answers->count == 0 && kind != VERDICT_TIMEOUT)
            note_unsteady(interview);
    }
    return true;
}

bool interview_ask_without(struct interview *interview, unsigned trait, enum verdict_kind *worst)
{
    *worst = VERDICT_OK;
    for (size_t i = 0; i < SHEET_COUNT && (*worst == VERDICT_OK || *worst == VERDICT_WRONG); i++) {
        const struct problem_case *sheet = &interview->sheets[i].cases[0];
        const struct track track = layout_track(interview->trial->layout, &sheet->values);
        struct queries *queries = interview_pose(interview, &sheet->values, sheet->queries);
        enum verdict_kind kind = VERDICT_OK;
        if (!queries)
            return false;
        queries->count = 0;
        for (size_t j = 0; j < sheet->queries.count; j++)
            if (!(step_tally_traits(&track, sheet->queries.items[j], -1) & trait))
                queries->items[queries->count++] = sheet->queries.items[j];
        if (queries->count > 0 && !interview_ask(interview, &interview->question, &kind))
            return false;
        *worst = kind == VERDICT_OK ? *worst : kind;
    }
    return true;
}

void interview_close(struct interview *interview)
{
    for (size_t i = 0; i < SHEET_COUNT; i++)
        problem_free(&interview->sheets[i]);
    problem_free(&interview->question);
    numbers_free(&interview->answers);
    numbers_free(&interview->steady);
}
