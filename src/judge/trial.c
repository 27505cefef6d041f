#include "judge/trial.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "judge/checker.h"
#include "judge/process/meter.h"
#include "judge/process/program.h"

enum { OUTPUT_ALLOWANCE = 8 << 20, OUTPUT_PER_ANSWER = 64 };

static size_t output_limit(size_t answer_count)
{
    return OUTPUT_ALLOWANCE + OUTPUT_PER_ANSWER * answer_count;
}

bool trial_feed(struct trial *trial, size_t answer_count, struct error *error)
{
    const struct job job = {trial->launch, &trial->input, trial->layout->answers_variable,
                            trial->time_limit, output_limit(answer_count)};
    return buffer_check(&trial->input, error) && interrupt_check(error) &&
           runner_run(&trial->runner, &job, error);
}

/* Codeforces' checkers skip a byte order mark, too. */
const char *trial_output(const struct trial *trial)
{
    static const char mark[] = "\xef\xbb\xbf";
    const char *output = buffer_text(&trial->runner.output);
    return text_starts_with(output, mark) ? output + strlen(mark) : output;
}

static bool compare(const struct trial *trial, struct diagnosis *diagnosis, struct verdict *verdict,
                    struct error *error)
{
    const struct buffer *printed = &trial->runner.output;
    const char *output = trial_output(trial);
    const size_t length = printed->length - (size_t)(output - buffer_text(printed));
    verdict_free(verdict);
    return checker_judge_run(trial->layout, &trial->input, output, length, diagnosis, verdict,
                             error);
}

static bool judge_output(struct trial *trial, struct verdict *verdict, struct error *error)
{
    if (!compare(trial, NULL, verdict, error))
        return false;
    if (verdict->kind == VERDICT_BAD_OUTPUT) {
        program_quote_output(&trial->runner.output, verdict->printed, sizeof verdict->printed);
        verdict->has_more = trial->runner.output.length > strlen(verdict->printed);
        return true;
    }
    trial->wrong_ways |= verdict->wrong_ways;
    /* Acting out the mistakes is slow, so it waits until there is something to explain. */
    return !trial->diagnosis || trial->wrong_ways == 0 ||
           compare(trial, trial->diagnosis, verdict, error);
}

static void judge_ending(const struct trial *trial, size_t answer_count, struct verdict *verdict)
{
    const struct run *run = &trial->runner.run;
    verdict->kind = VERDICT_CRASH;
    verdict->claim = "your program stops with an error";
    if (run->ending == RUN_TIMED_OUT) {
        verdict->kind = VERDICT_TIMEOUT;
        verdict->claim = "your program takes too long";
        error_set(&verdict->detail, "it was still running after %g s", trial->time_limit);
    } else if (run->ending == RUN_OUT_OF_MEMORY) {
        verdict->kind = VERDICT_MEMORY_LIMIT;
        verdict->claim = "your program needs too much memory";
        error_set(&verdict->detail, "it needed more than %" PRIu64 " MiB",
                  trial->launch->memory_limit >> 20);
        error_hint(&verdict->detail,
                   "look for a table with a cell for each pair of positions, or a list that never "
                   "stops growing; a few arrays of n numbers are enough");
    } else if (run->ending == RUN_FLOODED) {
        verdict->kind = VERDICT_BAD_OUTPUT;
        verdict->is_cut_off = true;
        verdict->claim = "your program does not stop printing";
        error_set(&verdict->detail, "it was stopped after %zu MiB of output",
                  output_limit(answer_count) >> 20);
        error_hint(&verdict->detail,
                   "check that the loop which prints runs once for each query, and then ends");
    } else if (run->ending == RUN_CROWDED) {
        error_set(&verdict->detail,
                  "it was stopped for having more than %d processes or %d threads",
                  METER_MOST_PROCESSES, METER_MOST_THREADS);
    } else if (run->ending == RUN_KILLED) {
        struct error signal;
        program_describe_signal(run->code, &signal);
        error_set(&verdict->detail, "it was %.400s", signal.message);
    } else {
        error_set(&verdict->detail, "it exited with status %d", run->code);
    }
}

bool trial_run(struct trial *trial, const struct problem *problem, struct verdict *verdict,
               struct error *error)
{
    const size_t answer_count = problem_queries(problem);
    verdict->layout = trial->layout;
    buffer_truncate(&trial->input, 0);
    layout_write_text(trial->layout, problem, &trial->input);
    if (!trial_feed(trial, answer_count, error))
        return false;
    if (!run_succeeded(&trial->runner.run))
        judge_ending(trial, answer_count, verdict);
    else if (!judge_output(trial, verdict, error))
        return false;
    if (verdict->kind != VERDICT_OK)
        program_quote_errors(&trial->runner.errors, verdict->excerpt, sizeof verdict->excerpt);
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
    const char *next = trial_output(trial);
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
