#include "judge/code/compile.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/path.h"
#include "io/progress.h"
#include "judge/code/pitfalls.h"
#include "judge/process/scratch.h"

enum { COMPILE_SECONDS = 300, LOG_LIMIT = 1 << 20 };

/* Leaks are harmless in a solution, and so is freeing with the wrong function. */
static const char *const run_variables[] = {
    "ONLINE_JUDGE",
    "true",
    "ASAN_OPTIONS",
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:verify_asan_link_order=0",
    "UBSAN_OPTIONS",
    "print_stacktrace=1:halt_on_error=1",
    NULL};

struct hole {
    const char *name;
    const char *value;
    bool is_path; /* its blanks do not part words */
};

/* Appends the words of `pattern` to `storage`, with a NUL in place of each blank. */
static void fill_holes(struct buffer *storage, const char *pattern, const struct hole *holes)
{
    while (*pattern) {
        const struct hole *hole = holes;
        while (hole->name && !text_starts_with(pattern, hole->name))
            hole++;
        const char *text = hole->name ? hole->value : pattern;
        const size_t length = hole->name ? strlen(text) : 1;
        for (size_t i = 0; i < length; i++)
            buffer_append_char(storage, (char)(text[i] == ' ' && !hole->is_path ? '\0' : text[i]));
        pattern += hole->name ? strlen(hole->name) : 1;
    }
}

static bool spell_command(struct build *build, const char *pattern, const char *dialect,
                          struct error *error)
{
    char beside[PATH_MAX];
    if (!realpath(build->code->path, beside))
        return FAIL_SYSTEM(error, "read", build->code->path, errno);
    beside[path_directory_length(beside)] = '\0';
    const struct hole holes[] = {
        {"{folder}", build->folder.bytes, true},
        {"{tool}", buffer_text(&build->tool), true},
        {"{beside}", beside, true},
        {"{sources}", build->kit.sources, false},
        {"{entry}", build->kit.entry, false},
        {"{arguments}", build->kit.arguments, false},
        {"{shim}", pitfalls_shim(build->code), false},
        {"{dialect}", dialect ? dialect : "", false},
        {"{checks}", build->with_checks ? build->code->language->checks : "", false},
        {0}};
    struct buffer *storage = &build->command.storage;
    size_t count = 0;
    buffer_truncate(storage, 0);
    fill_holes(storage, pattern, holes);
    for (size_t at = 0; at < storage->length && count < COMMAND_WORDS;
         at += strlen(storage->bytes + at) + 1)
        if (storage->bytes[at] != '\0')
            build->command.words[count++] = storage->bytes + at;
    build->command.words[count] = NULL;
    return buffer_check(storage, error);
}

/* The tool's own temporary files go into the folder too, so Ctrl-C leaves none behind. Go would
 * look above it for a module, and gcc would translate the words that we look for. */
static bool run_tool(struct build *build, struct runner *runner, const char *pattern,
                     const char *dialect, struct error *error)
{
    const char *const variables[] = {"TMPDIR", build->folder.bytes, "LANGUAGE", "en", "GO111MODULE",
                                     "off",    "RUST_BACKTRACE",    "0",        NULL};
    const struct launch launch = {build->command.words, NULL, variables, build->folder.bytes,
                                  .is_tool = true};
    const struct job job = {&launch, &(struct buffer){0}, NULL, COMPILE_SECONDS, LOG_LIMIT};
    const struct language *language = build->code->language;
    progress_show("compiling", 0, 1);
    if (!spell_command(build, pattern, dialect, error))
        return false;
    if (runner_run(runner, &job, error))
        return runner->run.ending != RUN_TIMED_OUT ||
               FAIL(error, "%s has not finished after %d s", launch.words[0], COMPILE_SECONDS);
    if (runner->run.ending == RUN_NOT_STARTED && runner->run.code == ENOENT) {
        error_set(error, "%s needs %s, which is not installed", language->name, launch.words[0]);
        error_hint(error, "on Debian and Ubuntu, its package is %s", language->package);
    }
    return false;
}

