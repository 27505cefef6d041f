#include "judge/roster.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/text.h"
#include "io/path.h"
#include "judge/code/code.h"
#include "judge/process/program.h"

static size_t length_without_ending(const char *path)
{
    return strlen(path) - strlen(path_ending(path));
}

/* Of the link itself, if it is one; 0 if there is no such file. */
static mode_t mode_of(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 ? status.st_mode : 0;
}

bool roster_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool roster_is_archive(const char *path)
{
    static const char *const endings[] = {".zip", ".7z",  ".rar", ".tar", ".tgz",
                                          ".gz",  ".bz2", ".xz",  NULL};
    return text_find(endings, path_ending(path)) >= 0;
}

/* Whether `path` really is `folder`, or lies in it at any depth. */
static bool lies_in(const char *path, const char *folder)
{
    char real_path[PATH_MAX];
    char real_folder[PATH_MAX];
    if (!realpath(path, real_path) || !realpath(folder, real_folder))
        return false;
    const size_t length = strlen(real_folder);
    return strncmp(real_path, real_folder, length) == 0 &&
           (real_path[length] == '/' || real_path[length] == '\0');
}

/* What tools leave behind may well hold source files, but never a student's. */
static int is_visible(const struct dirent *entry)
{
    static const char *const clutter[] = {"__MACOSX",   "__pycache__",   "node_modules",
                                          "CMakeFiles", "site-packages", NULL};
    return entry->d_name[0] != '.' && text_find(clutter, entry->d_name) < 0;
}

/* Appends the paths of a folder's entries, sorted by their bytes. */
static bool list_folder(const char *folder, struct texts *paths, struct error *error)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0)
        return FAIL_SYSTEM(error, "read", folder, errno);
    bool listed = interrupt_check(error);
    for (int i = 0; i < count; i++) {
        char path[PATH_MAX + NAME_MAX + 1];
        snprintf(path, sizeof path, "%s%s%s", folder, *path_name(folder) ? "/" : "",
                 entries[i]->d_name);
        listed = listed && texts_add(paths, path, error);
        free(entries[i]);
    }
    free(entries);
    return listed;
}

/* Whether the same student has a source file in this sorted list, as ann.c is to ann.pdf. */
static bool accompanies_source(const struct texts *paths, size_t index)
{
    const char *path = paths->items[index];
    const size_t canvas = code_canvas_length(path);
    const size_t length = canvas > 0 ? canvas : length_without_ending(path);
    while (index > 0 && strncmp(paths->items[index - 1], path, length) == 0)
        index--;
    for (char *const *other = &paths->items[index]; *other && strncmp(*other, path, length) == 0;
         other++)
        if (language_of(*other) && (canvas > 0 || length_without_ending(*other) == length))
            return true;
    return false;
}

/* A lost student is worse than a needless row, so any file in doubt is somebody's. */
static bool is_nobodys(const struct texts *paths, size_t index)
{
    static const char *const stems[] = {"README",     "NOTES",  "LICENSE", "Makefile",
                                        "CMakeLists", "Thumbs", "desktop", NULL};
    static const char *const endings[] = {".h", ".hpp", ".o", ".out", ".class", ".pyc", NULL};
    const char *path = paths->items[index];
    char stem[NAME_MAX + 1];
    struct stat file;
    struct stat output;
    if (language_of(path) || stat(path, &file) != 0 || S_ISDIR(file.st_mode))
        return false;
    if (fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev &&
        output.st_ino == file.st_ino)
        return true; /* the marks themselves */
    snprintf(stem, sizeof stem, "%.*s", (int)length_without_ending(path_name(path)),
             path_name(path));
    return text_find(stems, stem) >= 0 || accompanies_source(paths, index) ||
           (text_find(endings, path_ending(path)) >= 0 && code_canvas_length(path) == 0);
}

static bool enrol(struct roster *roster, const char *path, struct error *error)
{
    if (roster->entries.count == MOST_STUDENTS)
        return FAIL(error, "a class can have at most %d students", MOST_STUDENTS);
    return texts_add(&roster->entries, path, error);
}

