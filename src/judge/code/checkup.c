#include "judge/code/checkup.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/interrupt.h"
#include "judge/code/build.h"
#include "judge/process/program.h"
#include "judge/process/scratch.h"

enum { RUN_SECONDS = 20, OUTPUT_LIMIT = 1 << 20 };

struct checkup {
    struct toolbox *toolbox;
    const struct language *language;
    const struct tool *tool;
    struct checkup_result {
        bool has_passed;
        struct error fault;
    } result;
};

/* Fails with the first line of `said` that speaks of an error, or else with the first of all. */
static bool fail_with_line(const char *said, struct error *fault)
{
    char line[300] = "";
    for (said += strspn(said, " \n"); *said; said = text_next_line(said)) {
        char next[sizeof line];
        snprintf(next, sizeof next, "%.*s", (int)strcspn(said, "\n"), said);
        if (!*line || (!text_contains(line, "error") && text_contains(next, "error")))
            memcpy(line, next, sizeof line);
    }
    return FAIL(fault, "%s", line);
}

static bool check_run(const struct build *build, const struct runner *runner, struct error *fault)
{
    const struct run *run = &runner->run;
    const char *printed = buffer_text(&runner->output);
    if (run_succeeded(run) && strcmp(printed, "42\n") == 0)
        return true;
    if (run->ending == RUN_OUT_OF_MEMORY) {
        error_set(fault, "it needs more than %" PRIu64 " MiB", build->toolbox->memory_limit >> 20);
        error_hint(fault, "allow more with memory=MIB");
    } else if (run->ending == RUN_TIMED_OUT) {
        error_set(fault, "it is still running after %d s", RUN_SECONDS);
    } else if (runner->errors.length > 0) {
        fail_with_line(buffer_text(&runner->errors), fault);
    } else if (*printed) {
        fail_with_line(printed, fault);
    } else if (run->ending == RUN_KILLED) {
        program_describe_signal(run->code, fault);
    } else {
        error_set(fault, "it prints nothing, and exits with status %d", run->code);
    }
    return false;
}

static bool try_tiny_program(struct toolbox *toolbox, const struct language *language,
                             struct error *fault)
{
    char name[16];
    char number[] = "21\n";
    struct code code = {name, .language = language};
    struct build build = {&code, toolbox, .with_driver = false};
    struct runner runner = {0};
    const struct job job = {&build.launch, &(struct buffer){number, .length = strlen(number)}, NULL,
                            RUN_SECONDS, OUTPUT_LIMIT};
    snprintf(name, sizeof name, "tiny%s", language->endings[0]);
    buffer_append_text(&code.text, language->tiny_program);

    bool passed = code_strip(&code, fault) && build_make(&build, fault);
    if (passed && build.result.state != BUILD_READY) {
        build_rename(&build, build.result.log);
        passed = fail_with_line(build.result.log, fault);
    }
    passed = passed && runner_run(&runner, &job, fault) && check_run(&build, &runner, fault);
    runner_close(&runner);
    build_free(&build);
    code_free(&code);
    return passed;
}

static bool passes_uncontained(const struct checkup *checkup)
{
    struct toolbox toolbox = {0};
    struct error ignored;
    const bool passed = toolbox_open(&toolbox, false, checkup->toolbox->memory_limit, &ignored) &&
                        try_tiny_program(&toolbox, checkup->language, &ignored);
    toolbox_close(&toolbox);
    return passed;
}

/* contain=no is offered only once it has been seen to help. */
static bool examine(void *maker, struct error *error)
{
    struct checkup *checkup = maker;
    const struct language *language = checkup->language;
    struct error *fault = &checkup->result.fault;
    struct error cause;
    checkup->result.has_passed = try_tiny_program(checkup->toolbox, language, &cause);
    if (checkup->result.has_passed)
        return true;
    error_set(fault, "even a tiny correct %s program fails here: %.400s", language->name,
              cause.message);
    fault->kind = ERROR_SYSTEM;
    if (checkup->toolbox->is_contained && passes_uncontained(checkup))
        error_hint(fault,
                   "%s works only when it is not contained; if you trust the code, put contain=no "
                   "first, which runs it with all your rights",
                   language->tool);
    else if (*cause.hint && cause.kind != ERROR_SYSTEM)
        error_hint(fault, "%s", cause.hint);
    else
        toolbox_advise_mending(checkup->tool, fault);
    return interrupt_check(error);
}

bool checkup_language(struct toolbox *toolbox, const struct language *language, struct error *error)
{
    struct checkup checkup = {toolbox, language, .tool = toolbox_find(toolbox, language, error)};
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.checkup", toolbox->folder.bytes, language->tool);
    if (!checkup.tool ||
        !scratch_once(path, &checkup.result, sizeof checkup.result, examine, &checkup, error))
        return false;
    if (!checkup.result.has_passed)
        *error = checkup.result.fault;
    return checkup.result.has_passed;
}
