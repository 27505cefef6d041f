/* check, stress, export, testset */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "commands/registry.h"
#include "judge/checker.h"
#include "judge/testset.h"
#include "session/current.h"
#include "session/load.h"
#include "syntax/keys.h"
#include "views/prose.h"
#include "views/report.h"

static const struct key key_statement = {"layout", layout_statement_names, NULL,
                                         "the problem's layout"};
static const struct key key_rounds = {"rounds", NULL, "N", "how many random tests (default 200)"};
static const struct key key_timeout = {"timeout", NULL, "SECONDS", "for each run (default 2)"};

static const struct layout *statement_for(const struct context *context, const struct call *call)
{
    const int choice = call_key_choice(call, &key_statement);
    return choice >= 0 ? layouts[choice] : layout_for_model(context->workspace->settings.model);
}

static bool check_sources(struct context *context, const struct call *call, struct source *input,
                          struct source *output)
{
    struct reader_options options =
        checker_options(call_key(call, &key_statement) ? statement_for(context, call) : NULL);
    struct diagnosis diagnosis;
    struct verdict verdict = {0};
    struct reader reader;
    options.warn = context_warn;
    options.listener = context;
    bool checked = reader_open(&reader, input, &options, &context->error);
    /* A list has no model, but is refused before any answer is weighed. */
    diagnosis_start(&diagnosis, checked && reader.model ? reader.model : models[0]);
    checked = checked && checker_compare(&reader, output, &diagnosis, &verdict, &context->error);
    verdict.cause = verdict.kind == VERDICT_WRONG ? diagnosis_cause(&diagnosis) : NULL;
    checked = checked && report_check(&context->view, &verdict, &context->error);
    context->found_difference = checked && verdict.kind != VERDICT_OK;
    verdict_free(&verdict);
    reader_close(&reader);
    return checked;
}

static bool run_check(struct context *context, const struct call *call)
{
    struct source *input = context_open(context, &call->arguments[0]);
    struct source *output = input ? context_open(context, &call->arguments[1]) : NULL;
    const bool checked = output && check_sources(context, call, input, output);
    source_close(output);
    source_close(input);
    return checked;
}

static const struct command check_command = {
    .name = "check",
    .arguments = "INPUT OUTPUT",
    .counts = TAKES(2),
    .keys = {&key_statement, &key_all},
    .completion = COMPLETE_FILES,
    .array_use = ARRAY_IGNORED,
    .summary = "compare a solution's saved output with the answers",
    .help = "Counts the wrong answers in OUTPUT, shows the first with its path, and names the "
            "mistake if one explains them all. INPUT is read as its statement means it, whatever "
            "the settings are.",
    .example = "check test.in test.out",
    .run = run_check,
};

static bool read_timeout(struct context *context, const struct call *call, double *seconds)
{
    const struct word *word = call_key(call, &key_timeout);
    char *end = NULL;
    *seconds = word ? strtod(word->text, &end) : 2;
    if (!word || ((*end == '\0' || strcmp(end, "s") == 0) && *seconds >= 0.001 && *seconds <= 3600))
        return true;
    error_set(&context->error, "expected seconds from 0.001 to 3600, found '%.40s'", word->text);
    return call_blame(word, &context->error);
}

static void free_words(char **words)
{
    for (size_t i = 0; words && words[i]; i++)
        memory_free(words[i]);
    memory_free(words);
}

/* A program with a slash in its name is a path like any other; the rest is left as it is. */
static char **copy_words(struct context *context, const struct call *call)
{
    char **words = memory_allocate_zeroed(call->count + 1, sizeof *words, &context->error);
    for (size_t i = 0; words && i < call->count; i++) {
        const struct word *word = &call->arguments[i];
        const bool is_path = i == 0 ? strchr(word->text, '/') != NULL
                                    : !word->is_quoted && text_starts_with(word->text, "~/");
        const char *text = is_path ? context_path(context, word) : word->text;
        words[i] = text ? memory_copy_text(text, &context->error) : NULL;
        if (!words[i]) {
            free_words(words);
            return NULL;
        }
    }
    return words;
}

