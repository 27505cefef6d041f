#include "io/source.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/text.h"
#include "io/progress.h"
#include "io/sink.h"

/* A chunk is small enough to stay in the cache between being read and being scanned. */
enum {
    CHUNK = 64 << 10,
    FIRST_CAPACITY = 3 * CHUNK + 16384,
    LARGE_WINDOW = 2 << 20,
    PIPE_SIZE = 1 << 20,
    LARGE_INPUT = 8 << 20
};

static bool feed_from_text(void *feeder, char *into, size_t room, size_t *count,
                           struct error *error)
{
    struct source *source = feeder;
    (void)error;
    *count = size_min(room, (size_t)(source->text_end - source->text));
    memcpy(into, source->text, *count);
    source->text += *count;
    return true;
}

static bool feed_from_file(void *feeder, char *into, size_t room, size_t *count,
                           struct error *error)
{
    const struct source *source = feeder;
    const uint64_t done = source->window_offset + (uint64_t)(source->end - source->window);
    if (source->may_block)
        sink_flush(sink_standard_output());
    if (done > LARGE_INPUT) /* less may be a conversation, which has pauses of its own */
        progress_show("reading", done, source->size);
    while (interrupt_check(error)) {
        const ssize_t got = read(source->descriptor, into, room);
        if (got >= 0) {
            *count = (size_t)got;
            return true;
        }
        if (errno == EAGAIN)
            poll(&(struct pollfd){source->descriptor, POLLIN, 0}, 1, -1);
        else if (errno != EINTR)
            return FAIL_SYSTEM(error, "read", source->name, errno);
    }
    return false;
}

struct source *source_open_feed(const char *name, source_feed *feed, void *feeder,
                                struct error *error)
{
    struct source *source = memory_allocate(1, sizeof *source, error);
    if (!source)
        return NULL;
    *source = (struct source){.line = 1,
                              .capacity = FIRST_CAPACITY,
                              .feed = feed,
                              .feeder = feeder ? feeder : source,
                              .descriptor = -1};
    source->name = memory_copy_text(name, error);
    source->window = memory_allocate(source->capacity, 1, error);
    if (!source->name || !source->window) {
        source_close(source);
        return NULL;
    }
    memset(source->window, 0, (size_t)2 * SOURCE_MARGIN);
    source->next = source->end = source->window + SOURCE_MARGIN;
    return source;
}

struct source *source_open_text(const char *name, const char *text, size_t length,
                                struct error *error)
{
    struct source *source = source_open_feed(name, feed_from_text, NULL, error);
    if (source) {
        source->text = text;
        source->text_end = text + length;
        source->size = length;
    }
    return source;
}

static bool attach_file(struct source *source, const char *path, struct error *error)
{
    struct stat status;
    source->descriptor = strcmp(path, "-") == 0 ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                                                : open(path, O_RDONLY | O_CLOEXEC);
    if (source->descriptor < 0 || fstat(source->descriptor, &status) != 0) {
        const int code = errno;
        return interrupt_check(error) && FAIL_SYSTEM(error, "open", source->name, code);
    }
    if (S_ISDIR(status.st_mode))
        return FAIL(error, "%.300s is a directory, not a file", source->name);
    source->may_block = !S_ISREG(status.st_mode);
    source->size = source->may_block ? 0 : (uint64_t)status.st_size;
    source->origin = source->may_block ? 0 : lseek(source->descriptor, 0, SEEK_CUR);
#ifdef F_SETPIPE_SZ
    /* A larger pipe lets the writer run further ahead. Being refused costs only speed. */
    if (S_ISFIFO(status.st_mode))
        fcntl(source->descriptor, F_SETPIPE_SZ, PIPE_SIZE);
#endif
    return true;
}

struct source *source_open_file(const char *path, struct error *error)
{
    const char *name = strcmp(path, "-") == 0 ? "<stdin>" : path;
    struct source *source = source_open_feed(name, feed_from_file, NULL, error);
    if (source && !attach_file(source, path, error)) {
        source_close(source);
        return NULL;
    }
    return source;
}

