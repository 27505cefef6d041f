#include "judge/code/build.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "io/path.h"
#include "judge/code/bundle.h"
#include "judge/process/contain.h"
#include "judge/process/program.h"
#include "judge/process/scratch.h"

/* In MiB. A collected heap gets YOUNG_HEAP beyond the limit, for garbage that is not yet collected.
 * A build with sanitizers gets CHECKS_OVERHEAD. */
enum { YOUNG_HEAP = 48, CHECKS_OVERHEAD = 1024 };

static const char program_name[] = "a.out";

static bool spell(struct build *build, const char *pattern, const char *sources, const char *entry,
                  struct error *error)
{
    const struct language *language = build->code->language;
    const uint64_t limit = build->toolbox->memory_limit >> 20;
    char memory[24];
    char heap[24];
    char tools[PATH_MAX];
    snprintf(memory, sizeof memory, "%" PRIu64, limit);
    snprintf(heap, sizeof heap, "%" PRIu64, limit + YOUNG_HEAP);
    snprintf(tools, sizeof tools, "%.*s", (int)path_directory_length(build->tool->path.bytes),
             build->tool->path.bytes);
    const struct hole holes[] = {
        {"{folder}", build->folder.bytes, true},
        {"{beside}", build->beside.bytes, true},
        {"{program}", program_name, true},
        {"{tools}", tools, true},
        {"{sources}", sources, false},
        {"{entry}", entry, false},
        {"{dialect}", build->result.dialect, false},
        {"{extras}", build->result.extras, false},
        {"{kind}", build->with_checks ? language->checks : language->plain, false},
        {"{memory}", memory, false},
        {"{heap}", heap, false},
        {"{settings}", language->settings, false},
        {"{path}", build->toolbox->is_contained ? "PATH {tools}:" CONTAIN_PATH : "", false},
        {0}};
    return toolbox_spell(build->toolbox, build->tool, &build->command, pattern, holes, error) &&
           toolbox_spell(build->toolbox, build->tool, &build->settings,
                         "ONLINE_JUDGE true {path} {settings}", holes, error);
}

/* Besides what the program may read, its compiler may read the shared headers and its cache. */
static bool grant_to_tool(const struct build *build, struct buffer *rights, struct error *error)
{
    const char *stamp_name = build->code->language->cache_stamp;
    const char *cache = buffer_text(&build->tool->cache);
    struct buffer stamp = {0};
    buffer_append(rights, build->rights.bytes, build->rights.length);
    contain_allow_some(rights, build->toolbox->folder.bytes,
                       (const char *[]){"headers", "precompiled", NULL});
    contain_allow(rights, RIGHT_READ, cache);
    const bool granted = !stamp_name || scratch_name(&stamp, cache, stamp_name, error);
    contain_allow(rights, RIGHT_WRITE, buffer_text(&stamp));
    buffer_free(&stamp);
    return granted && buffer_check(rights, error);
}

bool build_run_tool(struct build *build, struct runner *runner, const char *pattern,
                    const char *sources, struct error *error)
{
    struct buffer rights = {0};
    const struct launch launch = {build->command.words, build->settings.words,
                                  .folder = build->folder.bytes,
                                  .rights = build->toolbox->is_contained ? &rights : NULL};
    const bool ran = spell(build, pattern, sources, "none", error) &&
                     grant_to_tool(build, &rights, error) && toolbox_run(runner, launch, error);
    buffer_free(&rights);
    return ran;
}

bool build_write(const struct build *build, const char *name, const char *text, struct error *error)
{
    struct buffer path = {0};
    const bool written = scratch_name(&path, build->folder.bytes, name, error) &&
                         scratch_write(path.bytes, text, strlen(text), error);
    buffer_free(&path);
    return written;
}

/* Moves *next past the first remedy that suits a complaint, and applies it. */
static bool apply_remedy(struct build *build, const struct remedy **next, const char *complaint)
{
    struct build_result *result = &build->result;
    while ((*next)->sign) {
        const struct remedy *remedy = (*next)++;
        if (!strstr(complaint, remedy->sign) ||
            (remedy->use == REMEDY_WITH_CHECKS && !build->with_checks))
            continue;
        if (remedy->use == REMEDY_DIALECT)
            snprintf(result->dialect, sizeof result->dialect, "%s", remedy->options);
        else
            text_append(result->extras, sizeof result->extras, " %s", remedy->options);
        return true;
    }
    return false;
}

static size_t count_errors(const char *log)
{
    size_t count = 0;
    for (; (log = strstr(log, "error")); log++)
        count++;
    return count;
}

/* If every dialect is refused, the log with the fewest errors is kept: that dialect is most likely
 * the one that the learner meant. */
static bool try_remedies(struct build *build, struct runner *runner, const char *sources,
                         bool may_retry, struct error *error)
{
    const struct language *language = build->code->language;
    const struct remedy *next = language->remedies;
    struct build_result *result = &build->result;
    size_t fewest = SIZE_MAX;
    do {
        if (!build_run_tool(build, runner, language->compile, sources, error))
            return false;
        const char *log = buffer_text(&runner->output);
        result->state = run_succeeded(&runner->run) ? BUILD_READY : BUILD_REFUSED;
        if (result->state == BUILD_READY)
            return true;
        if (!program_check_compiler(language->tool, &runner->run, log, error))
            return false;
        const bool is_about_code = strstr(log, result->copy) != NULL;
        if (fewest == SIZE_MAX || (is_about_code && count_errors(log) < fewest)) {
            fewest = count_errors(log);
            program_quote_compiler(&runner->output, result->log, sizeof result->log);
        }
    } while (may_retry && apply_remedy(build, &next, buffer_text(&runner->output)));
    return true;
}