static bool keep_failure(struct context *context, const struct stress_result *result)
{
    const struct verdict *verdict = &result->verdict;
    const struct layout *layout = verdict->layout;
    const bool is_wrong = verdict->kind == VERDICT_WRONG;
    const struct problem_case *failed =
        &result->problem.cases[is_wrong ? verdict->case_number - 1 : result->problem.count - 1];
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

static void add_remarks(struct context *context, const struct call *call,
                        const struct stress_result *result)
{
    enum { MEMORY_LIMIT = 256 };
    const int64_t base = context->workspace->settings.base;
    struct error notice;
    if (result->peak_bytes >> 20 > MEMORY_LIMIT) {
        error_set(&notice, "the program used more than the judge's limit of %d MB", MEMORY_LIMIT);
        context_warn(context, &notice);
    }
    if (result->verdict.kind == VERDICT_OK)
        return;
    if (result->tests_run == 1 && !result->verdict.cause && !call_key(call, &key_statement) &&
        context->view.format == FORMAT_TEXT)
        prose_line(
            context->view.sink,
            "it was tested as layout %s; if it solves another problem, put layout= before it",
            result->verdict.layout->name);
    context_confirm(context, "%s is now the array 'failure'; try 'path' or 'plot'",
                    result->problem.count > 1 ? "the failing case, without the others," : "this");
    if (base != FIRST_UNSET && base != result->verdict.layout->first)
        context_confirm(context, "'base auto' numbers it as the test does");
    for (size_t i = 1; i < call->count; i++) {
        if (text_starts_with(call->arguments[i].text, "layout=")) {
            error_set(&notice, "%.40s went to the program: keys go before PROGRAM",
                      call->arguments[i].text);
            context_warn(context, &notice);
        }
    }
}

static bool run_stress(struct context *context, const struct call *call)
{
    struct error *error = &context->error;
    struct plan plan = {.layout = statement_for(context, call)};
    struct stress_result result = {0};
    int64_t rounds = PLAN_ROUNDS;
    double seconds;
    if (!keys_seed(call, &plan.seed, error) || !read_timeout(context, call, &seconds) ||
        !call_key_number(call, &key_rounds, 0, 1000000, &rounds, error))
        return false;
    plan.rounds = (size_t)rounds;
    char **words = copy_words(context, call);
    sink_flush(sink_standard_output());
    bool done = words && (stress_run(&plan, words, seconds, &result, error) ||
                          call_blame(&call->arguments[0], error));
    const bool failed = done && result.verdict.kind != VERDICT_OK;
    done = done && (!failed || keep_failure(context, &result));
    if (done)
        report_stress(&context->view, &result);
    if (done)
        add_remarks(context, call, &result);
    context->found_difference = done && failed;
    stress_result_free(&result);
    free_words(words);
    return done;
}

static const struct command stress_command = {
    .name = "stress",
    .arguments = "PROGRAM [ARG]...",
    .counts = TAKES_AT_LEAST(1),
    .keys = {&key_statement, &key_seed, &key_rounds, &key_timeout},
    .completion = COMPLETE_FILES,
    .takes_program = true,
    .array_use = ARRAY_MADE,
    .summary = "find a small test that a solution fails",
    .help =
        "Runs PROGRAM on made-up tests, shrinks the first that it fails, names the likely "
        "mistake and loads the test as the array 'failure'. The layout is 1709b under minecraft "
        "and 1922c under server. Keys go before PROGRAM; the words after it are its own.",
    .example = "stress layout=1922c ./a.out",
    .run = run_stress,
};

static bool run_export(struct context *context, const struct call *call)
{
    const struct layout *layout = statement_for(context, call);
    struct track track;
    if (!current_track(context, &track))
        return false;
    const struct problem problem = {&workspace_current(context->workspace)->array->data, 1, 0};
    if (!layout_allows(layout, &problem, &context->error)) {
        if (problem_queries(&problem) == 0)
            error_hint(&context->error, "'queries add FROM TO' stores one");
        return false;
    }
    const char *stem = context_path(context, &call->arguments[0]);
    if (stem && text_ends_with(stem, ".in"))
        buffer_truncate(&context->path, context->path.length - strlen(".in"));
    if (!stem || !testset_write_pair(layout, &problem, stem, &context->error))
        return call_blame(&call->arguments[0], &context->error);
    context_confirm(context, "wrote %.200s.in and %.200s.out as %s", stem, stem, layout->name);
    return true;
}

static const struct command export_command = {
    .name = "export",
    .arguments = "STEM",
    .counts = TAKES(1),
    .keys = {&key_statement},
    .completion = COMPLETE_FILES,
    .summary = "write the array and its queries as a test",
    .help = "Writes the current array with its stored queries to STEM.in, and their answers to "
            "STEM.out. They must keep to the bounds of the layout's statement.",
    .example = "export test",
    .run = run_export,
};

static bool run_testset(struct context *context, const struct call *call)
{
    struct plan plan = {.layout = statement_for(context, call), .rounds = PLAN_ROUNDS};
    if (!keys_seed(call, &plan.seed, &context->error))
        return false;
    const char *directory = context_path(context, &call->arguments[0]);
    if (!directory || !testset_write(&plan, directory, &context->error))
        return call_blame(&call->arguments[0], &context->error);
    context_confirm(context, "wrote %zu tests to %.200s as %s", plan_count(&plan), directory,
                    plan.layout->name);
    return true;
}

static const struct command testset_command = {
    .name = "testset",
    .arguments = "DIR",
    .counts = TAKES(1),
    .keys = {&key_statement, &key_seed},
    .completion = COMPLETE_FILES,
    .array_use = ARRAY_IGNORED,
    .summary = "write the tests of 'stress' as files",
    .help = "Writes every test that 'stress' would run into DIR, as pairs of .in and .out files "
            "named for their purpose.",
    .example = "testset tests",
    .run = run_testset,
};

static const struct command *const commands[] = {&check_command, &stress_command, &export_command,
                                                 &testset_command, NULL};
const struct command_group testing_commands = {"Testing", commands};
