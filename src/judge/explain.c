#include "judge/explain.h"

#include <stdio.h>
#include <string.h>

#include "base/interrupt.h"
#include "io/progress.h"
#include "judge/experiment.h"
#include "judge/process/program.h"
#include "judge/questioning.h"
#include "judge/shrink.h"
#include "models/mistakes.h"

enum {
    SHRINK_RUNS = 600,
    SHRINK_SECONDS = 30, /* for programs so slow that the runs would take minutes */
    PROBES = 8,
    ENOUGH_ANSWERS = 20, /* for a cause, from a program that crashes on the probes */
    FEW_STEPS = 2000,    /* any program can afford to walk this many */
};

struct failure {
    struct trial *trial;
    struct outcome *outcome;
    double deadline;
    size_t passed_sizes[SHRINK_RUNS]; /* of the smaller tests that it has passed */
    size_t passes;
    size_t smallest_failure; /* of any kind */
};

static void note_size(struct failure *failure, const struct problem *problem, bool has_passed)
{
    if (!has_passed)
        failure->smallest_failure = size_min(failure->smallest_failure, outcome_size_of(problem));
    else if (failure->passes < SHRINK_RUNS)
        failure->passed_sizes[failure->passes++] = outcome_size_of(problem);
}

static size_t largest_sure_pass(const struct failure *failure)
{
    size_t largest = 0;
    for (size_t i = 0; i < failure->passes; i++)
        if (failure->passed_sizes[i] < failure->smallest_failure)
            largest = size_max(largest, failure->passed_sizes[i]);
    return largest;
}

static bool test_candidate(struct shrinker *shrinker, const struct problem *candidate, bool *fails,
                           struct error *error)
{
    struct failure *failure = shrinker->tester;
    struct verdict *known = &failure->outcome->verdict;
    struct verdict verdict = {0};
    progress_show("shrinking", SHRINK_RUNS - shrinker->runs_left, SHRINK_RUNS);
    const bool judged = trial_run(failure->trial, candidate, &verdict, error);
    /* A route that stays where it is shows no step and no row, so none is shrunk to that. */
    const bool loses_steps = query_steps(verdict.query) == 0 && query_steps(known->query) > 0;
    *fails = judged && verdict.kind == known->kind && !loses_steps;
    note_size(failure, candidate, verdict.kind == VERDICT_OK);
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
    failure->smallest_failure = outcome_size_of(&outcome->problem);
    failure->deadline = clock_seconds() + SHRINK_SECONDS;
    const bool shrunk = (verdict->kind != VERDICT_WRONG ||
                         shrink_to_query(&shrinker, (size_t)verdict->case_number - 1,
                                         (size_t)verdict->query_number - 1, error)) &&
                        shrink(&shrinker, error);
    outcome->is_shrunk = shrinker.successes > 0;
    outcome->passed_size = largest_sure_pass(failure);
    return shrunk;
}

/* Small cases fit some mistake by chance, so larger ones get the chance to clear it. */
static bool find_cause(struct trial *trial, struct outcome *outcome, struct error *error)
{
    enum verdict_kind kind = VERDICT_OK;
    bool judged = true;
    if (outcome->is_padded)
        diagnosis_acquit(trial->diagnosis, "overflow");
    for (size_t i = 0; judged && i < PROBES; i++) {
        if (kind == VERDICT_TIMEOUT || !diagnosis_cause(trial->diagnosis))
            break;
        struct problem probe = {0};
        judged = plan_make_probe(&outcome->plan, i, &probe, error) &&
                 trial_try(trial, &probe, &kind, error);
        problem_free(&probe);
    }
    if (trial->diagnosis->answers >= ENOUGH_ANSWERS)
        diagnosis_conclude(trial->diagnosis, &outcome->verdict);
    return judged;
}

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

