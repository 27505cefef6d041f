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
#include "io/path.h"
#include "judge/code/code.h"

/* What tools leave behind may well hold source files, but never a student's. */
static int is_visible(const struct dirent *entry)
{
    static const char *const clutter[] = {"__MACOSX",   "__pycache__",   "node_modules",
                                          "CMakeFiles", "site-packages", NULL};
    return entry->d_name[0] != '.' && text_find(clutter, entry->d_name) < 0;
}

bool roster_list_folder(const char *folder, struct texts *paths, struct error *error)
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

/* Files that are nobody's work. A lost student is worse than a needless row, so they are few. */

static bool is_standard_output(const char *path)
{
    struct stat file;
    struct stat output;
    return stat(path, &file) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
           output.st_dev == file.st_dev && output.st_ino == file.st_ino;
}

static bool is_about_folder(const char *path)
{
    static const char *const names[] = {"README",      "README.md", "README.txt",     "NOTES",
                                        "NOTES.md",    "NOTES.txt", "LICENSE",        "LICENSE.txt",
                                        "LICENSE.md",  "Makefile",  "CMakeLists.txt", "Thumbs.db",
                                        "desktop.ini", NULL};
    return text_find(names, path_name(path)) >= 0 && !path_is_folder(path);
}

/* Appends the lines that start with # in a file of C or C++. One that cannot be read has none. */
static void append_directives(const char *path, struct buffer *directives)
{
    const struct language *language = language_of(path_names_header(path) ? ".c" : path);
    struct code code = {path, .language = language};
    struct error ignored;
    if (language && language->is_like_c && path_has_content(path) && code_read(&code, &ignored))
        for (const char *line = buffer_text(&code.text); *line; line = text_next_line(line))
            if (*text_skip_blanks(line) == '#')
                buffer_append(directives, line, (size_t)(text_next_line(line) - line));
    code_free(&code);
}

/* A header that another file includes is part of that one's work, and no student of its own. */
static bool is_included(const char *path, const struct texts *paths, struct buffer *directives)
{
    char quoted[NAME_MAX + 3];
    if (!path_names_header(path))
        return false;
    if (directives->length == 0) {
        buffer_append_char(directives, '\n');
        for (size_t i = 0; i < paths->count && !interrupt_pending(); i++)
            append_directives(paths->items[i], directives);
    }
    snprintf(quoted, sizeof quoted, "\"%s\"", path_name(path));
    return strstr(buffer_text(directives), quoted) != NULL;
}

static bool list_work(const char *folder, const struct warner *warner, struct texts *work,
                      struct error *error)
{
    struct texts paths = {0};
    struct buffer directives = {0};
    bool listed = roster_list_folder(folder, &paths, error);
    for (size_t i = 0; listed && i < paths.count; i++) {
        const char *path = paths.items[i];
        if (is_about_folder(path) || is_standard_output(path))
            WARN(warner, "", "%.300s is left out: it is no student's solution", path);
        else if (!platform_read(path).platform && is_included(path, &paths, &directives))
            WARN(warner, "", "%.300s gets no row: it is a header that another file includes", path);
        else
            listed = texts_add(work, path, error);
    }
    buffer_free(&directives);
    texts_free(&paths);
    return listed;
}

/* Students. */

/* NULL on failure. */
static struct enrolment *enrol(struct roster *roster, struct error *error)
{
    if (roster->count == MOST_STUDENTS) {
        error_set(error, "a class can have at most %d students", MOST_STUDENTS);
        return NULL;
    }
    struct enrolment **grown = memory_grow(roster->students, &roster->capacity, roster->count + 1,
                                           sizeof(struct enrolment *), error);
    if (!grown)
        return NULL;
    roster->students = grown;
    grown[roster->count] = memory_allocate_zeroed(1, sizeof(struct enrolment), error);
    return grown[roster->count] ? grown[roster->count++] : NULL;
}

static bool matches(const char *pattern, const char *name)
{
    return fnmatch(pattern, strchr(pattern, '/') ? name : path_name(name), 0) == 0;
}

/* A pattern for main.c picks main-1.c too, or an old file would be marked in place of the new. */
bool roster_picks(const struct roster *roster, const char *name)
{
    char unnumbered[PATH_MAX];
    if (!roster->pattern || matches(roster->pattern, name))
        return true;
    return roster->platform && roster->platform->numbers_resent &&
           matches(roster->pattern, platform_unnumber(name, unnumbered, sizeof unnumbered));
}

