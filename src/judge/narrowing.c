#include "judge/narrowing.h"

#include <inttypes.h>

#include "judge/statement.h"

/* Small values that are raised by this much all have seven digits. */
enum { MILLION = 1000000 };

bool narrowing_isolate_step(struct interview *interview)
{
    struct outcome *outcome = interview->outcome;
    const struct numbers *values = &outcome->verdict.values;
    const struct track track = layout_track(outcome->plan.layout, values);
    const struct model words = statement_model(outcome->plan.layout);
    struct query step;
    enum verdict_kind kind;
    if (!outcome_find_wrong_step(outcome, &step))
        return true;
    struct step_working working = {.low = query_low(step), .high = query_high(step)};
    track.model->work_step(&track, step.from, step.to, &working);
    const struct numbers deciding = {values->items + working.low,
                                     .count = working.high - working.low + 1};
    struct query alone = query_between(step.from - working.low, step.to - working.low);
    if (!interview_pose(interview, &deciding, (struct queries){&alone, 1, 1}) ||
        !interview_ask(interview, &interview->question, &kind))
        return false;
    if (kind != VERDICT_OK)
        return true;
    const char *way = way_of(step) == WAY_LEFT ? "left" : "right";
    struct note *note =
        findings_add(&outcome->findings, FINDING_LOST_SUM,
                     "a step to the %s is correct alone, but wrong among the others", way);
    findings_show(note,
                  "By itself, without the other %s, the step from %" PRId64 " to %" PRId64
                  " is correct.",
                  words.positions, track_index(&track, step.from), track_index(&track, step.to));
    findings_advise(note,
                    "In the line that builds the sums for going %s, is the sum so far always "
                    "added, and from the same array? Check its name, its index and the brackets. "
                    "If they are right, check the cost of a step at that index.",
                    way);
    return true;
}

static bool ask_raised(struct interview *interview, const struct problem_case *item, int64_t amount,
                       enum verdict_kind *kind)
{
    if (!interview_pose(interview, &item->values, item->queries))
        return false;
    const struct numbers *values = &interview->question.cases[0].values;
    for (size_t i = 0; i < values->count; i++)
        values->items[i] += amount;
    return interview_ask(interview, &interview->question, kind);
}

static int64_t highest_of(const struct numbers *values)
{
    int64_t highest = 0;
    for (size_t i = 0; i < values->count; i++)
        highest = values->items[i] > highest ? values->items[i] : highest;
    return highest;
}

/* Large values also mend a program that takes a 0 beside the array for a neighbour. So it must fail
 * again when they are as large, but only some of them reach a million. */
bool narrowing_align_digits(struct interview *interview)
{
    const struct problem_case *failing = outcome_failing_case(interview->outcome);
    const struct problem_case *sheet = &interview->sheets[SHEET_SMALL].cases[0];
    const struct {
        const struct problem_case *item;
        int64_t amount;
        enum verdict_kind kind;
    } runs[] = {{failing, MILLION, VERDICT_OK},
                {sheet, MILLION, VERDICT_OK},
                {sheet, MILLION - highest_of(&sheet->values) / 2, VERDICT_WRONG}};
    if (highest_of(&failing->values) >= MILLION)
        return true;
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        enum verdict_kind kind;
        if (!ask_raised(interview, runs[i].item, runs[i].amount, &kind))
            return false;
        if (kind != runs[i].kind)
            return true;
    }
    const char *values = statement_model(interview->outcome->plan.layout).values;
    struct note *note = findings_add(&interview->outcome->findings, FINDING_VALUES_AS_TEXT,
                                     "your program seems to compare the %s as text", values);
    findings_show(note,
                  "It is correct when all the %s have the same number of digits. As text, \"10\" "
                  "comes before \"2\".",
                  values);
    findings_advise(note,
                    "Are they still strings after you read them? Turn them into numbers first.");
    return true;
}