static void note_slow_everywhere(struct outcome *outcome, const char *evidence)
{
    struct note *note = findings_add(&outcome->findings, FINDING_DELAY,
                                     "your program is slow even when every route is one step long");
    findings_show(note, "%s", evidence);
    findings_advise(note, "%s",
                    outcome->problem.count > 1
                        ? "This input has many cases. Does each of them make or clear an array of "
                          "the largest size? Use only as much as that case needs."
                        : "Does each query, or each value, copy an array or add up the steps "
                          "again? Build the prefix sums once, so that a query is one subtraction. "
                          "Reading and printing can be slow too.");
}

static bool compare_times(struct trial *trial, const struct problem *shortened,
                          struct outcome *outcome, struct error *error)
{
    static const double clear_ratio = 2;
    enum verdict_kind kind;
    progress_show("trying short routes", 0, 1);
    if (!trial_try(trial, shortened, &kind, error))
        return false;
    if (kind == VERDICT_TIMEOUT)
        note_slow_everywhere(outcome, "With the routes cut short it is still too slow, so their "
                                      "length is not the only reason.");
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
    if (kind == VERDICT_OK || kind == VERDICT_WRONG)
        note_slow_everywhere(outcome, "With the routes cut short it is nearly as slow, so their "
                                      "length is not the only reason.");
    if (kind == VERDICT_TIMEOUT)
        outcome->verdict.cause = &walking_mistake;
    return true;
}

/* A program that misreads a tiny test may never end, so that is tried for its slips. */
static bool explain_delay(struct trial *trial, struct outcome *outcome, struct error *error)
{
    struct problem shortened = {0};
    uint64_t steps = 0;
    bool explained = shorten(&outcome->problem, &shortened, &steps, error);
    if (outcome->was_idle) {
        struct note *note = findings_add(&outcome->findings, FINDING_DELAY,
                                         "your program waits for something, and does not end");
        findings_show(note, "It spent most of that time asleep or waiting.");
        findings_advise(note, "Take out anything that sleeps, pauses or waits for a key.");
    } else if (steps > FEW_STEPS) {
        explained = explained && compare_times(trial, &shortened, outcome, error);
    } else {
        explained =
            explained && (!trial->runner.run.has_read || experiment_explain(trial, outcome, error));
        struct note *note = findings_add(&outcome->findings, FINDING_DELAY,
                                         "your program does not finish even a small test");
        findings_advise(note, "Is there a loop that never ends? Check that each loop moves towards "
                              "its end, whichever way the query goes.");
    }
    problem_free(&shortened);
    return explained;
}

static bool check_script(const struct trial *trial, struct error *error)
{
    const char *script = program_missing_script(trial->launch->words, &trial->runner.errors);
    if (!script || trial->launch->is_private)
        return true;
    error_set(error, "%.100s cannot find %.300s", trial->launch->words[0], script);
    error_hint(error, "check its name, and which folder it is in");
    return false;
}

static bool examine(struct trial *trial, struct outcome *outcome, struct error *error)
{
    const struct findings *findings = &outcome->findings;
    if (!experiment_explain(trial, outcome, error))
        return false;
    if (outcome->verdict.kind == VERDICT_MEMORY_LIMIT ||
        findings_have(findings, FINDING_IGNORES_INPUT))
        return true;
    if (!shrink_failure(&(struct failure){.trial = trial, .outcome = outcome}, error))
        return false;
    /* Answers to an input that was misread say nothing about steps or queries. */
    if (outcome_may_be_misread(outcome))
        return true;
    return (findings_have_slip(findings) || questioning_run(trial, outcome, error)) &&
           find_cause(trial, outcome, error);
}

bool explain_failure(struct trial *trial, struct outcome *outcome, struct error *error)
{
    const enum verdict_kind kind = outcome->verdict.kind;
    const char *output = trial_output(trial);
    outcome->has_read = trial->runner.run.has_read;
    outcome->was_idle = trial->runner.run.was_idle;
    outcome->is_padded = outcome->verdict.is_padded;
    outcome->was_silent = output[strspn(output, " \t\r\n")] == '\0';
    if (kind == VERDICT_TIMEOUT)
        return explain_delay(trial, outcome, error);
    if (kind == VERDICT_CRASH && outcome->tests_run == 1 && !check_script(trial, error))
        return false;
    return examine(trial, outcome, error);
}
