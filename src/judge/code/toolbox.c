#include "judge/code/toolbox.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/text.h"
#include "io/path.h"
#include "io/progress.h"
#include "judge/process/contain.h"
#include "judge/process/scratch.h"

enum { TOOL_SECONDS = 60, TOOL_MEBIBYTES = 4096, LOG_LIMIT = 1 << 20 };

static const char standard_header[] =
#include "judge/code/drivers/standard.h.inc"
    ;

static const struct hole *find_hole(const char *text, const struct hole *holes)
{
    while (holes->name && !text_starts_with(text, holes->name))
        holes++;
    return holes->name ? holes : NULL;
}

/* Appends the words of `pattern`, with a NUL in place of each blank. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the rows nest their holes */
static void fill_holes(struct buffer *storage, const char *pattern, const struct hole *common,
                       const struct hole *holes)
{
    while (pattern && *pattern) {
        const struct hole *hole = find_hole(pattern, common);
        hole = hole ? hole : find_hole(pattern, holes);
        if (!hole)
            buffer_append_char(storage, (char)(*pattern == ' ' ? '\0' : *pattern));
        else if (hole->is_path)
            buffer_append_text(storage, hole->value);
        else
            fill_holes(storage, hole->value, common, holes);
        pattern += hole ? strlen(hole->name) : 1;
    }
}

bool toolbox_spell(const struct toolbox *toolbox, const struct tool *tool,
                   struct tool_command *line, const char *pattern, const struct hole *holes,
                   struct error *error)
{
    const struct hole common[] = {{"{tool}", buffer_text(&tool->path), true},
                                  {"{home}", buffer_text(&tool->home), true},
                                  {"{cache}", buffer_text(&tool->cache), true},
                                  {"{shared}", buffer_text(&toolbox->folder), true},
                                  {0}};
    struct buffer *storage = &line->storage;
    size_t count = 0;
    buffer_truncate(storage, 0);
    fill_holes(storage, pattern, common, holes);
    for (size_t at = 0; at < storage->length && count < COMMAND_WORDS;
         at += strlen(storage->bytes + at) + 1)
        if (storage->bytes[at] != '\0')
            line->words[count++] = storage->bytes + at;
    line->words[count] = NULL;
    return buffer_check(storage, error);
}

/* LANGUAGE keeps gcc's messages in English, in which remedies look for their signs. */
bool toolbox_run(struct runner *runner, struct launch launch, struct error *error)
{
    const struct job job = {&launch, &(struct buffer){0}, NULL, TOOL_SECONDS, LOG_LIMIT};
    static const char *const in_english[] = {"LANGUAGE", "en", NULL};
    launch.variables = launch.variables ? launch.variables : in_english;
    launch.is_tool = true;
    launch.memory_limit = (uint64_t)TOOL_MEBIBYTES << 20;
    progress_show("compiling", 0, 1);
    if (!runner_run(runner, &job, error))
        return false;
    const char *name = path_name(launch.words[0]);
    if (runner->run.ending == RUN_OUT_OF_MEMORY)
        return FAIL(error, "%.100s was stopped for using more than %d MiB", name, TOOL_MEBIBYTES);
    return runner->run.ending != RUN_TIMED_OUT ||
           FAIL(error, "%.100s has not finished after %d s", name, TOOL_SECONDS);
}

void toolbox_advise_mending(const struct tool *tool, struct error *error)
{
    error_hint(error,
               "mend %.300s, or put another first on the PATH; on Debian and Ubuntu, its package "
               "is %s",
               buffer_text(&tool->path), tool->language->package);
}

static bool refuse_tool(const struct tool *tool, const struct runner *runner, struct error *error)
{
    const char *said = buffer_text(&runner->output);
    error_set(error, "%s does not work: %.*s", tool->language->tool,
              (int)size_min(strcspn(said, "\n"), 300), said);
    toolbox_advise_mending(tool, error);
    return false;
}

/* Runs a command that involves no learner's code, and so is not contained. */
static bool run_own(const struct toolbox *toolbox, const struct tool *tool, struct runner *runner,
                    const char *pattern, const struct hole *holes, struct error *error)
{
    struct tool_command line = {0};
    const bool ran = toolbox_spell(toolbox, tool, &line, pattern, holes, error) &&
                     toolbox_run(runner, (struct launch){line.words, .is_private = true}, error);
    buffer_free(&line.storage);
    return ran;
}

