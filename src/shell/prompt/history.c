#include "shell/prompt/history.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "io/outfile.h"
#include "io/path.h"

enum { SIZE_LIMIT = 1 << 20 };

/* False if history is turned off. */
static bool find_path(char path[PATH_MAX])
{
    const char *chosen = getenv("PREFIXWALK_HISTORY");
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    int length = 0;
    if (chosen)
        length = snprintf(path, PATH_MAX, "%s", chosen);
    else if (state && *state == '/')
        length = snprintf(path, PATH_MAX, "%s/prefixwalk/history", state);
    else if (home && *home)
        length = snprintf(path, PATH_MAX, "%s/.local/state/prefixwalk/history", home);
    return length > 0 && length < PATH_MAX;
}

static void make_parents(char *path)
{
    struct buffer made = {0};
    const size_t length = path_directory_length(path);
    if (length < 2)
        return;
    path[length - 1] = '\0';
    path_make_directories(path, 0700, &made);
    path[length - 1] = '/';
    buffer_free(&made);
}

/* Returns the locked file, or -1. Closing it ends the lock. */
static int open_locked(bool writes)
{
    char path[PATH_MAX];
    struct stat status;
    if (!find_path(path))
        return -1;
    if (writes)
        make_parents(path);
    const int file =
        open(path, (writes ? O_RDWR | O_CREAT : O_RDONLY) | O_NONBLOCK | O_CLOEXEC, 0600);
    if (file >= 0 && (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))) {
        close(file);
        return -1;
    }
    if (file >= 0)
        flock(file, writes ? LOCK_EX : LOCK_SH);
    return file;
}

/* Reads the file, and returns where its last `most` whole lines start in `text`. */
static size_t read_last_lines(int file, size_t most, struct buffer *text)
{
    const off_t size = lseek(file, 0, SEEK_END);
    const bool is_cut = size > SIZE_LIMIT;
    char piece[1 << 14];
    lseek(file, is_cut ? size - SIZE_LIMIT : 0, SEEK_SET);
    for (ssize_t count; (count = read(file, piece, sizeof piece)) > 0;)
        buffer_append(text, piece, (size_t)count);
    size_t start = text->length;
    size_t lines = 0;
    for (size_t at = text->length; at > 0 && lines <= most; at--) {
        if (text->bytes[at - 1] == '\n') {
            start = at;
            lines++;
        }
    }
    return is_cut || lines > most ? start : 0;
}

void history_load(void (*remember)(const char *line))
{
    struct buffer text = {0};
    const int file = open_locked(false);
    if (file < 0)
        return;
    for (size_t at = read_last_lines(file, HISTORY_LINES, &text); at < text.length;) {
        const size_t length = strcspn(text.bytes + at, "\n");
        text.bytes[at + length] = '\0';
        if (length > 0)
            remember(text.bytes + at);
        at += length + 1;
    }
    buffer_free(&text);
    close(file);
}

void history_append(const char *line)
{
    struct buffer text = {0};
    struct error ignored;
    const int file = safe_permits("write", "the history", &ignored) ? open_locked(true) : -1;
    if (file < 0)
        return;
    fchmod(file, 0600);
    const size_t start = read_last_lines(file, HISTORY_LINES - 1, &text);
    buffer_append_text(&text, line);
    buffer_append_char(&text, '\n');
    /* Rewritten in place, since other copies may be waiting for the lock on this very file. */
    const size_t length = text.length - start;
    if (!text.failed && pwrite(file, text.bytes + start, length, 0) == (ssize_t)length)
        (void)!ftruncate(file, (off_t)length);
    buffer_free(&text);
    close(file);
}
