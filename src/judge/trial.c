#include "judge/trial.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "judge/checker.h"
#include "judge/process/program.h"
#include "judge/spelling.h"

enum { OUTPUT_ALLOWANCE = 8 << 20, OUTPUT_PER_ANSWER = 64 };

static bool compare(const struct trial *trial, struct diagnosis *diagnosis, struct verdict *verdict,
                    struct error *error)
{
    const struct reader_options options = checker_options(trial->layout);
    const struct buffer *printed = &trial->runner.output;
    struct reader reader = {0};
    struct source *input = source_open_text("test", trial->input.bytes, trial->input.length, error);
    struct source *output = source_open_text("", buffer_text(printed), printed->length, error);
    verdict_free(verdict);
    const bool compared = input && output && reader_open(&reader, input, &options, error) &&
                          checker_compare(&reader, output, diagnosis, verdict, error);
    reader_close(&reader);
    source_close(output);
    source_close(input);
    return compared;
}

static bool judge_output(struct trial *trial, struct verdict *verdict, struct error *error)
{
    const struct buffer *printed = &trial->runner.output;
    struct spelling spelling = {0};
    spelling_read(&spelling, printed->bytes, printed->length);
    spelling_read(&spelling, NULL, 0);
    trial->is_padded |= spelling.is_padded;
    if (!compare(trial, NULL, verdict, error))
        return false;
    if (verdict->kind != VERDICT_BAD_OUTPUT &&
        !spelling_suits(&spelling, trial->layout, &verdict->detail))
        verdict->kind = VERDICT_BAD_OUTPUT;
    if (verdict->kind == VERDICT_BAD_OUTPUT)
        program_quote_output(printed, verdict->excerpt, sizeof verdict->excerpt);
    if (verdict->kind != VERDICT_WRONG)
        return true;
    trial->wrong_ways |= verdict->wrong_ways;
    /* Acting out the mistakes is slow, so it waits until there is something to explain. */
    return !trial->diagnosis || compare(trial, trial->diagnosis, verdict, error);
}

bool trial_run(struct trial *trial, const struct problem *problem, struct verdict *verdict,
               struct error *error)
{
    const struct run *run = &trial->runner.run;
    const struct job job = {trial->launch, &trial->input, trial->layout->answers_variable,
                            trial->time_limit,
                            OUTPUT_ALLOWANCE + OUTPUT_PER_ANSWER * problem_queries(problem)};
    verdict->layout = trial->layout;
    buffer_truncate(&trial->input, 0);
    layout_write_text(trial->layout, problem, &trial->input);
    if (!buffer_check(&trial->input, error) || !interrupt_check(error) ||
        !runner_run(&trial->runner, &job, error))
        return false;
    if (run_succeeded(run))
        return judge_output(trial, verdict, error);
    if (run->ending == RUN_TIMED_OUT) {
        verdict->kind = VERDICT_TIMEOUT;
        error_set(&verdict->detail, "still running after %g s", trial->time_limit);
    } else if (run->ending == RUN_OUT_OF_MEMORY) {
        verdict->kind = VERDICT_MEMORY_LIMIT;
        error_set(&verdict->detail, "it needs more than %" PRIu64 " MiB",
                  trial->launch->memory_limit >> 20);
    } else if (run->ending == RUN_FLOODED) {
        verdict->kind = VERDICT_BAD_OUTPUT;
        error_set(&verdict->detail, "the output does not end: stopped after %zu MiB",
                  job.output_limit >> 20);
    } else {
        verdict->kind = VERDICT_CRASH;
        program_quote_errors(&trial->runner.errors, verdict->excerpt, sizeof verdict->excerpt);
        if (run->ending == RUN_KILLED)
            program_describe_signal(run->code, &verdict->detail);
        else
            error_set(&verdict->detail, "exited with status %d", run->code);
    }
    return true;
}

bool trial_try(struct trial *trial, const struct problem *problem, enum verdict_kind *kind,
               struct error *error)
{
    struct verdict verdict = {0};
    const bool ran = trial_run(trial, problem, &verdict, error);
    *kind = verdict.kind;
    verdict_free(&verdict);
    return ran;
}

bool trial_numbers(const struct trial *trial, size_t most, struct numbers *numbers,
                   struct error *error)
{
    const char *next = buffer_text(&trial->runner.output);
    numbers->count = 0;
    while (*next && numbers->count < most) {
        char *end;
        if (!text_is_digit(next[*next == '-'])) {
            next++;
            continue;
        }
        if (!numbers_append(numbers, &(int64_t){strtoll(next, &end, 10)}, 1, error))
            return false;
        next = end;
    }
    return true;
}

void trial_close(struct trial *trial)
{
    runner_close(&trial->runner);
    buffer_free(&trial->input);
}
