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
#include "io/safe.h"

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
        if (fstat(descriptor, &stream) == 0 && stream.st_dev == file->st_dev &&
            stream.st_ino == file->st_ino)
            return descriptor;
    }
    return -1;
}

/* Creates the new file beside its target, since a rename cannot cross file systems. */
static int create_temporary(struct outfile *file, mode_t mode)
{
    char resolved[PATH_MAX];
    buffer_append_text(&file->target, realpath(file->name, resolved) ? resolved : file->name);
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

struct outfile *outfile_open(const char *path, struct error *error)
{
    if (!safe_permits("write", path, error))
        return NULL;
    struct outfile *file = memory_allocate_zeroed(1, sizeof *file, error);
    if (!file)
        return NULL;
    file->sink.descriptor = -1;
    file->name = memory_copy_text(path, error);
    const int descriptor = file->name ? open_descriptor(file) : -1;
    if (descriptor < 0) {
        if (file->name)
            error_set_system(error, "write", path, errno);
        outfile_abandon(file);
        return NULL;
    }
    sink_start(&file->sink, descriptor, file->name);
    return file;
}

bool outfile_commit(struct outfile *file, struct error *error)
{
    sink_flush(&file->sink);
    bool done = sink_check(&file->sink, error);
    if (done && file->temporary.length > 0) {
        if (fsync(file->sink.descriptor) == 0 &&
            rename(file->temporary.bytes, file->target.bytes) == 0)
            buffer_truncate(&file->temporary, 0);
        else
            done = FAIL_SYSTEM(error, "write", file->name, errno);
    }
    outfile_abandon(file);
    return done;
}

void outfile_abandon(struct outfile *file)
{
    if (!file)
        return;
    if (file->sink.descriptor >= 0)
        close(file->sink.descriptor);
    if (file->temporary.length > 0)
        unlink(file->temporary.bytes);
    buffer_free(&file->temporary);
    buffer_free(&file->target);
    memory_free(file->name);
    memory_free(file);
}

bool outfile_make_directory(const char *path, struct error *error)
{
    return safe_permits("create", path, error) &&
           (path_make_directories(path, 0777) || FAIL_SYSTEM(error, "create", path, errno));
}