/* A contained linker cannot make its output executable. */
bool build_compile(struct build *build, const char *sources, bool may_retry, struct error *error)
{
    struct runner runner = {0};
    struct buffer program = {0};
    const bool done = try_remedies(build, &runner, sources, may_retry, error) &&
                      scratch_name(&program, build->folder.bytes, program_name, error);
    if (done)
        chmod(program.bytes, 0700);
    buffer_free(&program);
    runner_close(&runner);
    return done;
}

bool build_choose_entry(struct build *build, const char *entry, struct error *error)
{
    const struct language *language = build->code->language;
    const uint64_t overhead = build->with_checks ? CHECKS_OVERHEAD : language->overhead;
    char line[sizeof build->result.entries];
    snprintf(line, sizeof line, "%.*s", (int)strcspn(entry, "\n"), entry);
    build->launch = (struct launch){.words = build->command.words,
                                    .settings = build->settings.words,
                                    .rights = build->toolbox->is_contained ? &build->rights : NULL,
                                    .is_private = true,
                                    .ignores_printing = build->with_driver,
                                    .memory_limit = build->toolbox->memory_limit,
                                    .memory_overhead = overhead << 20,
                                    .memory_complaint = language->memory_complaint};
    if (!build->toolbox->is_contained)
        runner_save_modes(&build->launch);
    return spell(build, language->run, "", line, error);
}

/* The top folder is named for what is built in it, so that another process finds it. */
static bool name_folders(struct build *build, struct error *error)
{
    const struct code *code = build->code;
    const char *sent = code->bundle ? bundle_name_of(code->bundle, code->path) : "";
    char path[PATH_MAX];
    char name[64];
    snprintf(name, sizeof name, "%" PRIx64 "-%" PRIx64 "-%d%d", text_hash(code->path),
             text_hash(buffer_text(&code->text)), build->with_driver, build->with_checks);
    if (!scratch_name(&build->top, build->toolbox->folder.bytes, name, error) ||
        !scratch_name(&build->folder, build->top.bytes, sent, error))
        return false;
    buffer_truncate(&build->folder, path_directory_length(build->folder.bytes) - 1);
    if (code->bundle && realpath(code->path, path))
        buffer_append(&build->beside, path, path_directory_length(path));
    else
        buffer_append_text(&build->beside, build->folder.bytes);
    return buffer_check(&build->beside, error);
}

/* One of the other files may be called solution.py, and the solution may import it. */
static void name_copy(struct build *build)
{
    const char *ending = build->code->language->endings[0];
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/solution%s", build->folder.bytes, ending);
    snprintf(build->result.copy, sizeof build->result.copy, "%ssolution%s",
             path_exists(path) ? "main_" : "", ending);
}

static bool make_anew(void *maker, struct error *error)
{
    struct build *build = maker;
    const struct code *code = build->code;
    const struct language *language = code->language;
    struct build_result *result = &build->result;
    char inside[PATH_MAX];
    snprintf(inside, sizeof inside, "%s/", build->folder.bytes);
    if (!scratch_make_folders_of(inside, error) ||
        (code->bundle && !bundle_copy(code->bundle, code, build->top.bytes, error)))
        return false;
    *result = (struct build_result){0};
    name_copy(build);
    snprintf(result->dialect, sizeof result->dialect, "%s",
             language->dialect ? language->dialect : "");
    return (build->with_driver ? language->build_function : language->build_whole)(build, error);
}

/* The result is kept beside the top folder, where nothing that is contained can write. */
bool build_make(struct build *build, struct error *error)
{
    struct build_result *result = &build->result;
    char path[PATH_MAX];
    build->tool = toolbox_find(build->toolbox, build->code->language, error);
    if (!build->tool || !name_folders(build, error))
        return false;
    buffer_append(&build->rights, build->tool->rights.bytes, build->tool->rights.length);
    contain_allow(&build->rights, RIGHT_READ, build->top.bytes);
    snprintf(path, sizeof path, "%s.result", build->top.bytes);
    if (!buffer_check(&build->rights, error) ||
        !scratch_once(path, result, sizeof *result, make_anew, build, error))
        return false;
    return result->state != BUILD_READY || build_choose_entry(build, result->entries, error);
}

void build_rename(const struct build *build, char excerpt[EXCERPT_SIZE])
{
    const char *path = build->code->path;
    const char *copy = build->result.copy;
    char renamed[EXCERPT_SIZE] = "";
    for (const char *at = excerpt; *at;) {
        if (text_starts_with(at, build->folder.bytes)) {
            at += build->folder.length + (at[build->folder.length] == '/');
        } else if (text_starts_with(at, "file:///")) {
            at += strlen("file://");
        } else if (build->beside.length > 1 && text_starts_with(at, build->beside.bytes)) {
            text_append(renamed, sizeof renamed, "%.*s", (int)path_directory_length(path), path);
            at += build->beside.length;
        } else if (strncmp(at, copy, strlen(copy)) == 0) {
            text_append(renamed, sizeof renamed, "%s", path);
            at += strlen(copy);
        } else if (strncmp(at, "./", 2) == 0 && strncmp(at + 2, copy, strlen(copy)) == 0) {
            at += 2;
        } else {
            text_append(renamed, sizeof renamed, "%c", *at++);
        }
    }
    memcpy(excerpt, renamed, sizeof renamed);
}

void build_free(struct build *build)
{
    buffer_free(&build->top);
    buffer_free(&build->folder);
    buffer_free(&build->beside);
    buffer_free(&build->rights);
    buffer_free(&build->command.storage);
    buffer_free(&build->settings.storage);
}
