#include "judge/stress.h"

#include <stdio.h>
#include <string.h>

#include "io/progress.h"
#include "judge/explain.h"
#include "judge/workers.h"

struct stress {
    struct trial trial;
    struct outcome *outcome;
    bool has_timed_out; /* with the machine to itself */
};

/* A worker's word is taken only for a test that passes: programs may get in each other's way, so a
 * failure must be seen again alone. */
struct attempt {
    enum { ATTEMPT_NONE, ATTEMPT_PASSED, ATTEMPT_TIMED_OUT, ATTEMPT_FAILED } result;
    double seconds;
    uint64_t peak_bytes;
};

static struct attempt attempt_test(struct trial *trial, const struct plan *plan, size_t test)
{
    struct problem problem = {0};
    struct error ignored; /* it will be met again when the test is run alone */
    char name[PLAN_NAME_SIZE];
    enum verdict_kind kind;
    const bool ran = plan_make(plan, test, &problem, name, &ignored) &&
                     trial_try(trial, &problem, &kind, &ignored);
    problem_free(&problem);
    if (ran && kind == VERDICT_OK)
        return (struct attempt){ATTEMPT_PASSED, trial->runner.run.seconds,
                                trial->runner.run.peak_bytes};
    return (struct attempt){.result = ran && kind == VERDICT_TIMEOUT ? ATTEMPT_TIMED_OUT
                                                                     : ATTEMPT_FAILED};
}

static void attempt_tests(void *shared)
{
    const struct stress *stress = shared;
    const struct trial *pattern = &stress->trial;
    struct trial trial = {pattern->launch, pattern->layout, .time_limit = pattern->time_limit};
    for (size_t test; workers_next_job(&test);) {
        const struct attempt attempt = attempt_test(&trial, &stress->outcome->plan, test);
        if (attempt.result != ATTEMPT_PASSED)
            workers_cancel_jobs();
        workers_reply(&attempt, sizeof attempt);
    }
    trial_close(&trial);
}

static struct attempt collect_attempt(struct workers *workers, size_t test)
{
    struct attempt attempt = {.result = ATTEMPT_NONE};
    struct buffer reply = {0};
    if (workers_collect(workers, test, &reply))
        memcpy(&attempt, reply.bytes, sizeof attempt);
    buffer_free(&reply);
    return attempt;
}

/* While other students are judged, cores share their caches, and a run takes longer. So the first
 * time-out counts only if it comes again while they stand still. */
static bool run_fairly(struct stress *stress, const struct problem *problem,
                       struct verdict *verdict, struct error *error)
{
    workers_give_way();
    bool ran = trial_run(&stress->trial, problem, verdict, error);
    if (ran && verdict->kind == VERDICT_TIMEOUT && !stress->has_timed_out &&
        workers_pause_others()) {
        verdict_free(verdict);
        ran = trial_run(&stress->trial, problem, verdict, error);
        workers_give_way();
    }
    stress->has_timed_out |= verdict->kind == VERDICT_TIMEOUT;
    return ran;
}

static bool run_alone(struct stress *stress, size_t test, struct attempt *attempt,
                      struct error *error)
{
    struct outcome *outcome = stress->outcome;
    problem_free(&outcome->problem);
    verdict_free(&outcome->verdict);
    if (!plan_make(&outcome->plan, test, &outcome->problem, outcome->test_name, error) ||
        !run_fairly(stress, &outcome->problem, &outcome->verdict, error))
        return false;
    attempt->seconds = stress->trial.runner.run.seconds;
    attempt->peak_bytes = stress->trial.runner.run.peak_bytes;
    return true;
}

static void show_test(const struct plan *plan, size_t test)
{
    char name[PLAN_NAME_SIZE];
    char activity[PLAN_NAME_SIZE + 16];
    plan_name(plan, test, name);
    snprintf(activity, sizeof activity, "testing %s", name);
    progress_show(activity, test, plan_count(plan));
}

/* The sample goes first and alone, so a program may set itself up in peace. */
static bool run_tests(struct stress *stress, struct workers *workers, struct error *error)
{
    struct outcome *outcome = stress->outcome;
    const size_t count = plan_count(&outcome->plan);
    while (outcome->tests_run < count) {
        const size_t test = outcome->tests_run++;
        show_test(&outcome->plan, test);
        struct attempt attempt = collect_attempt(workers, test);
        if (attempt.result != ATTEMPT_PASSED) {
            workers_stop(workers);
            if (!run_alone(stress, test, &attempt, error))
                return false;
        }
        if (attempt.seconds > outcome->worst_seconds)
            outcome->worst_seconds = attempt.seconds;
        if (attempt.peak_bytes > outcome->peak_bytes)
            outcome->peak_bytes = attempt.peak_bytes;
        if (outcome->verdict.kind != VERDICT_OK)
            break;
        if (test == PLAN_SAMPLE)
            workers_start(workers, 1, count, attempt_tests, stress);
        /* It fails only in company, or only at times: all that the workers saw is in doubt. */
        if (attempt.result == ATTEMPT_FAILED)
            outcome->tests_run = 1;
    }
    return true;
}

/* Goes on after the failure, with the tests of those groups that have not failed yet. */
static bool grade(struct stress *stress, struct error *error)
{
    struct outcome *outcome = stress->outcome;
    const struct plan *plan = &outcome->plan;
    bool ran = true;
    outcome->failed_groups = 1U << plan_group_of(plan, outcome->tests_run - 1);
    for (size_t test = outcome->tests_run; ran && test < plan_count(plan); test++) {
        const unsigned group = 1U << plan_group_of(plan, test);
        if (outcome->failed_groups & group)
            continue;
        struct problem problem = {0};
        struct verdict verdict = {0};
        char name[PLAN_NAME_SIZE];
        ran = plan_make(plan, test, &problem, name, error) &&
              run_fairly(stress, &problem, &verdict, error);
        if (verdict.kind != VERDICT_OK)
            outcome->failed_groups |= group;
        verdict_free(&verdict);
        problem_free(&problem);
    }
    return ran;
}

bool stress_run(const struct launch *launch, double time_limit, struct outcome *outcome,
                struct error *error)
{
    struct diagnosis diagnosis;
    struct stress stress = {{launch, outcome->plan.layout, time_limit, .diagnosis = &diagnosis},
                            .outcome = outcome};
    struct workers workers = {0};
    diagnosis_start(&diagnosis, outcome->plan.layout->model);
    bool done = run_tests(&stress, &workers, error);
    workers_stop(&workers);
    const bool has_failed = done && outcome->verdict.kind != VERDICT_OK;
    if (has_failed)
        done = explain_failure(&stress.trial, outcome, error);
    trial_close(&stress.trial);
    if (done && has_failed && outcome->plan.is_graded) {
        stress.trial = (struct trial){launch, outcome->plan.layout, .time_limit = time_limit};
        done = grade(&stress, error);
        trial_close(&stress.trial);
    }
    return done;
}
