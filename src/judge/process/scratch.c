#include "judge/process/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "io/path.h"

const char *scratch_parent(void)
{
    const char *parent = getenv("TMPDIR");
    return parent && *parent ? parent : "/tmp";
}

bool scratch_open(struct buffer *folder, struct error *error)
{
    char absolute[PATH_MAX];
    const char *parent = scratch_parent();
    if (realpath(parent, absolute)) {
        buffer_append_text(folder, absolute);
        buffer_append_text(folder, "/prefixwalk-XXXXXX");
        if (!folder->failed && mkdtemp(folder->bytes))
            return true;
    }
    error_set_system(error, "make a temporary directory in", parent,
                     folder->failed ? ENOMEM : errno);
    buffer_free(folder);
    return false;
}

bool scratch_name(struct buffer *path, const char *folder, const char *name, struct error *error)
{
    buffer_truncate(path, 0);
    buffer_append_text(path, folder);
    buffer_append_char(path, '/');
    buffer_append_text(path, name);
    return buffer_check(path, error);
}

bool scratch_make(const char *path, struct error *error)
{
    return mkdir(path, 0700) == 0 || errno == EEXIST || FAIL_SYSTEM(error, "create", path, errno);
}

bool scratch_make_folders_of(const char *path, struct error *error)
{
    char folder[PATH_MAX];
    struct buffer made = {0};
    snprintf(folder, sizeof folder, "%.*s", (int)path_directory_length(path), path);
    const bool is_made =
        path_make_directories(folder, 0700, &made) || FAIL_SYSTEM(error, "create", folder, errno);
    buffer_free(&made);
    return is_made;
}

bool scratch_write(const char *path, const char *bytes, size_t length, struct error *error)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    ssize_t count = file < 0 ? -1 : 0;
    for (size_t done = 0; count >= 0 && done < length; done += (size_t)count)
        count = write(file, bytes + done, length - done);
    const int code = errno;
    if (file >= 0)
        close(file);
    return count >= 0 || FAIL_SYSTEM(error, "write", path, code);
}

bool scratch_copy_program(const char *path, const char *copy, struct error *error)
{
    struct buffer bytes = {0};
    char piece[16 << 10];
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t count = -1;
    while (file >= 0 && !bytes.failed && (count = read(file, piece, sizeof piece)) > 0)
        buffer_append(&bytes, piece, (size_t)count);
    const bool copied = (count >= 0 || FAIL_SYSTEM(error, "read", path, errno)) &&
                        buffer_check(&bytes, error) &&
                        scratch_write(copy, bytes.bytes, bytes.length, error) &&
                        (chmod(copy, 0700) == 0 || FAIL_SYSTEM(error, "write", copy, errno));
    if (file >= 0)
        close(file);
    buffer_free(&bytes);
    return copied;
}

bool scratch_once(const char *path, void *result, size_t size,
                  bool (*make)(void *maker, struct error *error), void *maker, struct error *error)
{
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0)
        return FAIL_SYSTEM(error, "create", path, errno);
    while (flock(file, LOCK_EX) != 0 && errno == EINTR && !interrupt_pending())
        continue;
    bool made = interrupt_check(error);
    if (made && pread(file, result, size, 0) != (ssize_t)size)
        made = make(maker, error) &&
               (pwrite(file, result, size, 0) >= 0 || FAIL_SYSTEM(error, "write", path, errno));
    close(file);
    return made;
}

/* A program can make a folder that may be written but not listed. */
static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)place;
    if (kind == FTW_DNR && chmod(path, 0700) == 0)
        scratch_remove(path);
    remove(path);
    return 0;
}

void scratch_remove(const char *path)
{
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void scratch_close(struct buffer *folder)
{
    if (folder->length > 0)
        scratch_remove(folder->bytes);
    buffer_free(folder);
}
