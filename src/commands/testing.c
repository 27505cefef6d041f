/* check. judging.c has stress, and testset.c export and testset. */
#include <string.h>

#include "commands/judging.h"
#include "commands/registry.h"
#include "judge/checker.h"
#include "judge/spelling.h"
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

static const struct command *const commands[] = {&check_command, &stress_command, &export_command,
                                                 &testset_command, NULL};
const struct command_group testing_commands = {"Testing", commands};