void source_close(struct source *source)
{
    if (!source)
        return;
    if (source->descriptor >= 0)
        close(source->descriptor);
    memory_free(source->window);
    memory_free(source->name);
    memory_free(source);
}

/* The window grows as long as text is held, and gives that memory back afterwards. */
static bool fit_window(struct source *source, size_t kept)
{
    const size_t wanted = kept + DECODER_ROOM(CHUNK) + (size_t)2 * SOURCE_MARGIN;
    const bool shrinks = wanted <= FIRST_CAPACITY && source->capacity > LARGE_WINDOW;
    char *window =
        shrinks ? memory_allocate(FIRST_CAPACITY, 1, &source->failure)
                : memory_grow(source->window, &source->capacity, wanted, 1, &source->failure);
    if (window && shrinks) {
        memcpy(window, source->window, kept + (size_t)2 * SOURCE_MARGIN);
        memory_free(source->window);
        source->capacity = FIRST_CAPACITY;
    }
    source->window = window ? window : source->window;
    return window != NULL;
}

/* Drops text that is read and not held, and leaves room for a chunk that grows in decoding. */
static bool make_room(struct source *source)
{
    uint64_t keep_from = source->holds > 0 ? source->held_offset : source_offset(source);
    if (keep_from < source->keeps_start)
        keep_from = source->window_offset;
    const size_t dropped = (size_t)(keep_from - source->window_offset);
    char *start = source->window + SOURCE_MARGIN;
    const size_t consumed = (size_t)(source->next - start) - dropped;
    const size_t kept = consumed + source_available(source);
    if (dropped > 0)
        memmove(start, start + dropped, kept + 1);
    source->window_offset = keep_from;
    const bool fits = fit_window(source, kept);
    source->next = source->window + SOURCE_MARGIN + consumed;
    source->end = source->window + SOURCE_MARGIN + kept;
    return fits;
}

bool source_fill(struct source *source)
{
    while (!source->ended) {
        size_t count = 0;
        source->failed = !interrupt_check(&source->failure) || !make_room(source);
        char *tail = source->window + (source->end - source->window);
        if (!source->failed)
            source->failed = !source->feed(source->feeder, tail, CHUNK, &count, &source->failure);
        source->ended = count == 0;
        if (source->failed || !decoder_convert(&source->decoder, tail, &count, &source->failure)) {
            source->failed = source->ended = true;
            count = 0;
        }
        memset(tail + count, 0, SOURCE_MARGIN);
        source->end += count;
        if (count > 0)
            return true;
    }
    return false;
}

bool source_check(const struct source *source, struct error *error)
{
    if (source->failed)
        *error = source->failure;
    return !source->failed;
}

/* Waits for no more input than it takes to tell. */
static bool starts_with(struct source *source, const char *start)
{
    size_t length = 0;
    while (start[length] && source_peek(source, length) == (unsigned char)start[length])
        length++;
    return start[length] == '\0';
}

bool source_require_text(struct source *source, struct error *error)
{
    if (source_peek(source, 0) < 0)
        return source_check(source, error);
    if (starts_with(source, "PK\x03\x04") || starts_with(source, "\xd0\xcf\x11\xe0")) {
        error_set(error, "expected text, found a workbook or an archive");
        error_hint(error, "in the spreadsheet program, save it as CSV");
    } else if (memchr(source->next, '\0', size_min(source_available(source), 1024))) {
        error_set(error, "expected text, found a binary file, or UTF-16 without a byte-order mark");
        error_hint(error, "if it is text, save it as UTF-8");
    } else {
        return true;
    }
    return source_blame(source, 0, error);
}

size_t source_line_end(struct source *source, size_t ahead)
{
    while (ahead <= SOURCE_LINE_LIMIT && source_peek(source, ahead) >= 0) {
        const char *newline = memchr(source->next + ahead, '\n', source_available(source) - ahead);
        if (newline)
            return (size_t)(newline - source->next);
        ahead = source_available(source);
    }
    return ahead;
}

