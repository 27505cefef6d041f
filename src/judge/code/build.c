#include "judge/code/build.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "io/path.h"
#include "judge/process/contain.h"
#include "judge/process/program.h"
#include "judge/process/scratch.h"

/* In MiB. A heap is larger than the limit by its young part, which holds only garbage for long. */
enum { YOUNG_HEAP = 48, CHECKS_OVERHEAD = 1024 };
enum { MOST_HEADER_FOLDERS = 200 };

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

static bool is_header(const char *name)
{
    static const char *const endings[] = {".h", ".hpp", ".hh", ".hxx", ".h++", NULL};
    return text_find(endings, path_ending(name)) >= 0;
}

/* One that Canvas has renamed gets its name back, beside our copy. */
static void allow_header(const struct build *build, struct buffer *rights, const char *path)
{
    const char *sent = code_name_as_sent(build->code->path, path);
    char alias[PATH_MAX];
    contain_allow(rights, RIGHT_READ, path);
    if (sent && snprintf(alias, sizeof alias, "%s/%s", build->folder.bytes, sent) < PATH_MAX &&
        !path_exists(alias))
        (void)!symlink(path, alias);
}

/* Allows a folder's headers, and adds its folders to a list. A link could lead to anything. */
static void allow_headers_in(const struct build *build, struct buffer *rights, const char *folder,
                             struct buffer *folders)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        char path[PATH_MAX];
        struct stat status;
        if (entry->d_name[0] == '.' ||
            snprintf(path, sizeof path, "%s/%s", folder, entry->d_name) >= PATH_MAX ||
            lstat(path, &status) != 0)
            continue;
        if (S_ISREG(status.st_mode) && is_header(entry->d_name))
            allow_header(build, rights, path);
        if (S_ISDIR(status.st_mode))
            buffer_append(folders, path, strlen(path) + 1);
    }
    closedir(entries);
}

/* The nearest folders come first, since the file may lie at the top of somebody's home. */
static void allow_headers(const struct build *build, struct buffer *rights)
{
    const char *root = build->code->root;
    struct buffer folders = {0};
    char folder[PATH_MAX];
    allow_headers_in(build, rights, build->beside.bytes, &folders);
    if (root && *root && realpath(root, folder))
        buffer_append(&folders, folder, strlen(folder) + 1);
    for (size_t at = 0, count = 0; root && at < folders.length && count < MOST_HEADER_FOLDERS;
         count++) {
        at += (size_t)snprintf(folder, sizeof folder, "%s", folders.bytes + at) + 1;
        allow_headers_in(build, rights, folder, &folders);
    }
    buffer_free(&folders);
}

/* A compiler runs none of the learner's code, so it may share a cache with the others. */
static bool grant_to_tool(const struct build *build, struct buffer *rights, struct error *error)
{
    const struct language *language = build->code->language;
    const char *shared = build->toolbox->folder.bytes;
    struct buffer cache = {0};
    buffer_append(rights, build->rights.bytes, build->rights.length);
    contain_allow_some(rights, shared, (const char *[]){"headers", "precompiled", NULL});
    if (language->is_like_c)
        allow_headers(build, rights);
    const bool granted = !language->cache || scratch_name(&cache, shared, language->cache, error);
    if (cache.length > 0 && scratch_make(cache.bytes, error))
        contain_allow(rights, RIGHT_WRITE, cache.bytes);
    buffer_free(&cache);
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

/* Some systems have a stand-in that only says how to install the real tool. */
static bool check_tools(struct build *build, struct runner *runner, struct error *error)
{
    if (!build_run_tool(build, runner, build->code->language->probe, "", error))
        return false;
    if (run_succeeded(&runner->run))
        return true;
    toolbox_refuse(build->tool, runner, error);
    if (program_was_denied(buffer_text(&runner->output)) && build->toolbox->is_contained)
        error_hint(
            error,
            "it needs files outside its own folders; contain=no runs it with all your rights");
    return false;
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

/* Of several refusals, that with the fewest errors is about the dialect that the learner meant. */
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
        if (fewest == SIZE_MAX || (count_errors(log) < fewest && strstr(log, result->copy))) {
            fewest = count_errors(log);
            program_quote_compiler(&runner->output, result->log, sizeof result->log);
        }
    } while (may_retry && apply_remedy(build, &next, buffer_text(&runner->output)));
    return strstr(result->log, result->copy) || check_tools(build, runner, error);
}

/* A contained linker cannot make its output executable. */
bool build_compile(struct build *build, const char *sources, bool may_retry, struct error *error)
{
    struct runner runner = {0};
    struct buffer program = {0};
    const bool done = try_remedies(build, &runner, sources, may_retry, error) &&
                      scratch_name(&program, build->folder.bytes, "program", error);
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

/* The folder is named for what is built in it, so another process finds it. */
static bool prepare(struct build *build, struct error *error)
{
    const struct code *code = build->code;
    char path[PATH_MAX];
    char name[64];
    if (!realpath(code->path, path))
        return FAIL_SYSTEM(error, "read", code->path, errno);
    snprintf(name, sizeof name, "%" PRIx64 "-%" PRIx64 "-%d%d", text_hash(code->path),
             text_hash(buffer_text(&code->text)), build->with_driver, build->with_checks);
    buffer_append(&build->beside, path, path_directory_length(path));
    build->tool = toolbox_find(build->toolbox, code->language, error);
    if (!build->tool || !scratch_name(&build->folder, build->toolbox->folder.bytes, name, error))
        return false;
    buffer_append(&build->rights, build->tool->rights.bytes, build->tool->rights.length);
    contain_allow(&build->rights, RIGHT_READ, build->folder.bytes);
    return buffer_check(&build->beside, error) && buffer_check(&build->rights, error);
}

static bool make_anew(struct build *build, struct error *error)
{
    const struct language *language = build->code->language;
    struct build_result *result = &build->result;
    *result = (struct build_result){0};
    snprintf(result->copy, sizeof result->copy, "solution%s", language->endings[0]);
    snprintf(result->dialect, sizeof result->dialect, "%s",
             language->dialect ? language->dialect : "");
    if (!scratch_make(build->folder.bytes, error))
        return false;
    return (build->with_driver ? language->build_function : language->build_whole)(build, error);
}

/* The result lies beside the folder, where nothing contained can write. Its lock is held while the
 * build is made. */
bool build_make(struct build *build, struct error *error)
{
    struct build_result *result = &build->result;
    char path[PATH_MAX];
    if (!prepare(build, error))
        return false;
    snprintf(path, sizeof path, "%s.result", build->folder.bytes);
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0)
        return FAIL_SYSTEM(error, "create", path, errno);
    while (flock(file, LOCK_EX) != 0 && errno == EINTR && !interrupt_pending())
        continue;
    bool made = interrupt_check(error);
    if (made && pread(file, result, sizeof *result, 0) != sizeof *result)
        made = make_anew(build, error) && (pwrite(file, result, sizeof *result, 0) >= 0 ||
                                           FAIL_SYSTEM(error, "write", path, errno));
    close(file);
    return made &&
           (result->state != BUILD_READY || build_choose_entry(build, result->entries, error));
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
    buffer_free(&build->folder);
    buffer_free(&build->beside);
    buffer_free(&build->rights);
    buffer_free(&build->command.storage);
    buffer_free(&build->settings.storage);
}