/* How well an entry stands for a student's solution. */
static int rank_entry(const struct roster *roster, const struct platform_entry *entry)
{
    if (entry->is_receipt)
        return 0;
    if (!language_of(entry->name))
        return 1;
    return roster_picks(roster, entry->sent) ? 3 : 2;
}

/* A student is called after the best entry of their last attempt. */
static void choose_main(const struct roster *roster, struct enrolment *student)
{
    struct platform_entry best = platform_read(student->entries.items[0]);
    for (size_t i = 1; i < student->entries.count; i++) {
        const struct platform_entry entry = platform_read(student->entries.items[i]);
        const int lateness = strncmp(entry.attempt, best.attempt, best.attempt_length);
        if (lateness > 0 ||
            (lateness == 0 && rank_entry(roster, &entry) > rank_entry(roster, &best))) {
            best = entry;
            student->main = i;
        }
    }
}

static bool is_class_file(const struct platform *platform, const char *path)
{
    return platform && platform->class_file && strcmp(path_name(path), platform->class_file) == 0;
}

/* One student's entries start alike, so in a sorted list no other student's come between them. */
static bool enrol_entries(struct roster *roster, const struct texts *paths, struct error *error)
{
    struct platform_entry previous = {0};
    struct enrolment *previous_student = NULL;
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        if (is_class_file(roster->platform, path))
            continue;
        const struct platform_entry entry = platform_read(path);
        struct enrolment *student =
            platform_same_owner(&previous, &entry) ? previous_student : enrol(roster, error);
        if (!student || !texts_add(&student->entries, path, error))
            return false;
        if (entry.platform == roster->platform) {
            previous = entry;
            previous_student = student;
        }
    }
    for (size_t i = 0; i < roster->count; i++)
        choose_main(roster, roster->students[i]);
    return true;
}

bool roster_read_folder(struct roster *roster, const char *folder, const struct warner *warner,
                        struct error *error)
{
    struct texts paths = {0};
    roster->folder = folder;
    roster->has_folders = true;
    bool read = list_work(folder, warner, &paths, error);
    roster->platform = platform_recognise(&paths);
    read = read && enrol_entries(roster, &paths, error);
    texts_free(&paths);
    return read && (roster->count > 0 || FAIL(error, "%.300s holds no submission", folder));
}

/* The length of the folders that every entry's path starts with. */
static size_t common_length(const struct roster *roster)
{
    const char *first = roster_entry(roster, 0);
    size_t length = path_directory_length(first);
    for (size_t i = 1; i < roster->count; i++)
        while (length > 0 &&
               (first[length - 1] != '/' || strncmp(first, roster_entry(roster, i), length) != 0))
            length--;
    return length;
}

bool roster_take_paths(struct roster *roster, const struct texts *paths, struct error *error)
{
    for (size_t i = 0; i < paths->count; i++) {
        struct enrolment *student = enrol(roster, error);
        if (!student || !texts_add(&student->entries, paths->items[i], error))
            return false;
        char *entry = student->entries.items[0];
        for (size_t length = strlen(entry); length > 1 && entry[length - 1] == '/'; length--)
            entry[length - 1] = '\0';
        roster->has_folders |= path_is_folder(entry);
        for (size_t j = 0; j < i && !roster->has_namesakes; j++)
            roster->has_namesakes =
                strcmp(path_name(roster_entry(roster, j)), path_name(entry)) == 0;
    }
    roster->name_start = roster->has_namesakes ? common_length(roster) : 0;
    return true;
}

const char *roster_entry(const struct roster *roster, size_t index)
{
    const struct enrolment *student = roster->students[index];
    return student->entries.items[student->main];
}

const char *roster_name(const struct roster *roster, size_t index)
{
    const char *entry = roster_entry(roster, index);
    return roster->has_namesakes ? entry + roster->name_start : path_name(entry);
}

uint64_t roster_identity(const struct roster *roster, size_t index)
{
    const char *name = roster_name(roster, index);
    const struct platform_entry entry = platform_read(name);
    char owner[NAME_MAX + 1];
    if (!roster->platform || entry.platform != roster->platform)
        return text_hash(name);
    snprintf(owner, sizeof owner, "%.*s", (int)entry.owner_length, name);
    return text_hash(owner);
}

bool roster_holds(const struct roster *roster, const char *path)
{
    if (roster->folder)
        return path_lies_in(path, roster->folder);
    for (size_t i = 0; i < roster->count; i++)
        if (path_lies_in(path, roster_entry(roster, i)))
            return true;
    return false;
}

void roster_free(struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        texts_free(&roster->students[i]->entries);
        memory_free(roster->students[i]);
    }
    memory_free(roster->students);
}
