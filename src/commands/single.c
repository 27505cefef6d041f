#include "commands/single.h"

#include <stdio.h>
#include <string.h>

#include "commands/solutions.h"
#include "io/path.h"
#include "judge/process/program.h"
#include "judge/ready.h"
#include "judge/submission.h"
#include "session/current.h"
#include "session/load.h"
#include "views/report.h"

/* A program with a slash in its name is a path like any other; the rest is left as it is. */
static bool copy_words(struct context *context, const struct call *call, struct texts *words)
{
    for (size_t i = 0; i < call->count; i++) {
        const struct word *word = &call->arguments[i];
        const bool is_path = i == 0 ? strchr(word->text, '/') != NULL
                                    : !word->is_quoted && text_starts_with(word->text, "~/");
        if (!texts_add(words, is_path ? context_path(context, word) : word->text, &context->error))
            return false;
    }
    return true;
}

static void warn_of_keys(struct context *context, const struct call *call, char *const *words)
{
    for (size_t i = 1; words[i]; i++)
        if (solutions_is_key(call, words[i]))
            WARN(&context->warner, "", "%.40s goes to the program: keys go before PROGRAM",
                 words[i]);
}

/* Warns if the words hold more than one solution, as in `stress ./a.out b.c`. An interpreter, or
 * any command that is found on the PATH, does not count as one. */
static void warn_of_unjudged(struct context *context, char *const *words)
{
    const char *first = !program_runs_others(words[0]) && strchr(words[0], '/') ? words[0] : NULL;
    size_t others = 0;
    char hint[300];
    for (size_t i = 1; words[i]; i++) {
        if (program_runs_others(words[i]) ||
            !(path_is_program(words[i]) || submission_is_source(words[i])))
            continue;
        others += first != NULL;
        first = first ? first : words[i];
    }
    if (others == 0)
        return;
    snprintf(hint, sizeof hint, "to judge each, quote a pattern, as in: stress '%.*s*'",
             (int)size_min(path_directory_length(first), 200), first);
    WARN(&context->warner, hint,
         "%zu %s not judged: %.200s ran as a ready program, and the words after it are its "
         "arguments",
         others, text_plural(others, "solution was", "solutions were"), first);
}

/* As in `java Main.java` and `go run main.go`. */
static void warn_of_compiling(struct context *context, char *const *words)
{
    char hint[300];
    for (size_t i = 1; words[i] && program_runs_others(words[0]); i++) {
        if (submission_is_source(words[i]) && language_of(words[i])->is_compiled) {
            snprintf(hint, sizeof hint, "'stress %.200s' compiles it once", words[i]);
            WARN(&context->warner, hint,
                 "this way, compiling %.200s counts towards each test's time", words[i]);
        }
    }
}

static bool keep_failure(struct context *context, const struct outcome *outcome)
{
    const struct verdict *verdict = &outcome->verdict;
    const struct layout *layout = verdict->layout;
    const bool is_wrong = verdict->kind == VERDICT_WRONG;
    const struct problem_case *failed = outcome_failing_case(outcome);
    struct problem_case data = {0};
    const bool kept =
        problem_case_copy(&data, failed, &context->error) &&
        load_put(context, "stress", "failure", &data,
                 layout_has_own_first(layout) ? layout->first : FIRST_UNSET, layout->model);
    problem_case_free(&data);
    if (kept)
        current_remember(context, is_wrong ? verdict->query : failed->queries.items[0]);
    return kept;
}

static bool present(struct context *context, const struct outcome *outcome)
{
    const int64_t base = context->workspace->settings.base;
    if (outcome_has_test(outcome) && !keep_failure(context, outcome))
        return false;
    report_print(&context->view, outcome, context->advises ? AUDIENCE_PROMPT : AUDIENCE_SHELL);
    report_warn_of_findings(&context->view, outcome, &context->warner);
    context->found_difference = outcome->verdict.kind != VERDICT_OK;
    if (!outcome_has_test(outcome))
        return true;
    context_advise(context, "the failing %s is loaded as the array 'failure'; try 'path' or 'plot'",
                   outcome->problem.count > 1 ? "case alone" : "input");
    if (base != FIRST_UNSET && base != outcome->verdict.layout->first)
        context_advise(context, "'base auto' numbers it as the test does");
    return true;
}

bool single_judge_program(struct context *context, const struct call *call,
                          struct judge_options *options)
{
    struct texts words = {0};
    struct outcome outcome = {0};
    options->wants_better_layout = context->view.format == FORMAT_TEXT;
    bool done = copy_words(context, call, &words);
    if (done && words.count > 1)
        warn_of_keys(context, call, words.items);
    done = done && (ready_judge(words.items, options, &outcome, &context->error) ||
                    call_blame(&call->arguments[0], &context->error));
    done = done && present(context, &outcome);
    if (done && words.count > 1)
        warn_of_unjudged(context, words.items);
    if (done && words.count > 1 && outcome.verdict.kind == VERDICT_TIMEOUT)
        warn_of_compiling(context, words.items);
    outcome_free(&outcome);
    texts_free(&words);
    return done;
}

bool single_judge_source(struct context *context, const struct call *call,
                         const struct judge_options *options, const char *path)
{
    struct outcome outcome = {0};
    const bool done = (submission_judge_source(path, options, &outcome, &context->error) ||
                       call_blame(&call->arguments[0], &context->error)) &&
                      present(context, &outcome);
    outcome_free(&outcome);
    return done;
}