/* Its folder is made absolute. Its name is kept, since rustup and ccache go by that. */
static bool find_on_path(struct tool *tool, struct error *error)
{
    const struct language *language = tool->language;
    const char *next = getenv("PATH");
    for (next = next ? next : CONTAIN_PATH; *next; next += *next == ':') {
        char folder[PATH_MAX];
        char absolute[PATH_MAX];
        const size_t length = strcspn(next, ":");
        snprintf(folder, sizeof folder, "%.*s", (int)length, next);
        next += length;
        if (!realpath(folder, absolute))
            continue;
        if (!scratch_name(&tool->path, absolute, language->tool, error))
            return false;
        if (path_has_content(tool->path.bytes) && access(tool->path.bytes, X_OK) == 0)
            return true;
    }
    error_set(error, "%s needs %s, which is not installed", language->name, language->tool);
    error_hint(error, "on Debian and Ubuntu, its package is %s", language->package);
    return false;
}

/* `path` is a prefix, or a file under a prefix's bin or lib. */
static void allow_installation(struct tool *tool, const char *path)
{
    char prefix[PATH_MAX];
    size_t length = strlen(path);
    if (path_has_content(path)) {
        contain_allow(&tool->rights, RIGHT_READ, path);
        while (length > 0 && !text_starts_with(path + length, "/bin/") &&
               !text_starts_with(path + length, "/lib/"))
            length--;
    }
    snprintf(prefix, sizeof prefix, "%.*s", (int)length, path);
    if (length == 0 || strcmp(prefix, "/usr") == 0)
        return;
    contain_allow_prefix(&tool->rights, prefix);
    contain_allow_some(&tool->rights, prefix, tool->language->home_parts);
}

/* Takes each line that is an absolute path, since the tool may print warnings too. */
static bool locate(const struct toolbox *toolbox, struct tool *tool, struct error *error)
{
    struct runner runner = {0};
    const bool found =
        run_own(toolbox, tool, &runner, tool->language->locate, &(struct hole){0}, error) &&
        (run_succeeded(&runner.run) || refuse_tool(tool, &runner, error));
    for (const char *line = buffer_text(&runner.output); found && *line;
         line = text_next_line(line)) {
        if (*line != '/')
            continue;
        buffer_truncate(&tool->home, 0);
        buffer_append(&tool->home, line, strcspn(line, "\n"));
        allow_installation(tool, buffer_text(&tool->home));
    }
    runner_close(&runner);
    return found && buffer_check(&tool->home, error);
}

/* A tool's libraries may lie outside its own prefix, as Homebrew's do. With this variable set, as
 * by ldd, the loader lists them, and does not run the tool. */
static bool allow_libraries(struct tool *tool, struct error *error)
{
    struct buffer *program = path_is_program(buffer_text(&tool->home)) ? &tool->home : &tool->path;
    char harmless[] = "--version"; /* for a static program, which does run */
    const struct launch launch = {
        (char *[]){program->bytes, harmless, NULL},
        .variables = (const char *[]){"LD_TRACE_LOADED_OBJECTS", "1", NULL}, .is_private = true};
    struct runner runner = {0};
    const bool ran = toolbox_run(&runner, launch, error);
    for (const char *line = buffer_text(&runner.output); *line; line = text_next_line(line)) {
        char library[PATH_MAX];
        snprintf(library, sizeof library, "%.*s", (int)strcspn(line, "\n"), line);
        const char *arrow = strstr(library, " => /");
        char *address = strstr(library, " (0x");
        if (!address)
            continue;
        *address = '\0';
        const char *path = arrow ? arrow + strlen(" => ") : text_skip_blanks(library);
        if (*path == '/' && path_has_content(path))
            contain_allow(&tool->rights, RIGHT_READ, path);
    }
    runner_close(&runner);
    return ran;
}

/* The cache lies with the user's other caches. Without a home it lasts for this command only. */
static bool make_cache(const struct toolbox *toolbox, struct tool *tool, struct error *error)
{
    const char *caches = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    char path[PATH_MAX] = "";
    if (caches && *caches == '/')
        snprintf(path, sizeof path, "%s/prefixwalk/%s/", caches, tool->language->tool);
    else if (home && *home == '/')
        snprintf(path, sizeof path, "%s/.cache/prefixwalk/%s/", home, tool->language->tool);
    const bool is_kept = scratch_make_folders_of(path, error) && access(path, W_OK) == 0;
    if (!is_kept)
        return scratch_name(&tool->cache, toolbox->folder.bytes, tool->language->tool, error);
    buffer_append_text(&tool->cache, path);
    return buffer_check(&tool->cache, error);
}

/* Only this command writes to the cache, and it reads no learner's code. It gets the variables
 * that builds get, or they would not use its results. If it fails, so will the tiny program. */
