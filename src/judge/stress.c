#include "judge/stress.h"

#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "io/progress.h"
#include "judge/crew.h"
#include "judge/delay.h"
#include "judge/inquiry.h"
#include "judge/process/program.h"
#include "judge/shrink.h"

enum {
    SHRINK_RUNS = 600,
    SHRINK_SECONDS = 30, /* for programs so slow that the runs would take minutes */
    PROBES = 8,
    MEMORY_LIMIT = 256, /* MiB */
};

struct stress {
    struct trial trial;
    struct diagnosis diagnosis;
    struct outcome *outcome;
    double deadline;
};

static bool test_candidate(struct shrinker *shrinker, const struct problem *candidate, bool *fails,
                           struct error *error)
{
    struct stress *stress = shrinker->tester;
    struct verdict *known = &stress->outcome->verdict;
    struct verdict verdict = {0};
    progress_show("shrinking", SHRINK_RUNS - shrinker->runs_left, SHRINK_RUNS);
    const bool judged = trial_run(&stress->trial, candidate, &verdict, error);
    *fails = judged && verdict.kind == known->kind;
    verdict_free(*fails ? known : &verdict);
    if (*fails)
        *known = verdict;
    if (clock_seconds() > stress->deadline)
        shrinker->runs_left = 0;
    return judged;
}

static bool shrink_failure(struct stress *stress, struct error *error)
{
    struct outcome *outcome = stress->outcome;
    const struct verdict *verdict = &outcome->verdict;
    struct shrinker shrinker = {.layout = outcome->plan.layout,
                                .problem = &outcome->problem,
                                .test = test_candidate,
                                .tester = stress,
                                .runs_left = SHRINK_RUNS};
    stress->deadline = clock_seconds() + SHRINK_SECONDS;
    const bool shrunk = (verdict->kind != VERDICT_WRONG ||
                         shrink_to_query(&shrinker, (size_t)verdict->case_number - 1,
                                         (size_t)verdict->query_number - 1, error)) &&
                        shrink(&shrinker, error);
    outcome->is_shrunk = shrinker.successes > 0;
    return shrunk;
}

/* Small cases fit many mistakes, and fit a few by chance. Larger ones tell them apart. */
static bool find_cause(struct stress *stress, struct error *error)
{
    enum verdict_kind kind = VERDICT_OK;
    bool judged = true;
    for (size_t i = 0;
         judged && i < PROBES && stress->diagnosis.count > 0 && kind != VERDICT_TIMEOUT; i++) {
        struct problem probe = {0};
        judged = plan_make_probe(&stress->outcome->plan, i, &probe, error) &&
                 trial_try(&stress->trial, &probe, &kind, error);
        problem_free(&probe);
    }
    if (stress->trial.is_padded)
        diagnosis_acquit(&stress->diagnosis, "overflow");
    stress->outcome->verdict.cause = diagnosis_cause(&stress->diagnosis);
    stress->trial.diagnosis = NULL;
    return judged;
}

static bool check_script(const struct stress *stress, struct error *error)
{
    const struct trial *trial = &stress->trial;
    const char *script = program_missing_script(trial->launch->words, &trial->runner.errors);
    if (!script || trial->launch->is_private)
        return true;
    error_set(error, "%.100s cannot find %.300s", trial->launch->words[0], script);
    error_hint(error, "check its name, and which folder it is in");
    return false;
}

static bool examine_failure(struct stress *stress, struct error *error)
{
    struct outcome *outcome = stress->outcome;
    const enum verdict_kind kind = outcome->verdict.kind;
    const struct runner *runner = &stress->trial.runner;
    outcome->was_idle = runner->run.was_idle;
    outcome->was_silent = strspn(buffer_text(&runner->output), " \t\r\n") == runner->output.length;
    if (kind == VERDICT_TIMEOUT)
        return delay_explain(&stress->trial, outcome, error);
    if (kind == VERDICT_CRASH && outcome->tests_run == 1 && !check_script(stress, error))
        return false;
    const bool examined = shrink_failure(stress, error) &&
                          (kind != VERDICT_WRONG || find_cause(stress, error)) &&
                          inquiry_run(&stress->trial, outcome, error);
    outcome->is_padded = stress->trial.is_padded;
    return examined;
}

static bool run_alone(struct stress *stress, size_t test, struct attempt *attempt,
                      struct error *error)
{
    struct outcome *outcome = stress->outcome;
    char activity[PLAN_NAME_SIZE + 16];
    problem_free(&outcome->problem);
    verdict_free(&outcome->verdict);
    if (!plan_make(&outcome->plan, test, &outcome->problem, outcome->test_name, error))
        return false;
    snprintf(activity, sizeof activity, "testing %s", outcome->test_name);
    progress_show(activity, test, plan_count(&outcome->plan));
    if (!trial_run(&stress->trial, &outcome->problem, &outcome->verdict, error))
        return false;
    attempt->seconds = stress->trial.runner.run.seconds;
    attempt->peak_bytes = stress->trial.runner.run.peak_bytes;
    return true;
}

/* The sample goes first and alone, so a program may set itself up in peace. */
static bool run_tests(struct stress *stress, struct crew *crew, struct error *error)
{
    struct outcome *outcome = stress->outcome;
    const size_t count = plan_count(&outcome->plan);
    while (outcome->tests_run < count && outcome->verdict.kind == VERDICT_OK) {
        const size_t test = outcome->tests_run++;
        struct attempt attempt = crew_attempt(crew, test);
        if (attempt.outcome != ATTEMPT_PASSED && !run_alone(stress, test, &attempt, error))
            return false;
        if (attempt.seconds > outcome->worst_seconds)
            outcome->worst_seconds = attempt.seconds;
        if (attempt.peak_bytes > outcome->peak_bytes)
            outcome->peak_bytes = attempt.peak_bytes;
        if (outcome->verdict.kind != VERDICT_OK)
            break;
        if (test == PLAN_SAMPLE && !crew_run(crew, &outcome->plan, 1, &stress->trial, error))
            return false;
        /* It fails only in company, or only at times: all that the crew saw is in doubt. */
        if (attempt.outcome == ATTEMPT_FAILED) {
            crew_free(crew);
            outcome->tests_run = 1;
        }
    }
    return true;
}

bool stress_run(const struct launch *launch, double time_limit, struct outcome *outcome,
                struct error *error)
{
    struct stress stress = {
        .trial = {launch, outcome->plan.layout, time_limit, .diagnosis = &stress.diagnosis},
        .outcome = outcome};
    struct crew crew = {0};
    diagnosis_start(&stress.diagnosis, outcome->plan.layout->model);
    const bool done = run_tests(&stress, &crew, error) &&
                      (outcome->verdict.kind == VERDICT_OK || examine_failure(&stress, error));
    if (outcome->peak_bytes >> 20 > MEMORY_LIMIT)
        findings_add(&outcome->findings, FINDING_MEMORY_LIMIT,
                     "the program used more than the judge's limit of %d MB", MEMORY_LIMIT);
    crew_free(&crew);
    trial_close(&stress.trial);
    return done;
}
