/* The file that keeps typed lines from one session to the next. It is private to the user, bounded,
 * and locked while in use, so several copies may run at once. Since history is only a convenience,
 * a file that cannot be used is quietly done without. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "io/outfile.h"
#include "io/path.h"
#include "shell/prompt/editor.h"

enum { SIZE_LIMIT = 1 << 20 };

/* Leaves `path` empty if history is turned off. */
static void find_path(struct buffer *path)
{
    const char *chosen = getenv("PREFIXWALK_HISTORY");
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (chosen) {
        buffer_append_text(path, chosen);
    } else if (state && *state == '/') {
        buffer_append_text(path, state);
        buffer_append_text(path, "/prefixwalk/history");
    } else if (home && *home) {
        buffer_append_text(path, home);
        buffer_append_text(path, "/.local/state/prefixwalk/history");
    }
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
    struct buffer path = {0};
    struct stat status;
    int file = -1;
    find_path(&path);
    if (path.length > 0 && !path.failed) {
        if (writes)
            make_parents(path.bytes);
        file =
            open(path.bytes, (writes ? O_RDWR | O_CREAT : O_RDONLY) | O_NONBLOCK | O_CLOEXEC, 0600);
    }
    buffer_free(&path);
    if (file >= 0 && (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))) {
        close(file);
        return -1;
    }
    if (file >= 0)
        flock(file, writes ? LOCK_EX : LOCK_SH);
    return file;
}

/* Reads the file, and returns where the lines worth keeping start in `text`. *is_all says whether
 * that is the whole file. */
static size_t read_last_lines(int file, struct buffer *text, bool *is_all)
{
    const off_t size = lseek(file, 0, SEEK_END);
    const bool is_cut = size > SIZE_LIMIT;
    char piece[1 << 14];
    lseek(file, is_cut ? size - SIZE_LIMIT : 0, SEEK_SET);
    for (ssize_t count; (count = read(file, piece, sizeof piece)) > 0;)
        buffer_append(text, piece, (size_t)count);
    size_t start = text->length;
    size_t lines = 0;
    for (size_t at = text->length; at > 0 && lines <= HISTORY_LINES; at--) {
        if (text->bytes[at - 1] == '\n') {
            start = at;
            lines++;
        }
    }
    *is_all = !is_cut && lines <= HISTORY_LINES;
    return *is_all ? 0 : start;
}

void history_load(void (*remember)(const char *line))
{
    struct buffer text = {0};
    bool is_all;
    const int file = open_locked(false);
    if (file < 0)
        return;
    for (size_t at = read_last_lines(file, &text, &is_all); at < text.length;) {
        const size_t length = strcspn(text.bytes + at, "\n");
        text.bytes[at + length] = '\0';
        if (length > 0)
            remember(text.bytes + at);
        at += length + 1;
    }
    buffer_free(&text);
    close(file);
}

static bool write_all(int file, const char *bytes, size_t length)
{
    return write(file, bytes, length) == (ssize_t)length;
}

void history_append(const char *line)
{
    struct buffer text = {0};
    struct error ignored;
    bool is_all;
    const int file = safe_permits("write", "the history", &ignored) ? open_locked(true) : -1;
    if (file < 0)
        return;
    fchmod(file, 0600);
    lseek(file, 0, SEEK_END);
    if (write_all(file, line, strlen(line)) && write_all(file, "\n", 1)) {
        /* Rewritten in place, since other copies may be waiting for the lock on this very file. */
        const size_t start = read_last_lines(file, &text, &is_all);
        if (!is_all && !text.failed && lseek(file, 0, SEEK_SET) == 0 &&
            write_all(file, buffer_text(&text) + start, text.length - start))
            is_all = ftruncate(file, (off_t)(text.length - start)) == 0;
    }
    buffer_free(&text);
    close(file);
}
