#include "commands/stress_command.h"

#include <stdlib.h>
#include <string.h>

#include "commands/class.h"
#include "commands/judging.h"
#include "commands/single.h"
#include "commands/solutions.h"
#include "judge/submission.h"
#include "syntax/keys.h"

static const struct key key_timeout = {"timeout", NULL, "SECONDS", "for each run (default 2)"};
static const struct key key_memory = {"memory", NULL, "MIB", "for each run (default 256)"};
static const struct key key_contain = {"contain", keys_yes_or_no, NULL,
                                       "keep solutions from your files (default yes)"};
static const struct key key_file = {"file", NULL, "PATTERN", "picks among a student's files"};
static const struct key key_reports = {"reports", NULL, "DIR", "write a report for each student"};
static const struct key key_marks = {"marks", NULL, "FILE.csv", "write a class's gradebook"};

static bool read_timeout(struct context *context, const struct call *call, double *seconds)
{
    const struct word *word = call_key(call, &key_timeout);
    char *end = NULL;
    *seconds = word ? strtod(word->text, &end) : 2;
    if (!word)
        return true;
    const bool is_number = *end == '\0' || strcmp(end, "s") == 0;
    if (is_number && *seconds >= 0.001 && *seconds <= 3600)
        return true;
    error_set(&context->error, "expected seconds from 0.001 to 3600, found '%.40s'", word->text);
    return call_blame(word, &context->error);
}

static bool read_options(struct context *context, const struct call *call,
                         struct judge_options *options)
{
    const struct settings *settings = &context->workspace->settings;
    int64_t mebibytes = 256;
    *options = (struct judge_options){.is_layout_fixed = call_key(call, &key_statement) != NULL,
                                      .is_model_fixed = settings->chosen == settings->model,
                                      .is_contained = call_key_is_yes(call, &key_contain, true),
                                      .warner = context->warner};
    const bool read = judging_plan(context, call, &options->plan) &&
                      read_timeout(context, call, &options->time_limit) &&
                      call_key_number(call, &key_memory, 1, 1 << 20, &mebibytes, &context->error);
    options->memory_limit = (uint64_t)mebibytes << 20;
    return read;
}

static bool refuse_for_program(const struct word *key, struct error *error)
{
    error_set(error, "reports and marks are written for a class, not for one ready program");
    return call_blame(key, error);
}

static bool run_stress(struct context *context, const struct call *call)
{
    const struct class_keys keys = {call_key(call, &key_file), call_key(call, &key_reports),
                                    call_key(call, &key_marks)};
    const struct word *class_key = keys.reports ? keys.reports : keys.marks;
    struct judge_options options;
    struct texts files = {0};
    sink_flush(sink_standard_output());
    bool done = read_options(context, call, &options) && solutions_list(context, call, &files);
    const bool is_ready_program = files.count == 0;
    const bool is_one_source = files.count == 1 && submission_is_source(files.items[0]);
    if (done && is_ready_program && class_key)
        done = refuse_for_program(class_key, &context->error);
    else if (done && is_ready_program)
        done = single_judge_program(context, call, &options);
    else if (done && is_one_source && !class_key)
        done = single_judge_source(context, call, &options, files.items[0]);
    else if (done)
        done = class_mark(context, call, &options, &keys, &files);
    texts_free(&files);
    return done;
}

const struct command stress_command = {
    .name = "stress",
    .arguments = "PROGRAM [ARG]...",
    .counts = TAKES_AT_LEAST(1),
    .keys = {&key_statement, &key_seed, &key_rounds, &key_timeout, &key_memory, &key_contain,
             &key_file, &key_reports, &key_marks},
    .completion = COMPLETE_FILES,
    .takes_program = true,
    .array_use = ARRAY_MADE,
    .summary = "find a small test that a solution fails",
    .help =
        "Runs a solution on made-up tests. If it fails one, stress makes that test small, says "
        "what is wrong, and loads the test as the array 'failure'. PROGRAM may be a source file "
        "in C, C++, Java, Python, JavaScript, Rust or Go, or just the function getMinCost. The "
        "samples show which problem it solves, and it is kept away from your files. A ready "
        "program is tested as 1709b under minecraft and as 1922c under server, and the words after "
        "it are its own. Name a folder, or several files, to mark a class: each student gets a "
        "row. Keys go first.",
    .example = "stress solution.cpp",
    .run = run_stress,
};