bool source_read_line(struct source *source, struct buffer *line, bool *found, struct error *error)
{
    const size_t length = source_line_end(source, 0);
    bool has_newline = source->next[length] == '\n';
    if (length > SOURCE_LINE_LIMIT) {
        error_set(&source->failure, "the line is longer than the limit of 16 MiB");
        error_place(&source->failure, source->name, source->line);
        source->failed = source->ended = true;
        source->next = source->end;
        has_newline = false;
    }
    if (!has_newline && !source_check(source, error))
        return false;
    *found = has_newline || length > 0;
    buffer_truncate(line, 0);
    buffer_append(line, source->next, length);
    source->next += length + has_newline;
    source->line += has_newline;
    return buffer_check(line, error);
}

struct source_mark source_hold(struct source *source)
{
    if (source->holds++ == 0)
        source->held_offset = source_offset(source);
    return (struct source_mark){source_offset(source), source->line};
}

void source_release(struct source *source, struct source_mark mark, bool keeps)
{
    source->holds--;
    if (!keeps)
        source_go_to(source, mark);
}

void source_go_to(struct source *source, struct source_mark place)
{
    source->next = source->window + SOURCE_MARGIN + (place.offset - source->window_offset);
    source->line = place.line;
}

static bool is_stream(const struct source *source)
{
    return !source->text && (source->descriptor < 0 || source->may_block);
}

void source_keep_start(struct source *source, size_t bytes)
{
    source->keeps_start = is_stream(source) ? bytes : 0;
}

/* A program that writes the stream may be waiting for an answer, and then writes no more. */
static bool has_paused(const struct source *source)
{
    enum { PAUSE = 300 }; /* milliseconds */
    return source->may_block && poll(&(struct pollfd){source->descriptor, POLLIN, 0}, 1, PAUSE) < 1;
}

static bool restart_stream(struct source *source, uint64_t line)
{
    if (source->window_offset > 0)
        return false;
    source_go_to(source, (struct source_mark){0, line});
    while (!source->ended && source_available(source) <= SOURCE_LINE_LIMIT && !has_paused(source))
        source_fill(source);
    return source->ended && !source->failed;
}

bool source_restart(struct source *source, uint64_t line)
{
    if (is_stream(source))
        return restart_stream(source, line);
    if (source->text)
        source->text = source->text_end - source->size;
    else if (lseek(source->descriptor, (off_t)source->origin, SEEK_SET) < 0)
        return false;
    memset(source->window + SOURCE_MARGIN, 0, SOURCE_MARGIN);
    source->next = source->end = source->window + SOURCE_MARGIN;
    source->window_offset = 0;
    source->line = line;
    source->decoder = (struct decoder){0};
    source->ended = source->failed = false;
    return true;
}

void source_resume(struct source *source)
{
    source->next = source->end;
    source->ended = source->failed = false;
}

size_t source_column(const struct source *source, uint64_t offset)
{
    if (offset < source->window_offset)
        return 0;
    const char *start = source->window + SOURCE_MARGIN;
    const size_t at = (size_t)(offset - source->window_offset);
    size_t line_start = at;
    while (line_start > 0 && start[line_start - 1] != '\n')
        line_start--;
    return line_start == 0 && source->window_offset > 0 ? 0 : at - line_start + 1;
}

size_t source_blank_size(struct source *source, size_t ahead)
{
    const int lead = source_peek(source, ahead);
    if (lead >= 0xc2)
        source_peek(source, ahead + (lead >= 0xe0 ? 2 : 1));
    return lead < 0 ? 0 : text_blank_size(source->next + ahead);
}

size_t source_past_blanks(struct source *source, size_t ahead)
{
    for (size_t size; ahead < SOURCE_LINE_LIMIT && (size = source_blank_size(source, ahead)) > 0;)
        ahead += size;
    return ahead;
}
