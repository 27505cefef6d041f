#include "commands/solutions.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "io/outfile.h"
#include "io/path.h"
#include "judge/process/program.h"
#include "judge/submission.h"

/* At the prompt, no shell has expanded the patterns. */
static bool add_files(struct context *context, const struct word *word, struct texts *files)
{
    const char *path = context_path(context, word);
    glob_t found = {0};
    bool added = true;
    if (!path || path_exists(path) || glob(path, 0, NULL, &found) != 0)
        added = texts_add(files, path, &context->error);
    for (size_t i = 0; added && i < found.gl_pathc; i++)
        added = texts_add(files, found.gl_pathv[i], &context->error);
    globfree(&found);
    return added;
}

/* Whether the words are all of a folder's entries, as a shell would list them. The first may then
 * be a student's ready program, which must not be taken for a command of the user's own. */
static bool is_whole_folder(const struct call *call)
{
    const char *first = call->arguments[0].text;
    const size_t length = path_directory_length(first);
    char pattern[PATH_MAX];
    glob_t found = {0};
    snprintf(pattern, sizeof pattern, "%.*s*", (int)length, first);
    bool is_whole = length > 0 && call->count > 1 && glob(pattern, 0, NULL, &found) == 0 &&
                    found.gl_pathc == call->count;
    for (size_t i = 1; is_whole && i < call->count; i++)
        is_whole = strncmp(call->arguments[i].text, first, length) == 0;
    globfree(&found);
    return is_whole;
}

static bool is_submission(const char *path)
{
    return submission_is_source(path) || path_is_folder(path) ||
           (path_names_archive(path) && path_exists(path));
}

/* A class may well start with a file that is no solution, such as its README. */
bool solutions_list(struct context *context, const struct call *call, struct texts *files)
{
    const struct word *words = call->arguments;
    const bool is_bare = !strpbrk(words[0].text, "./");
    if (is_bare && call->count > 1 && program_runs_others(words[0].text))
        return true; /* even beside a folder named java */
    if (!add_files(context, &words[0], files))
        return false;
    const char *first = files->count > 0 ? files->items[0] : "";
    const bool is_stray = !is_bare && path_exists(first) && !path_is_program(first);
    bool are_solutions = files->count > 1 || is_submission(first) || is_whole_folder(call);
    for (size_t i = 1; i < call->count && (are_solutions || is_stray); i++)
        if (!add_files(context, &words[i], files))
            return false;
    for (size_t i = 0; i < files->count; i++)
        are_solutions |= is_submission(files->items[i]);
    if (!are_solutions)
        texts_free(files);
    return true;
}

bool solutions_is_key(const struct call *call, const char *word)
{
    for (const struct key *const *key = call->command->keys; *key; key++)
        if (text_starts_with(word, (*key)->name) && word[strlen((*key)->name)] == '=')
            return true;
    return false;
}

bool solutions_check(const struct call *call, const struct texts *files, struct error *error)
{
    for (char *const *file = files->items; *file; file++) {
        if (path_exists(*file))
            continue;
        if (solutions_is_key(call, path_name(*file)))
            error_set(error, "%.40s must go before the files", path_name(*file));
        else
            error_set(error, "there is no file %.300s", *file);
        error_hint(error, "the words after a source file are further solutions, not its arguments");
        return false;
    }
    if (files->count == 1 && path_names_archive(files->items[0]) &&
        !path_is_folder(files->items[0])) {
        error_set(error, "%.300s is an archive", files->items[0]);
        error_hint(error, "unpack it first, and name the folder that it makes");
        return false;
    }
    return safe_permits("compile and run", files->items[0], error);
}
