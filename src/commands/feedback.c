#include "commands/feedback.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/memory.h"
#include "io/path.h"
#include "views/marks.h"

/* An entry of the ledger is two hashes in hexadecimal, a name and a NUL: "STUDENT TEXT NAME". */
static const char ledger_name[] = ".prefixwalk-reports";

enum { LARGEST_FILE = 64 << 20 };

struct written_file {
    uint64_t student; /* see roster_identity */
    uint64_t text_hash;
    uint64_t name_hash; /* makes the search quick */
    char name[NAME_MAX + 1];
};

static const char *path_of(const struct feedback *feedback, const char *name, char path[PATH_MAX])
{
    snprintf(path, PATH_MAX, "%s%s", buffer_text(&feedback->folder), name);
    return path;
}

static bool is_unchanged(const struct feedback *feedback, const struct written_file *file)
{
    char path[PATH_MAX];
    struct stat status;
    struct error ignored;
    if (lstat(path_of(feedback, file->name, path), &status) != 0 || !S_ISREG(status.st_mode) ||
        status.st_size > LARGEST_FILE)
        return false;
    const size_t size = (size_t)status.st_size;
    char *text = memory_allocate_zeroed(size + 1, 1, &ignored);
    const bool is_same = text && path_read_start(path, text, size) == size &&
                         strlen(text) == size && text_hash(text) == file->text_hash;
    memory_free(text);
    return is_same;
}

static bool parse_entry(const char *entry, struct written_file *file)
{
    char *end;
    file->student = strtoull(entry, &end, 16);
    file->text_hash = strtoull(end, &end, 16);
    if (*end != ' ' || strchr(end, '/'))
        return false;
    snprintf(file->name, sizeof file->name, "%s", end + 1);
    file->name_hash = text_hash(file->name);
    return true;
}

static const struct written_file *find_written(const struct feedback *feedback, const char *name)
{
    const uint64_t hash = text_hash(name);
    for (size_t i = 0; i < feedback->count; i++)
        if (feedback->files[i].name_hash == hash && strcmp(feedback->files[i].name, name) == 0)
            return &feedback->files[i];
    return NULL;
}

static bool remember(struct feedback *feedback, const struct written_file *file,
                     struct error *error)
{
    struct written_file *grown = memory_grow(feedback->files, &feedback->capacity,
                                             feedback->count + 1, sizeof *grown, error);
    if (!grown)
        return false;
    feedback->files = grown;
    grown[feedback->count++] = *file;
    return true;
}

static bool read_ledger(struct feedback *feedback, struct error *error)
{
    char path[PATH_MAX];
    if (!path_has_content(path_of(feedback, ledger_name, path)))
        return true;
    FILE *ledger = fopen(path, "r");
    if (!ledger)
        return FAIL_SYSTEM(error, "read", path, errno);
    char *entry = NULL;
    size_t size = 0;
    bool read = true;
    while (read && getdelim(&entry, &size, '\0', ledger) > 0) {
        struct written_file file;
        if (parse_entry(entry, &file) && !find_written(feedback, file.name) &&
            is_unchanged(feedback, &file))
            read = remember(feedback, &file, error);
        read = read && interrupt_check(error);
    }
    free(entry);
    fclose(ledger);
    return read;
}

static bool write_entry(int ledger, const struct written_file *file)
{
    return dprintf(ledger, "%" PRIx64 " %" PRIx64 " %s%c", file->student, file->text_hash,
                   file->name, '\0') > 0;
}

/* The first entry of a run replaces the ledger with those that still hold, so it does not grow. */
static bool add_to_ledger(struct feedback *feedback, const struct written_file *file,
                          struct error *error)
{
    char path[PATH_MAX];
    const int flags = O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
    const int ledger = open(path_of(feedback, ledger_name, path),
                            flags | (feedback->has_written ? O_APPEND : O_TRUNC), 0666);
    bool added = ledger >= 0;
    for (size_t i = 0; added && !feedback->has_written && i < feedback->count; i++)
        added = write_entry(ledger, &feedback->files[i]);
    added = (added && write_entry(ledger, file)) || FAIL_SYSTEM(error, "write", path, errno);
    feedback->has_written |= added;
    if (ledger >= 0)
        close(ledger);
    return added;
}

static bool check_replaceable(const struct feedback *feedback, const char *name,
                              struct error *error)
{
    char path[PATH_MAX];
    struct stat status;
    if (lstat(path_of(feedback, name, path), &status) != 0)
        return true;
    const struct written_file *written = find_written(feedback, name);
    if (written && is_unchanged(feedback, written))
        return true;
    error_set(error, "%.300s is in the way: stress did not write it, or it has changed since",
              path);
    error_hint(error, "move it away, or name another folder");
    return false;
}