static bool build_library(const struct toolbox *toolbox, struct tool *tool, struct error *error)
{
    const struct language *language = tool->language;
    const struct hole holes[] = {{"{memory}", "4096", false}, {0}};
    struct tool_command command = {0};
    struct tool_command settings = {0};
    struct runner runner = {0};
    const struct launch launch = {command.words, settings.words, .is_private = true,
                                  .has_bare_environment = true};
    const bool ran =
        make_cache(toolbox, tool, error) &&
        toolbox_spell(toolbox, tool, &command, language->build_library, holes, error) &&
        toolbox_spell(toolbox, tool, &settings, language->settings, holes, error) &&
        toolbox_run(&runner, launch, error);
    runner_close(&runner);
    buffer_free(&command.storage);
    buffer_free(&settings.storage);
    return ran;
}

static bool set_up(const struct toolbox *toolbox, struct tool *tool, struct error *error)
{
    const struct language *language = tool->language;
    char target[PATH_MAX];
    if (!find_on_path(tool, error) || (language->locate && !locate(toolbox, tool, error)))
        return false;
    if (toolbox->is_contained && !allow_libraries(tool, error))
        return false;
    if (language->build_library && !build_library(toolbox, tool, error))
        return false;
    allow_installation(tool, realpath(tool->path.bytes, target) ? target : "");
    contain_allow_system(&tool->rights);
    return buffer_check(&tool->rights, error);
}

static void free_tool(struct tool *tool)
{
    buffer_free(&tool->path);
    buffer_free(&tool->home);
    buffer_free(&tool->cache);
    buffer_free(&tool->rights);
    tool->language = NULL;
}

const struct tool *toolbox_find(struct toolbox *toolbox, const struct language *language,
                                struct error *error)
{
    struct tool *tool = toolbox->tools;
    while (tool->language && tool->language != language)
        tool++;
    if (tool->language)
        return tool;
    tool->language = language;
    if (set_up(toolbox, tool, error))
        return tool;
    if (error->kind == ERROR_INVALID)
        error->kind = ERROR_SYSTEM;
    free_tool(tool);
    return NULL;
}

/* Writes FOLDER/bits/stdc++.h, and leaves its path in `path`. */
static bool write_header(const struct toolbox *toolbox, const char *folder, const char *text,
                         struct buffer *path, struct error *error)
{
    if (!scratch_name(path, toolbox->folder.bytes, folder, error) ||
        !scratch_make(path->bytes, error))
        return false;
    buffer_append_text(path, "/bits/");
    if (!scratch_make(path->bytes, error))
        return false;
    buffer_append_text(path, "stdc++.h");
    return buffer_check(path, error) && scratch_write(path->bytes, text, strlen(text), error);
}

/* The header that is compiled leads on to the real one, for a build that cannot use the result. */
bool toolbox_precompile(const struct toolbox *toolbox, const struct tool *tool, struct error *error)
{
    const struct language *language = tool->language;
    struct runner runner = {0};
    struct buffer path = {0};
    bool done =
        write_header(toolbox, "precompiled", "#include_next <bits/stdc++.h>\n", &path, error);
    const struct hole holes[] = {{"{header}", path.bytes, true},
                                 {"{dialect}", language->dialect, false},
                                 {"{extras}", "", false},
                                 {0}};
    done = done && run_own(toolbox, tool, &runner, language->precompile, holes, error);
    runner_close(&runner);
    buffer_free(&path);
    return done;
}

bool toolbox_copy_program(const struct toolbox *toolbox, const char *path, char copy[PATH_MAX],
                          struct error *error)
{
    snprintf(copy, PATH_MAX, "%s/ready-%ld/%s", toolbox->folder.bytes, (long)getpid(),
             path_name(path));
    return scratch_make_folders_of(copy, error) && scratch_copy_program(path, copy, error);
}

bool toolbox_open(struct toolbox *toolbox, bool is_contained, uint64_t memory_limit,
                  struct error *error)
{
    struct buffer path = {0};
    toolbox->is_contained = is_contained;
    toolbox->memory_limit = memory_limit;
    const bool opened = scratch_open(&toolbox->folder, error) &&
                        write_header(toolbox, "headers", standard_header, &path, error);
    buffer_free(&path);
    return opened;
}

void toolbox_close(struct toolbox *toolbox)
{
    for (size_t i = 0; i < COUNT_OF(toolbox->tools); i++)
        free_tool(&toolbox->tools[i]);
    scratch_close(&toolbox->folder);
}
