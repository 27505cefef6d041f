#include "judge/stress.h"

#include <stdio.h>

#include "io/progress.h"
#include "judge/crew.h"
#include "judge/explain.h"

struct stress {
    struct trial trial;
    struct outcome *outcome;
};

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
    struct diagnosis diagnosis;
    struct stress stress = {{launch, outcome->plan.layout, time_limit, .diagnosis = &diagnosis},
                            outcome};
    struct crew crew = {0};
    diagnosis_start(&diagnosis, outcome->plan.layout->model);
    const bool done =
        run_tests(&stress, &crew, error) &&
        (outcome->verdict.kind == VERDICT_OK || explain_failure(&stress.trial, outcome, error));
    crew_free(&crew);
    trial_close(&stress.trial);
    return done;
}
