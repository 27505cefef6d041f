#include "io/outfile.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "io/path.h"

enum { MOST_LINKS = 40 };

static struct outfile *open_files; /* the newest; each links to the one before */

/* Names, each with its NUL. */
static struct buffer staged_files; /* a temporary, its target, the next temporary… */
static struct buffer staged_directories;

static bool is_safe;

void safe_enable(void)
{
    is_safe = true;
}

bool safe_permits(const char *action, const char *name, struct error *error)
{
    return !is_safe || FAIL(error, "--safe refuses to %s %.300s", action, name);
}

static bool is_same_file(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

static mode_t default_mode(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* The standard stream that already writes to this file, or -1. Replacing /dev/stdout, say, would
 * cut off everything else that is printed. */
static int standard_stream_of(const struct stat *file)
{
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        struct stat stream;
        if (fstat(descriptor, &stream) == 0 && is_same_file(&stream, file))
            return descriptor;
    }
    return -1;
}

/* Follows links by hand, since realpath gives up on one whose target is yet to be created. */
static bool find_target(struct outfile *file)
{
    struct buffer *target = &file->target;
    char name[PATH_MAX];
    char folder[PATH_MAX];
    buffer_append_text(target, file->name);
    for (size_t links = 0; links < MOST_LINKS; links++) {
        const ssize_t length = readlink(buffer_text(target), name, sizeof name);
        if (length <= 0)
            break;
        buffer_truncate(target, *name == '/' ? 0 : path_directory_length(target->bytes));
        buffer_append(target, name, (size_t)length);
    }
    errno = ENOMEM;
    if (target->failed)
        return false;
    const size_t start = path_directory_length(target->bytes);
    snprintf(name, sizeof name, "%s", target->bytes + start);
    buffer_truncate(target, start);
    if (!realpath(start > 0 ? target->bytes : ".", folder))
        return false;
    buffer_truncate(target, 0);
    buffer_append_text(target, folder);
    buffer_append_text(target, strcmp(folder, "/") == 0 ? "" : "/");
    buffer_append_text(target, name);
    return true;
}

/* Creates the new file beside its target, since a rename cannot cross file systems. */
static int create_temporary(struct outfile *file, mode_t mode)
{
    if (!find_target(file))
        return -1;
    const char *target = buffer_text(&file->target);
    buffer_append(&file->temporary, target, path_directory_length(target));
    buffer_append_text(&file->temporary, ".prefixwalk-XXXXXX");
    errno = ENOMEM;
    const bool named = !file->target.failed && !file->temporary.failed;
    const int descriptor = named ? mkstemp(file->temporary.bytes) : -1;
    if (descriptor < 0) {
        buffer_truncate(&file->temporary, 0);
        return -1;
    }
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    fchmod(descriptor, mode);
    return descriptor;
}

static int open_descriptor(struct outfile *file)
{
    struct stat status;
    if (stat(file->name, &status) != 0)
        return errno == ENOENT && *file->name ? create_temporary(file, default_mode()) : -1;
    const int stream = standard_stream_of(&status);
    if (stream >= 0) {
        sink_flush(sink_standard_output());
        return fcntl(stream, F_DUPFD_CLOEXEC, 3);
    }
    if (!S_ISREG(status.st_mode))
        return open(file->name, O_WRONLY | O_CLOEXEC);
    return access(file->name, W_OK) == 0 ? create_temporary(file, status.st_mode & 0777) : -1;
}

static bool check_sole_writer(const struct outfile *file, struct error *error)
{
    for (const struct outfile *other = file->older; other; other = other->older) {
        if (file->target.length > 0 &&
            strcmp(file->target.bytes, buffer_text(&other->target)) == 0) {
            error_set(error, "%.300s would be written twice", file->name);
            error_hint(error, "put another file after the >");
            return false;
        }
    }
    return true;
}

struct outfile *outfile_open(const char *path, struct error *error)
{
    if (!safe_permits("write", path, error))
        return NULL;
    const size_t size = strlen(path) + 1;
    struct outfile *file = memory_allocate_zeroed(1, sizeof *file + size, error);
    if (!file)
        return NULL;
    memcpy(file->name, path, size);
    file->older = open_files;
    open_files = file;
    const int descriptor = open_descriptor(file);
    if (descriptor < 0)
        error_set_system(error, "write", path, errno);
    sink_start(&file->sink, descriptor, file->name);
    if (descriptor >= 0 && check_sole_writer(file, error))
        return file;
    outfile_abandon(file);
    return NULL;
}

bool outfile_check_input(const char *path, struct error *error)
{
    struct stat input;
    struct stat target;
    for (const struct outfile *file = open_files; file; file = file->older) {
        if (stat(buffer_text(&file->target), &target) == 0 &&
            (strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &input) : stat(path, &input)) == 0 &&
            is_same_file(&input, &target)) {
            error_set(error, "the output would replace %.300s, which is read to make it",
                      file->name);
            error_hint(error, "put another file after the >");
            return false;
        }
    }
    return true;
}

bool outfile_stage(struct outfile *file, struct error *error)
{
    struct sink *sink = &file->sink;
    struct buffer *temporary = &file->temporary;
    sink_flush(sink);
    if (sink->failure == 0 && temporary->length > 0 && fsync(sink->descriptor) != 0)
        sink->failure = errno;
    bool is_staged = sink->failure == 0 || FAIL_SYSTEM(error, "write", file->name, sink->failure);
    if (is_staged && temporary->length > 0) {
        const size_t start = staged_files.length;
        buffer_append(&staged_files, temporary->bytes, temporary->length + 1);
        buffer_append(&staged_files, file->target.bytes, file->target.length + 1);
        is_staged = buffer_check(&staged_files, error);
        if (is_staged)
            buffer_truncate(temporary, 0);
        else
            buffer_truncate(&staged_files, start);
    }
    outfile_abandon(file);
    return is_staged;
}

void outfile_abandon(struct outfile *file)
{
    if (!file)
        return;
    struct outfile **link = &open_files;
    while (*link != file)
        link = &(*link)->older;
    *link = file->older;
    if (file->sink.descriptor >= 0)
        close(file->sink.descriptor);
    if (file->temporary.length > 0)
        unlink(file->temporary.bytes);
    buffer_free(&file->temporary);
    buffer_free(&file->target);
    memory_free(file);
}

bool outfile_make_directory(const char *path, struct error *error)
{
    if (!safe_permits("create", path, error))
        return false;
    if (!path_make_directories(path, 0777, &staged_directories))
        return FAIL_SYSTEM(error, "create", path, errno);
    return buffer_check(&staged_directories, error);
}

/* Takes the last name off a list. It stays valid until the list grows. */
static const char *take_name(struct buffer *list)
{
    const char *names = buffer_text(list);
    do
        list->length--;
    while (list->length > 0 && names[list->length - 1] != '\0');
    return names + list->length;
}

bool outfile_commit(struct error *error)
{
    if (!staged_files.bytes && !staged_directories.bytes)
        return true;
    while (staged_files.length > 0) {
        const char *target = take_name(&staged_files);
        const char *temporary = take_name(&staged_files);
        if (rename(temporary, target) != 0) {
            error_set_system(error, "write", target, errno);
            unlink(temporary);
            outfile_discard();
            return false;
        }
    }
    staged_directories.length = 0;
    outfile_discard();
    return true;
}

void outfile_discard(void)
{
    while (staged_files.length > 0) {
        take_name(&staged_files);
        unlink(take_name(&staged_files));
    }
    while (staged_directories.length > 0)
        rmdir(take_name(&staged_directories));
    buffer_free(&staged_files);
    buffer_free(&staged_directories);
}