bool roster_read_folder(struct roster *roster, const char *folder, const struct warner *warner,
                        struct error *error)
{
    struct texts paths = {0};
    const struct texts *entries = &roster->entries;
    roster->folder = folder;
    roster->has_folders = true;
    bool read = list_folder(folder, &paths, error);
    for (size_t i = 0; read && i < paths.count; i++) {
        const char *path = paths.items[i];
        if (is_nobodys(&paths, i)) {
            WARN(warner, "", "%.300s is left out: it is no student's solution", path);
            continue;
        }
        const char *previous = entries->count > 0 ? entries->items[entries->count - 1] : "";
        if (code_name_as_sent(previous, path))
            WARN(warner, "", "%.200s and %.200s are one student's, but get a row each", previous,
                 path);
        read = enrol(roster, path, error);
    }
    texts_free(&paths);
    return read && (entries->count > 0 || FAIL(error, "%.300s holds no submission", folder));
}

bool roster_take_paths(struct roster *roster, const struct texts *paths, struct error *error)
{
    for (size_t i = 0; i < paths->count; i++) {
        if (!enrol(roster, paths->items[i], error))
            return false;
        char *entry = roster->entries.items[i];
        for (size_t length = strlen(entry); length > 1 && entry[length - 1] == '/'; length--)
            entry[length - 1] = '\0';
        roster->has_folders |= roster_is_folder(entry);
        for (size_t j = 0; j < i && !roster->has_namesakes; j++)
            roster->has_namesakes =
                strcmp(path_name(roster->entries.items[j]), path_name(entry)) == 0;
    }
    return true;
}

/* If this file may be a solution that we cannot take as it is, says why. */
static bool explain_file(const char *path, const char *name, struct error *error)
{
    char stem[PATH_MAX];
    snprintf(stem, sizeof stem, "%.*s", (int)length_without_ending(path), path);
    if (roster_is_archive(path))
        error_set(error, "%.300s is an archive, which must be unpacked first", name);
    else if (language_of(stem))
        error_set(error, "%.300s is not taken as source, because its name ends in %.40s", name,
                  path_ending(path));
    else if (language_of(path))
        error_set(error, "%.300s is %s", name,
                  S_ISREG(mode_of(path)) ? "empty" : "a link or a special file, and is not read");
    else
        return false;
    return true;
}

/* Writes the paths from `start` on as "a, b, c", or the first few of them. */
static const char *list_names(const struct texts *paths, size_t start, char *into, size_t size)
{
    enum { MOST_SHOWN = 5 };
    into[0] = '\0';
    for (size_t i = 0; i < paths->count && i < MOST_SHOWN; i++)
        text_append(into, size, "%s%.70s", i > 0 ? ", " : "", paths->items[i] + start);
    if (paths->count > MOST_SHOWN)
        text_append(into, size, " and %zu more", paths->count - MOST_SHOWN);
    return into;
}

/* All that lies in a student's folder, at any depth. No link is followed. */
struct contents {
    struct texts sources, others;
    size_t start; /* of the part of each path that is within the folder */
};

static bool read_contents(const char *folder, struct contents *contents, struct error *error)
{
    struct texts paths = {0};
    contents->start = strlen(folder) + 1;
    bool read = list_folder(folder, &paths, error);
    for (size_t i = 0; read && i < paths.count; i++) {
        const char *path = paths.items[i];
        const mode_t mode = mode_of(path);
        if (S_ISDIR(mode))
            read = list_folder(path, &paths, error);
        else if (S_ISREG(mode) && language_of(path) && path_has_content(path))
            read = texts_add(&contents->sources, path, error);
        else
            read = texts_add(&contents->others, path, error);
    }
    texts_free(&paths);
    return read;
}

