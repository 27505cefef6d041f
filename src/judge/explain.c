#include "judge/explain.h"

#include <string.h>

#include "base/clock.h"
#include "io/progress.h"
#include "judge/delay.h"
#include "judge/inquiry.h"
#include "judge/process/program.h"
#include "judge/shrink.h"

enum {
    SHRINK_RUNS = 600,
    SHRINK_SECONDS = 30, /* for programs so slow that the runs would take minutes */
    PROBES = 8,
};

struct failure {
    struct trial *trial;
    struct outcome *outcome;
    double deadline;
};

static bool test_candidate(struct shrinker *shrinker, const struct problem *candidate, bool *fails,
                           struct error *error)
{
    struct failure *failure = shrinker->tester;
    struct verdict *known = &failure->outcome->verdict;
    struct verdict verdict = {0};
    progress_show("shrinking", SHRINK_RUNS - shrinker->runs_left, SHRINK_RUNS);
    const bool judged = trial_run(failure->trial, candidate, &verdict, error);
    *fails = judged && verdict.kind == known->kind;
    verdict_free(*fails ? known : &verdict);
    if (*fails)
        *known = verdict;
    if (clock_seconds() > failure->deadline)
        shrinker->runs_left = 0;
    return judged;
}

static bool shrink_failure(struct failure *failure, struct error *error)
{
    struct outcome *outcome = failure->outcome;
    const struct verdict *verdict = &outcome->verdict;
    struct shrinker shrinker = {.layout = outcome->plan.layout,
                                .problem = &outcome->problem,
                                .test = test_candidate,
                                .tester = failure,
                                .runs_left = SHRINK_RUNS};
    failure->deadline = clock_seconds() + SHRINK_SECONDS;
    const bool shrunk = (verdict->kind != VERDICT_WRONG ||
                         shrink_to_query(&shrinker, (size_t)verdict->case_number - 1,
                                         (size_t)verdict->query_number - 1, error)) &&
                        shrink(&shrinker, error);
    outcome->is_shrunk = shrinker.successes > 0;
    return shrunk;
}

/* Small cases fit many mistakes, and fit a few by chance. Larger ones tell them apart. */
static bool find_cause(struct failure *failure, struct error *error)
{
    enum verdict_kind kind = VERDICT_OK;
    bool judged = true;
    for (size_t i = 0;
         judged && i < PROBES && failure->trial->diagnosis->count > 0 && kind != VERDICT_TIMEOUT;
         i++) {
        struct problem probe = {0};
        judged = plan_make_probe(&failure->outcome->plan, i, &probe, error) &&
                 trial_try(failure->trial, &probe, &kind, error);
        problem_free(&probe);
    }
    if (failure->trial->is_padded)
        diagnosis_acquit(failure->trial->diagnosis, "overflow");
    diagnosis_conclude(failure->trial->diagnosis, &failure->outcome->verdict);
    failure->trial->diagnosis = NULL;
    return judged;
}

static bool check_script(const struct failure *failure, struct error *error)
{
    const struct trial *trial = failure->trial;
    const char *script = program_missing_script(trial->launch->words, &trial->runner.errors);
    if (!script || trial->launch->is_private)
        return true;
    error_set(error, "%.100s cannot find %.300s", trial->launch->words[0], script);
    error_hint(error, "check its name, and which folder it is in");
    return false;
}

/* Wrong answers to input that was misread say nothing about steps or queries. */
static void doubt_reading(struct outcome *outcome)
{
    if (outcome->verdict.kind != VERDICT_WRONG || outcome->verdict.cause ||
        outcome->tests_run > 1 || outcome->layout_choice != LAYOUT_NEAREST)
        return;
    findings_drop(&outcome->findings, FINDING_STEP_COSTS);
    findings_drop(&outcome->findings, FINDING_LEFT_OVER);
    findings_drop(&outcome->findings, FINDING_NEGATIVE);
    outcome->own_steps.count = 0;
    findings_remark(&outcome->findings,
                    "it may have misread this input, so nothing is concluded about its steps");
}

bool explain_failure(struct trial *trial, struct outcome *outcome, struct error *error)
{
    struct failure *failure = &(struct failure){trial, outcome, 0};
    const enum verdict_kind kind = outcome->verdict.kind;
    const struct runner *runner = &failure->trial->runner;
    outcome->was_idle = runner->run.was_idle;
    outcome->was_silent = strspn(buffer_text(&runner->output), " \t\r\n") == runner->output.length;
    if (kind == VERDICT_MEMORY_LIMIT)
        return true;
    if (kind == VERDICT_TIMEOUT)
        return delay_explain(failure->trial, outcome, error);
    if (kind == VERDICT_CRASH && outcome->tests_run == 1 && !check_script(failure, error))
        return false;
    const bool examined = shrink_failure(failure, error) &&
                          (kind != VERDICT_WRONG || find_cause(failure, error)) &&
                          inquiry_run(failure->trial, outcome, error);
    outcome->is_padded = failure->trial->is_padded;
    doubt_reading(outcome);
    return examined;
}