/* Some systems have a stand-in that only says how to install the real tool. */
static bool check_tools(struct build *build, struct runner *runner, struct error *error)
{
    const struct language *language = build->code->language;
    if (!run_tool(build, runner, language->probe, NULL, error))
        return false;
    if (run_succeeded(&runner->run))
        return true;
    const char *said = buffer_text(&runner->output);
    error_set(error, "%s does not work: %.*s", build->command.words[0],
              (int)size_min(strcspn(said, "\n"), 300), said);
    error_hint(error, "on Debian and Ubuntu, its package is %s", language->package);
    return false;
}

/* Whether the first error is in the file that holds our call. */
static bool blames_caller(const struct build *build)
{
    const char *log = buffer_text(&build->log);
    const char *line = strstr(log, " error");
    while (line && line > log && line[-1] != '\n')
        line--;
    return line && *build->kit.caller && text_starts_with(line, build->kit.caller);
}

/* Its path is the last line, after any warnings. */
static bool locate_tool(struct build *build, struct runner *runner, struct error *error)
{
    struct buffer *said = &runner->output;
    if (!build->code->language->locate)
        return true;
    if (!run_tool(build, runner, build->code->language->locate, NULL, error))
        return false;
    buffer_truncate(said, said->length - (said->length > 0));
    const char *newline = strrchr(buffer_text(said), '\n');
    const char *path = newline ? newline + 1 : buffer_text(said);
    buffer_append_text(&build->tool, path_exists(path) ? path : build->command.words[0]);
    return buffer_check(&build->tool, error);
}

static bool try_dialects(struct build *build, struct runner *runner, struct error *error)
{
    const struct language *language = build->code->language;
    for (size_t i = 0; i == 0 || language->dialects[i]; i++) {
        if (!run_tool(build, runner, language->compile, language->dialects[i], error))
            return false;
        build->is_runnable = run_succeeded(&runner->run);
        if (build->is_runnable)
            return locate_tool(build, runner, error) &&
                   spell_command(build, language->run, language->dialects[i], error);
        const char *said = buffer_text(&runner->output);
        if (i == 0)
            buffer_append_text(&build->log, said);
        if (!language->dialect_sign || !strstr(said, language->dialect_sign))
            break;
    }
    build->driver_failed = blames_caller(build);
    return buffer_check(&build->log, error) && check_tools(build, runner, error);
}

bool compile_build(struct build *build, struct error *error)
{
    struct runner runner = {0};
    build->launch = (struct launch){build->command.words, NULL, run_variables, .is_private = true,
                                    .ignores_printing = build->with_driver};
    modes_save(&build->launch.modes);
    const bool done = scratch_open(&build->folder, error) &&
                      kit_write(&build->kit, &build->folder, build->code, build->outline,
                                build->with_driver, error) &&
                      try_dialects(build, &runner, error);
    runner_close(&runner);
    return done;
}

void compile_rename(const struct build *build, char excerpt[EXCERPT_SIZE])
{
    const char *copy = build->kit.copy;
    char renamed[EXCERPT_SIZE] = "";
    for (const char *at = excerpt; *at;) {
        if (strncmp(at, build->folder.bytes, build->folder.length) == 0) {
            at += build->folder.length + (at[build->folder.length] == '/');
        } else if (strncmp(at, copy, strlen(copy)) == 0) {
            text_append(renamed, sizeof renamed, "%s", build->code->path);
            at += strlen(copy);
        } else if (strncmp(at, "./", 2) == 0 && strncmp(at + 2, copy, strlen(copy)) == 0) {
            at += 2;
        } else {
            text_append(renamed, sizeof renamed, "%c", *at++);
        }
    }
    memcpy(excerpt, renamed, sizeof renamed);
}

void compile_free(struct build *build)
{
    scratch_close(&build->folder);
    buffer_free(&build->log);
    buffer_free(&build->tool);
    buffer_free(&build->command.storage);
}
