/* check, export, testset. judging.c has stress. */
#include <string.h>

#include "base/text.h"
#include "commands/judging.h"
#include "commands/registry.h"
#include "judge/checker.h"
#include "judge/spelling.h"
#include "judge/testset.h"
#include "session/current.h"
#include "session/sniff.h"
#include "syntax/keys.h"
#include "views/report.h"

/* Hands on an output's text, and reads its spelling on the way. */
struct tap {
    struct source *output;
    struct spelling spelling;
};

static bool feed_from_tap(void *feeder, char *into, size_t room, size_t *count, struct error *error)
{
    struct tap *tap = feeder;
    struct source *output = tap->output;
    *count = source_peek(output, 0) < 0 ? 0 : size_min(room, source_available(output));
    memcpy(into, output->next, *count);
    output->next += *count;
    spelling_read(&tap->spelling, into, *count);
    return *count > 0 || source_check(output, error);
}

static void warn_of_spelling(struct context *context, const struct tap *tap,
                             const struct verdict *verdict)
{
    struct error notice;
    if (verdict->kind != VERDICT_BAD_OUTPUT &&
        !spelling_suits(&tap->spelling, verdict->layout, &notice)) {
        error_place(&notice, tap->output->name, notice.line);
        context_warn(context, &notice);
    }
    if (verdict->kind == VERDICT_WRONG && tap->spelling.is_padded) {
        spelling_explain_padding(&notice);
        context_warn(context, &notice);
    }
}

static bool check_sources(struct context *context, const struct call *call, struct source *input,
                          struct source *output, const struct tap *tap)
{
    struct reader_options options =
        checker_options(call_key(call, &key_statement) ? judging_layout(context, call) : NULL);
    struct diagnosis diagnosis;
    struct verdict verdict = {0};
    struct reader reader = {0};
    options.warn = context_warn;
    options.listener = context;
    bool checked = sniff_refuse_script(context->session->catalog, input, &context->error) &&
                   reader_open(&reader, input, &options, &context->error);
    /* A list has no model, but is refused before any answer is weighed. */
    diagnosis_start(&diagnosis, checked && reader.model ? reader.model : models[0]);
    checked = checked && checker_compare(&reader, output, &diagnosis, &verdict, &context->error);
    if (tap->spelling.is_padded)
        diagnosis_acquit(&diagnosis, "overflow");
    verdict.cause = verdict.kind == VERDICT_WRONG ? diagnosis_cause(&diagnosis) : NULL;
    checked = checked && report_check(&context->view, &verdict, &context->error);
    if (checked)
        warn_of_spelling(context, tap, &verdict);
    context->found_difference = checked && verdict.kind != VERDICT_OK;
    verdict_free(&verdict);
    reader_close(&reader);
    return checked;
}

static bool run_check(struct context *context, const struct call *call)
{
    struct source *input = context_open(context, &call->arguments[0]);
    struct tap tap = {.output = input ? context_open(context, &call->arguments[1]) : NULL};
    struct source *output =
        tap.output ? source_open_feed(tap.output->name, feed_from_tap, &tap, &context->error)
                   : NULL;
    const bool checked = output && check_sources(context, call, input, output, &tap);
    source_close(output);
    source_close(tap.output);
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

static bool run_export(struct context *context, const struct call *call)
{
    const struct layout *layout = judging_layout(context, call);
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
    struct plan plan;
    struct error notice;
    if (!judging_plan(context, call, &plan))
        return false;
    const char *directory = context_path(context, &call->arguments[0]);
    if (!directory || !testset_write(&plan, directory, &context->error))
        return call_blame(&call->arguments[0], &context->error);
    context_confirm(context, "wrote %zu tests to %.200s as %s", plan_count(&plan), directory,
                    plan.layout->name);
    if (testset_find_stale(&plan, directory, &notice))
        context_warn(context, &notice);
    return true;
}

static const struct command testset_command = {
    .name = "testset",
    .arguments = "DIR",
    .counts = TAKES(1),
    .keys = {&key_statement, &key_seed, &key_rounds},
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
