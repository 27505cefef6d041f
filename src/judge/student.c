#include "judge/student.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "io/path.h"

/* All that a student has sent. The source files and headers are in their bundle too. */
struct contents {
    struct student *student;
    struct bundle sources; /* that are not empty */
    struct bundle others;
};

static bool is_plain_file(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool leads_out(const struct roster *roster, const char *entry)
{
    return roster->folder && path_is_link(entry) && !path_lies_in(entry, roster->folder);
}

static bool add_file(struct contents *contents, const char *path, const char *name,
                     bool may_be_read, struct error *error)
{
    const bool is_code = may_be_read && (language_of(name) || path_names_header(name));
    const bool is_source = is_code && language_of(name) && path_has_content(path);
    return bundle_add(is_source ? &contents->sources : &contents->others, path, name, error) &&
           (!is_code || bundle_add(&contents->student->bundle, path, name, error));
}

/* As in main.c.txt. */
static bool has_extra_ending(const char *path)
{
    char stem[PATH_MAX];
    snprintf(stem, sizeof stem, "%.*s", (int)(strlen(path) - strlen(path_ending(path))), path);
    return !language_of(path) && language_of(stem);
}

/* As Main.kt is. */
static bool is_other_language(const char *name)
{
    return path_names_source_code(name) && !language_of(name) && !path_names_header(name);
}

static void note_also_sent(struct student *student, const char *name)
{
    buffer_append_text(&student->also_sent, student->also_sent.length > 0 ? ", " : "");
    buffer_append_text(&student->also_sent, name);
}

/* At any depth. No link is followed. */
static bool add_folder(struct contents *contents, const char *folder, struct error *error)
{
    struct texts paths = {0};
    bool added = roster_list_folder(folder, &paths, error);
    for (size_t i = 0; added && i < paths.count; i++) {
        const char *path = paths.items[i];
        const char *name = path + strlen(folder) + 1;
        if (path_names_archive(name) || has_extra_ending(name) || is_other_language(name))
            note_also_sent(contents->student, name);
        if (path_is_folder(path) && !path_is_link(path))
            added = roster_list_folder(path, &paths, error);
        else
            added = add_file(contents, path, name, is_plain_file(path), error);
    }
    texts_free(&paths);
    return added;
}

static bool is_same_attempt(const struct platform_entry *one, const struct platform_entry *other)
{
    return strncmp(one->attempt, other->attempt, one->attempt_length) == 0;
}

/* With util.h beside util-1.h, nothing says which of them a #include "util.h" means. */
static bool check_resent_headers(const struct texts *names, struct error *error)
{
    for (size_t i = 0; i < names->count; i++) {
        char name[PATH_MAX];
        char other[PATH_MAX];
        platform_unnumber(names->items[i], name, sizeof name);
        for (size_t j = 0; j < i && path_names_header(name); j++) {
            if (strcmp(name, platform_unnumber(names->items[j], other, sizeof other)) != 0)
                continue;
            error_set(error, "%.100s and %.100s could each be the header %.100s", names->items[j],
                      names->items[i], name);
            error_hint(error, "delete the one that is not to be used");
            return false;
        }
    }
    return true;
}

/* Only the attempt of the main entry counts. */
static bool add_entries(struct contents *contents, const struct roster *roster,
                        const struct texts *entries, struct error *error)
{
    const struct platform_entry main_entry = platform_read(contents->student->entry);
    struct bundle *bundle = &contents->student->bundle;
    bool added = true;
    for (size_t i = 0; added && i < entries->count; i++) {
        const char *path = entries->items[i];
        const struct platform_entry entry = platform_read(path);
        const bool may_be_read = !leads_out(roster, path);
        if (!is_same_attempt(&entry, &main_entry))
            continue;
        if (may_be_read && path_is_folder(path))
            added = add_folder(contents, path, error);
        else
            added = add_file(contents, path, entry.sent,
                             may_be_read && (is_plain_file(path) || path_has_content(path)), error);
    }
    if (added && roster->platform && roster->platform->numbers_resent)
        return check_resent_headers(&bundle->names, error) && bundle_add_unnumbered(bundle, error);
    return added;
}

/* If this file may be a solution that cannot be taken as it is, says why. */
static bool explain_file(const char *path, const char *name, struct error *error)
{
    if (path_names_archive(path))
        error_set(error, "%.300s is an archive, which must be unpacked first", name);
    else if (has_extra_ending(path))
        error_set(error, "%.300s is not taken as source, because its name ends in %.40s", name,
                  path_ending(path));
    else if (language_of(path))
        error_set(error, "%.300s is %s", name,
                  is_plain_file(path) ? "empty" : "a link or a special file, and is not read");
    else
        return false;
    return true;
}

/* Writes "a, b, c", or the first few of the names. */
static const char *list_names(const struct texts *names, char *into, size_t size)
{
    enum { MOST_SHOWN = 5 };
    into[0] = '\0';
    for (size_t i = 0; i < names->count && i < MOST_SHOWN; i++)
        text_append(into, size, "%s%.70s", i > 0 ? ", " : "", names->items[i]);
    if (names->count > MOST_SHOWN)
        text_append(into, size, " and %zu more", names->count - MOST_SHOWN);
    return into;
}

static bool refuse_contents(const struct bundle *others, struct error *error)
{
    char names[400];
    if (others->names.count == 0)
        return FAIL(error, "the folder is empty");
    for (size_t i = 0; i < others->names.count; i++)
        if (explain_file(others->paths.items[i], others->names.items[i], error))
            return false;
    return FAIL(error, "there is no source file in a language that can be marked, only %s",
                list_names(&others->names, names, sizeof names));
}

static bool refuse_choice(const struct contents *contents, const struct roster *roster,
                          size_t picked, struct error *error)
{
    char names[400];
    error_set(error, "several files could each be the solution: %s",
              list_names(&contents->sources.names, names, sizeof names));
    if (roster->pattern)
        error_hint(error, "file=%.200s matches %zu of them", roster->pattern, picked);
    else if (roster->count == 1)
        error_hint(error,
                   "if %.300s is the whole class, name that folder; or else file=PATTERN picks one "
                   "by its name",
                   contents->student->entry);
    else
        error_hint(error, "file=PATTERN picks one by its name");
    return false;
}

static bool pick_source(const struct contents *contents, const struct roster *roster,
                        struct error *error)
{
    const struct texts *paths = &contents->sources.paths;
    struct student *student = contents->student;
    const char *solution = paths->items[0];
    size_t picked = 0;
    for (size_t i = 0; i < paths->count; i++) {
        if (roster_picks(roster, contents->sources.names.items[i])) {
            solution = paths->items[i];
            picked++;
        }
    }
    if (picked != 1 && paths->count > 1)
        return refuse_choice(contents, roster, picked, error);
    student->other_sources = paths->count - 1;
    student->is_misnamed = picked == 0;
    buffer_append_text(&student->solution, solution);
    return buffer_check(&student->solution, error);
}

static bool search_entries(const struct roster *roster, const struct texts *entries,
                           struct student *student, struct error *error)
{
    struct contents contents = {.student = student};
    bool found = add_entries(&contents, roster, entries, error);
    if (found && contents.sources.paths.count > 0)
        found = pick_source(&contents, roster, error);
    else if (found)
        found = refuse_contents(&contents.others, error);
    if (contents.sources.paths.count == 0)
        buffer_truncate(&student->also_sent, 0); /* the refusal has named it */
    bundle_free(&contents.sources);
    bundle_free(&contents.others);
    return found;
}

/* For a student who is one file, with nothing to choose from. */
static bool take_file(const struct roster *roster, bool is_regular, struct student *student,
                      struct error *error)
{
    const char *entry = student->entry;
    if (is_regular && (language_of(entry) || path_is_program(entry))) {
        buffer_append_text(&student->solution, entry);
        return buffer_check(&student->solution, error);
    }
    student->is_stray = !roster->folder;
    if (!explain_file(entry, student->name, error))
        error_set(error, "%.300s is not a program, nor source code that can be marked",
                  student->name);
    return false;
}

/* The row names every entry that may be work of the student's and has played no part. */
static void list_also_sent(const struct texts *entries, struct student *student)
{
    const struct platform_entry main_entry = platform_read(student->entry);
    const char *solution = buffer_text(&student->solution);
    for (size_t i = 0; i < entries->count; i++) {
        const char *path = entries->items[i];
        const struct platform_entry entry = platform_read(path);
        const bool is_its_header = path_names_header(path) && is_same_attempt(&entry, &main_entry);
        const bool holds_solution = path_lies_in(solution, path);
        if (path == student->entry && !*solution)
            continue;
        if (entry.is_receipt || is_its_header || holds_solution)
            continue;
        note_also_sent(student, entry.name);
    }
}

bool student_find(const struct roster *roster, size_t index, struct student *student,
                  struct error *error)
{
    const struct texts *entries = &roster->students[index]->entries;
    struct stat status;
    bool found;
    student->entry = roster_entry(roster, index);
    student->name = roster_name(roster, index);
    const bool is_renamed_source = roster->platform && language_of(student->entry) &&
                                   platform_read(student->entry).platform == roster->platform;
    if (leads_out(roster, student->entry))
        found = FAIL(error, "%.300s is a link that leads out of the class's folder", student->name);
    else if (stat(student->entry, &status) != 0)
        found = FAIL_SYSTEM(error, "read", student->entry, errno);
    else if (S_ISDIR(status.st_mode) || entries->count > 1 || is_renamed_source)
        found = search_entries(roster, entries, student, error);
    else
        found = take_file(roster, S_ISREG(status.st_mode), student, error);
    if (entries->count > 1)
        list_also_sent(entries, student);
    return found;
}

void student_free(struct student *student)
{
    buffer_free(&student->solution);
    buffer_free(&student->also_sent);
    bundle_free(&student->bundle);
}