static bool check_students(const struct feedback *feedback, const struct roster *roster,
                           struct error *error)
{
    struct buffer name = {0};
    bool is_free = true;
    for (size_t i = 0; is_free && i < roster->count; i++) {
        for (enum hand_out_part part = 0; is_free && part < HAND_OUT_PARTS; part++) {
            buffer_truncate(&name, 0);
            hand_out_name(&name, roster_name(roster, i), part);
            is_free = buffer_check(&name, error) && check_replaceable(feedback, name.bytes, error);
        }
    }
    buffer_free(&name);
    return is_free;
}

/* A report's name has '_' for each slash of its student's. */
static bool share_report(const char *one, const char *other)
{
    for (; *one && *other; one++, other++)
        if (*one != *other && !(strchr("/_", *one) && strchr("/_", *other)))
            return false;
    return *one == *other;
}

static bool check_report_names(const struct roster *roster, struct error *error)
{
    for (size_t i = 0; roster->has_namesakes && i < roster->count; i++) {
        for (size_t j = i + 1; j < roster->count; j++) {
            const char *one = roster_entry(roster, i);
            const char *other = roster_entry(roster, j);
            if (!share_report(one, other) || strcmp(one, other) == 0)
                continue;
            error_set(error, "the reports of %.200s and %.200s would have one name", one, other);
            error_hint(error, "rename one of the two");
            return false;
        }
    }
    return true;
}

static bool is_beside_submission(const struct roster *roster, const char *folder)
{
    for (size_t i = 0; !roster->folder && i < roster->count; i++) {
        const char *entry = roster_entry(roster, i);
        char beside[PATH_MAX];
        snprintf(beside, sizeof beside, "%.*s.", (int)path_directory_length(entry), entry);
        if (path_lies_in(folder, beside) && path_lies_in(beside, folder))
            return true;
    }
    return false;
}

bool feedback_open(struct feedback *feedback, const char *folder, const struct roster *roster,
                   struct error *error)
{
    if (!check_report_names(roster, error) || !outfile_make_directory(folder, error))
        return false;
    if (!path_is_folder(folder))
        return FAIL_SYSTEM(error, "write in", folder, ENOTDIR);
    if (roster_holds(roster, folder) || is_beside_submission(roster, folder)) {
        error_set(error, "reports in %.300s would lie among the submissions", folder);
        error_hint(error, "name a folder outside them");
        return false;
    }
    buffer_append_text(&feedback->folder, folder);
    buffer_append_text(&feedback->folder, text_ends_with(folder, "/") ? "" : "/");
    return buffer_check(&feedback->folder, error) && read_ledger(feedback, error) &&
           check_students(feedback, roster, error);
}

/* The file is listed before it is put in place, so that it is never there unlisted. */
static bool write_file(struct feedback *feedback, struct context *context, uint64_t student,
                       const char *name, const char *text)
{
    struct written_file written = {student, text_hash(text), .name_hash = text_hash(name)};
    struct error *error = &context->error;
    char path[PATH_MAX];
    snprintf(written.name, sizeof written.name, "%s", name);
    if (!check_replaceable(feedback, name, error) || !add_to_ledger(feedback, &written, error) ||
        !remember(feedback, &written, error))
        return false;
    struct outfile *file = context_create(context, path_of(feedback, name, path));
    if (!file)
        return false;
    sink_text(&file->sink, text);
    return outfile_stage(file, error) && outfile_commit(error);
}

static bool remove_earlier(const struct feedback *feedback, uint64_t student, struct error *error)
{
    for (size_t i = 0; i < feedback->count; i++) {
        const struct written_file *file = &feedback->files[i];
        char path[PATH_MAX];
        if (file->student == student && is_unchanged(feedback, file) &&
            unlink(path_of(feedback, file->name, path)) != 0)
            return FAIL_SYSTEM(error, "remove", path, errno);
    }
    return true;
}

bool feedback_write(struct feedback *feedback, struct context *context, const struct roster *roster,
                    size_t index, const struct mark *mark)
{
    const uint64_t student = roster_identity(roster, index);
    struct buffer name = {0};
    bool written = remove_earlier(feedback, student, &context->error);
    for (enum hand_out_part part = 0; written && part < HAND_OUT_PARTS; part++) {
        const char *text = marks_hand_out(mark, part);
        buffer_truncate(&name, 0);
        hand_out_name(&name, roster_name(roster, index), part);
        if (*text)
            written = buffer_check(&name, &context->error) &&
                      write_file(feedback, context, student, name.bytes, text);
    }
    buffer_free(&name);
    return written;
}

void feedback_close(struct feedback *feedback)
{
    buffer_free(&feedback->folder);
    memory_free(feedback->files);
}
