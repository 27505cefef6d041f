/* check. judging.c has stress, and testset.c export and testset. */
#include "commands/judging.h"
#include "commands/registry.h"
#include "judge/checker.h"
#include "session/sniff.h"
#include "syntax/keys.h"
#include "views/report.h"

static bool check_sources(struct context *context, const struct call *call, struct source *input,
                          struct source *output)
{
    struct error *error = &context->error;
    struct reader_options options =
        checker_options(call_key(call, &key_statement) ? judging_layout(context, call) : NULL);
    struct verdict verdict = {0};
    struct reader reader = {0};
    options.warner = context->warner;
    const bool checked = sniff_refuse_script(context->session->catalog, input, error) &&
                         reader_open(&reader, input, &options, error) &&
                         checker_judge_file(&reader, output, &context->warner, &verdict, error) &&
                         report_check(&context->view, &verdict, error);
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

static const struct command *const commands[] = {&check_command, &stress_command, &export_command,
                                                 &testset_command, NULL};
const struct command_group testing_commands = {"Testing", commands};
