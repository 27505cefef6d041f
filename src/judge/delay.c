#include "judge/delay.h"

#include <stdio.h>

#include "io/progress.h"
#include "models/mistakes.h"

/* Any program can afford to walk this many steps. */
enum { FEW_STEPS = 2000 };

/* Copies a problem, with each route cut down to its first step. Counts the steps that it had. */
static bool shorten(const struct problem *problem, struct problem *copy, uint64_t *steps,
                    struct error *error)
{
    for (size_t i = 0; i < problem->count; i++) {
        if (!problem_add_copy(copy, &problem->cases[i], error))
            return false;
        const struct queries *queries = &copy->cases[i].queries;
        for (struct query *query = queries->items; query < queries->items + queries->count;
             query++) {
            *steps += query_steps(*query);
            *query = query_between(query->from,
                                   query_position(*query, size_min(query_steps(*query), 1)));
        }
    }
    return true;
}

static bool compare_times(struct trial *trial, const struct problem *shortened,
                          struct outcome *outcome, struct error *error)
{
    static const double clear_ratio = 2;
    enum verdict_kind kind;
    progress_show("trying short routes", 0, 1);
    if (!trial_try(trial, shortened, &kind, error))
        return false;
    if (kind == VERDICT_TIMEOUT && shortened->count > 1)
        findings_remark(&outcome->findings,
                        "it is too slow with routes of one step as well, so route length is not "
                        "the reason; this test has many cases, so look at what it does for each, "
                        "such as making or clearing a full-size array");
    else if (kind == VERDICT_TIMEOUT)
        findings_remark(&outcome->findings,
                        "it is too slow with routes of one step as well, so route length is not "
                        "the reason; look at what it does for each value and each query, reading "
                        "and printing included");
    if (kind != VERDICT_OK && kind != VERDICT_WRONG)
        return true;
    /* Just under the limit is no different from just over it. */
    const double allowance = clear_ratio * trial->runner.run.seconds;
    kind = VERDICT_TIMEOUT;
    if (allowance > trial->time_limit) {
        trial->time_limit = allowance;
        if (!trial_try(trial, &outcome->problem, &kind, error))
            return false;
    }
    if (kind == VERDICT_TIMEOUT) {
        findings_remark(&outcome->findings,
                        "at the same size, with routes of one step, it finishes in time");
        outcome->verdict.cause = &walking_mistake;
        snprintf(outcome->verdict.cause_sentence, SENTENCE_SIZE, "%s",
                 walking_mistake.wordings->slips);
    } else {
        findings_remark(&outcome->findings,
                        "it is nearly as slow with routes of one step, so route length is not the "
                        "reason");
    }
    return true;
}

bool delay_explain(struct trial *trial, struct outcome *outcome, struct error *error)
{
    struct problem shortened = {0};
    uint64_t steps = 0;
    bool explained = shorten(&outcome->problem, &shortened, &steps, error);
    if (outcome->was_idle)
        findings_remark(&outcome->findings,
                        "it spent that time asleep or waiting, so route length is not the reason");
    else if (steps <= FEW_STEPS)
        findings_remark(&outcome->findings,
                        "this test is tiny, so route length is not the reason; is there a loop "
                        "that never ends?");
    else
        explained = explained && compare_times(trial, &shortened, outcome, error);
    problem_free(&shortened);
    return explained;
}
