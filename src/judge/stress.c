#include "judge/stress.h"

#include <stdio.h>

#include "base/clock.h"
#include "base/interrupt.h"
#include "io/progress.h"
#include "judge/checker.h"
#include "judge/program.h"
#include "judge/runner.h"
#include "judge/shrink.h"

enum {
    SHRINK_RUNS = 600,
    SHRINK_SECONDS = 30, /* for programs so slow that the runs would take minutes */
    PROBES = 8,
    OUTPUT_ALLOWANCE = 8 << 20,
    OUTPUT_PER_ANSWER = 64,
};

struct stress {
    const struct plan *plan;
    struct runner runner;
    struct buffer input;
    struct run run;
    struct diagnosis diagnosis; /* from every run that gave a wrong answer */
    struct stress_result *result;
    double deadline;
};

static bool write_input(struct stress *stress, const struct problem *problem, struct error *error)
{
    buffer_truncate(&stress->input, 0);
    layout_write_text(stress->plan->layout, problem, &stress->input);
    return buffer_check(&stress->input, error) && interrupt_check(error);
}

static bool compare_output(struct stress *stress, struct verdict *verdict, struct error *error)
{
    const struct reader_options options = checker_options(stress->plan->layout);
    const struct buffer *printed = &stress->runner.output;
    struct diagnosis diagnosis = stress->diagnosis;
    struct reader reader = {0};
    struct source *input =
        source_open_text("test", stress->input.bytes, stress->input.length, error);
    struct source *output = source_open_text("", buffer_text(printed), printed->length, error);
    const bool compared = input && output && reader_open(&reader, input, &options, error) &&
                          checker_compare(&reader, output, &diagnosis, verdict, error);
    if (verdict->kind == VERDICT_WRONG)
        stress->diagnosis = diagnosis;
    if (verdict->kind == VERDICT_BAD_OUTPUT)
        program_quote_output(printed, verdict->excerpt, sizeof verdict->excerpt);
    reader_close(&reader);
    source_close(output);
    source_close(input);
    return compared;
}

/* Runs the program on one problem and fills in a zeroed verdict. */
static bool judge(struct stress *stress, const struct problem *problem, struct verdict *verdict,
                  struct error *error)
{
    const struct run *run = &stress->run;
    const size_t limit = OUTPUT_ALLOWANCE + OUTPUT_PER_ANSWER * problem_queries(problem);
    verdict->layout = stress->plan->layout;
    if (!write_input(stress, problem, error) ||
        !runner_run(&stress->runner, &stress->input, limit, &stress->run, error))
        return false;
    if (run->ending == RUN_EXITED && run->code == 0)
        return compare_output(stress, verdict, error);
    if (run->ending == RUN_TIMED_OUT) {
        verdict->kind = VERDICT_TIMEOUT;
        error_set(&verdict->detail, "still running after %g s", stress->runner.time_limit);
    } else if (run->ending == RUN_FLOODED) {
        verdict->kind = VERDICT_BAD_OUTPUT;
        error_set(&verdict->detail, "the output does not end: stopped after %zu MiB", limit >> 20);
    } else {
        verdict->kind = VERDICT_CRASH;
        program_quote_errors(&stress->runner.errors, verdict->excerpt, sizeof verdict->excerpt);
        if (run->ending == RUN_KILLED)
            program_describe_signal(run->code, &verdict->detail);
        else
            error_set(&verdict->detail, "exited with status %d", run->code);
    }
    return true;
}

static bool test_candidate(struct shrinker *shrinker, const struct problem *candidate, bool *fails,
                           struct error *error)
{
    struct stress *stress = shrinker->tester;
    struct verdict *known = &stress->result->verdict;
    struct verdict verdict = {0};
    progress_show("shrinking", SHRINK_RUNS - shrinker->runs_left, SHRINK_RUNS);
    const bool judged = judge(stress, candidate, &verdict, error);
    *fails = judged && verdict.kind == known->kind;
    verdict_free(*fails ? known : &verdict);
    if (*fails)
        *known = verdict;
    if (clock_seconds() > stress->deadline)
        shrinker->runs_left = 0;
    return judged;
}

/* Small cases fit many mistakes, and fit a few by chance. Larger ones tell them apart. */
static bool gather_evidence(struct stress *stress, struct error *error)
{
    bool judged = true;
    for (size_t i = 0; judged && i < PROBES && stress->diagnosis.count > 0; i++) {
        struct problem probe = {0};
        struct verdict verdict = {0};
        judged = plan_make_probe(stress->plan, i, &probe, error) &&
                 judge(stress, &probe, &verdict, error);
        const bool is_slow = verdict.kind == VERDICT_TIMEOUT;
        verdict_free(&verdict);
        problem_free(&probe);
        if (is_slow)
            break;
    }
    return judged;
}

static bool examine_failure(struct stress *stress, struct error *error)
{
    struct stress_result *result = stress->result;
    struct verdict *verdict = &result->verdict;
    const bool is_wrong = verdict->kind == VERDICT_WRONG;
    struct shrinker shrinker = {.layout = stress->plan->layout,
                                .problem = &result->problem,
                                .test = test_candidate,
                                .tester = stress,
                                .runs_left = SHRINK_RUNS};
    stress->deadline = clock_seconds() + SHRINK_SECONDS;
    if (is_wrong && !shrink_to_query(&shrinker, (size_t)verdict->case_number - 1,
                                     (size_t)verdict->query_number - 1, error))
        return false;
    if (!shrink(&shrinker, error) || (is_wrong && !gather_evidence(stress, error)))
        return false;
    result->is_shrunk = shrinker.successes > 0;
    verdict->cause = is_wrong ? diagnosis_cause(&stress->diagnosis) : NULL;
    return true;
}

static bool run_tests(struct stress *stress, struct error *error)
{
    struct stress_result *result = stress->result;
    const size_t count = plan_count(stress->plan);
    while (result->tests_run < count && result->verdict.kind == VERDICT_OK) {
        char activity[PLAN_NAME_SIZE + 16];
        problem_free(&result->problem);
        verdict_free(&result->verdict);
        if (!plan_make(stress->plan, result->tests_run, &result->problem, result->test_name, error))
            return false;
        snprintf(activity, sizeof activity, "testing %s", result->test_name);
        progress_show(activity, result->tests_run++, count);
        if (!judge(stress, &result->problem, &result->verdict, error))
            return false;
        if (stress->run.seconds > result->worst_seconds)
            result->worst_seconds = stress->run.seconds;
        if (stress->run.peak_bytes > result->peak_bytes)
            result->peak_bytes = stress->run.peak_bytes;
    }
    return result->verdict.kind == VERDICT_OK || result->verdict.kind == VERDICT_TIMEOUT ||
           examine_failure(stress, error);
}

bool stress_run(const struct plan *plan, char *const *words, double time_limit,
                struct stress_result *result, struct error *error)
{
    struct stress stress = {.plan = plan,
                            .runner = {.words = words,
                                       .answers_variable = plan->layout->answers_variable,
                                       .time_limit = time_limit},
                            .result = result};
    diagnosis_start(&stress.diagnosis, plan->layout->model);
    const bool done = runner_open(&stress.runner, error) && run_tests(&stress, error);
    runner_close(&stress.runner);
    buffer_free(&stress.input);
    return done;
}

void stress_result_free(struct stress_result *result)
{
    verdict_free(&result->verdict);
    problem_free(&result->problem);
}
