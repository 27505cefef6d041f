/* check, export, testset: tests as pairs of files, STEM.in and STEM.out. */
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "commands/judging.h"
#include "commands/registry.h"
#include "commands/stress_command.h"
#include "io/progress.h"
#include "io/sink.h"
#include "judge/checker.h"
#include "session/current.h"
#include "session/sniff.h"
#include "syntax/call.h"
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
    const bool checked =
        sniff_refuse_script(context->session->catalog, input, error) &&
        reader_open(&reader, input, &options, error) &&
        checker_judge_file(&reader, output, &context->warner, &verdict, error) &&
        report_check(&context->view, &verdict, call_key_is_yes(call, &key_all, false), error);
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
    .help = "Compares your program's OUTPUT with the right answers for INPUT. It shows the first "
            "wrong answer with its steps, and names the mistake if one explains them all. INPUT is "
            "read as the problem's statement says, whatever the settings are.",
    .example = "check test.in test.out",
    .run = run_check,
};

/* Opens the file that context->path names with `ending` after it. */
static struct outfile *create_with_ending(struct context *context, const char *ending)
{
    struct buffer *path = &context->path;
    const size_t length = path->length;
    buffer_append_text(path, ending);
    struct outfile *file =
        buffer_check(path, &context->error) ? context_create(context, path->bytes) : NULL;
    buffer_truncate(path, length);
    return file;
}

/* The stem is context->path. The statement must allow the problem. */
static bool write_pair(struct context *context, const struct layout *layout,
                       const struct problem *problem)
{
    struct numbers answers = {0};
    struct outfile *file = create_with_ending(context, ".in");
    if (file)
        layout->write(&file->sink, problem, layout->first);
    if (!file || !context_stage(context, file))
        return false;
    const bool is_solved = checker_answers(layout, problem, &answers, &context->error);
    file = is_solved ? create_with_ending(context, ".out") : NULL;
    if (file)
        digits_print_each(&file->sink, answers.items, answers.count, '\n');
    numbers_free(&answers);
    return file && context_stage(context, file);
}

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
    if (!stem || !write_pair(context, layout, &problem))
        return call_blame(&call->arguments[0], &context->error);
    stem = buffer_text(&context->path); /* it may have moved */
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
            "STEM.out. The problem must allow that input.",
    .example = "export test",
    .run = run_export,
};

enum { STEM_SIZE = DIGITS_SIZE + PLAN_NAME_SIZE };

static const char *spell_stem(const struct plan *plan, size_t index, char into[STEM_SIZE])
{
    char name[PLAN_NAME_SIZE];
    plan_name(plan, index, name);
    snprintf(into, STEM_SIZE, "%03zu-%s", index + 1, name);
    return into;
}

/* Writes the tests into the directory context->path, numbered in the order that they are run. */
static bool write_tests(struct context *context, const struct plan *plan)
{
    struct buffer *path = &context->path;
    const size_t length = path->length;
    const size_t count = plan_count(plan);
    bool is_written = outfile_make_directory(buffer_text(path), &context->error);
    for (size_t i = 0; is_written && i < count; i++) {
        struct problem problem = {0};
        char name[STEM_SIZE];
        progress_show("writing", i, count);
        buffer_append_char(path, '/');
        buffer_append_text(path, spell_stem(plan, i, name));
        is_written = plan_make(plan, i, &problem, name, &context->error) &&
                     write_pair(context, plan->layout, &problem);
        buffer_truncate(path, length);
        problem_free(&problem);
    }
    return is_written;
}

/* Whether this is named as a set's inputs are, but is none of the plan's. */
static bool is_stale(const struct plan *plan, const char *file)
{
    const size_t digits = strspn(file, "0123456789");
    if (digits < 3 || file[digits] != '-' || !text_ends_with(file, ".in"))
        return false;
    const size_t index = (size_t)strtoul(file, NULL, 10) - 1;
    char stem[STEM_SIZE];
    return index >= plan_count(plan) || !text_starts_with(file, spell_stem(plan, index, stem)) ||
           strcmp(file + strlen(stem), ".in") != 0;
}

static void warn_of_stale(struct context *context, const struct plan *plan, const char *directory)
{
    enum { MOST_NAMED = 8 };
    struct dirent **entries = NULL;
    const int count = scandir(directory, &entries, NULL, alphasort);
    char names[sizeof context->error.message] = "";
    const char *last = "";
    size_t stale = 0;
    for (int i = 0; i < count; i++) {
        if (!is_stale(plan, entries[i]->d_name))
            continue;
        last = entries[i]->d_name;
        if (++stale <= MOST_NAMED)
            text_append(names, sizeof names, "%s%.48s", stale > 1 ? ", " : "", last);
    }
    if (stale > MOST_NAMED)
        text_append(names, sizeof names, "%s, %.48s", stale > MOST_NAMED + 1 ? ", ..." : "", last);
    if (stale > 0)
        WARN(&context->warner,
             "nothing was deleted; remove what is stale, or write to an empty folder",
             "%.40s also holds %zu stale %s, not of this set: %s", directory, stale,
             text_plural(stale, "pair", "pairs"), names);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
}

static bool run_testset(struct context *context, const struct call *call)
{
    struct plan plan;
    if (!judging_plan(context, call, &plan))
        return false;
    if (!context_path(context, &call->arguments[0]) || !write_tests(context, &plan))
        return call_blame(&call->arguments[0], &context->error);
    const char *directory = buffer_text(&context->path);
    context_confirm(context, "wrote %zu tests to %.200s as %s", plan_count(&plan), directory,
                    plan.layout->name);
    warn_of_stale(context, &plan, directory);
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