static bool refuse_contents(const struct contents *contents, struct error *error)
{
    const struct texts *others = &contents->others;
    char names[400];
    if (others->count == 0)
        return FAIL(error, "the folder is empty");
    for (char *const *path = others->items; *path; path++)
        if (explain_file(*path, *path + contents->start, error))
            return false;
    return FAIL(error, "the folder holds no source file in a language that we build, only %s",
                list_names(others, contents->start, names, sizeof names));
}

static bool matches(const char *pattern, const char *path)
{
    return !pattern || fnmatch(pattern, strchr(pattern, '/') ? path : path_name(path), 0) == 0;
}

static bool pick_source(const struct contents *contents, const struct roster *roster,
                        struct student *student, struct error *error)
{
    const struct texts *sources = &contents->sources;
    const char *picked = sources->items[0];
    size_t count = 0;
    char names[400];
    for (char *const *path = sources->items; *path; path++) {
        if (matches(roster->pattern, *path + contents->start)) {
            picked = *path;
            count++;
        }
    }
    if (count == 1 || sources->count == 1) {
        student->other_sources = sources->count - 1;
        student->is_misnamed = count == 0;
        buffer_append_text(&student->solution, picked);
        return buffer_check(&student->solution, error);
    }
    error_set(error, "several files could each be the solution: %s",
              list_names(sources, contents->start, names, sizeof names));
    if (roster->pattern)
        error_hint(error, "file=%.200s matches %zu of them", roster->pattern, count);
    else if (roster->entries.count == 1)
        error_hint(error,
                   "if %.300s is the whole class, name that folder; or else file=PATTERN picks one "
                   "by its name",
                   student->entry);
    else
        error_hint(error, "file=PATTERN picks one by its name");
    return false;
}

static bool search_folder(const struct roster *roster, struct student *student, struct error *error)
{
    struct contents contents = {0};
    student->root = student->entry;
    const bool found = read_contents(student->entry, &contents, error) &&
                       (contents.sources.count > 0 ? pick_source(&contents, roster, student, error)
                                                   : refuse_contents(&contents, error));
    texts_free(&contents.sources);
    texts_free(&contents.others);
    return found;
}

/* The length of the folders that every entry's path starts with. */
static size_t common_length(const struct texts *entries)
{
    const char *first = entries->items[0];
    size_t length = path_directory_length(first);
    for (size_t i = 1; i < entries->count; i++)
        while (length > 0 &&
               (first[length - 1] != '/' || strncmp(first, entries->items[i], length) != 0))
            length--;
    return length;
}

bool roster_find(const struct roster *roster, size_t index, struct student *student,
                 struct error *error)
{
    const char *entry = roster->entries.items[index];
    struct stat status;
    student->entry = entry;
    student->name =
        roster->has_namesakes ? entry + common_length(&roster->entries) : path_name(entry);
    if (roster->folder && S_ISLNK(mode_of(entry)) && !lies_in(entry, roster->folder))
        return FAIL(error, "%.300s is a link that leads out of the class's folder", student->name);
    if (stat(entry, &status) != 0)
        return FAIL_SYSTEM(error, "read", entry, errno);
    if (S_ISDIR(status.st_mode))
        return search_folder(roster, student, error);
    if (S_ISREG(status.st_mode) && (language_of(entry) || path_is_program(entry))) {
        buffer_append_text(&student->solution, entry);
        return buffer_check(&student->solution, error);
    }
    student->is_stray = !roster->folder;
    if (!explain_file(entry, student->name, error))
        error_set(error, "%.300s is no program, and in no language that we build", student->name);
    return false;
}

bool roster_covers(const struct roster *roster, const char *folder)
{
    char beside[PATH_MAX];
    if (roster->folder)
        return lies_in(folder, roster->folder);
    for (char *const *entry = roster->entries.items; *entry; entry++) {
        snprintf(beside, sizeof beside, "%.*s.", (int)path_directory_length(*entry), *entry);
        if (lies_in(folder, *entry) || (lies_in(folder, beside) && lies_in(beside, folder)))
            return true;
    }
    return false;
}
