#include "judge/process/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool scratch_open(struct buffer *folder, struct error *error)
{
    char absolute[PATH_MAX];
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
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
