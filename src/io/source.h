/* Input as UTF-8 text with '\n' line ends, whatever it was saved as, in a window that can look
 * ahead and rewind. */
#ifndef IO_SOURCE_H
#define IO_SOURCE_H

#include "base/text.h"
#include "io/decoder.h"

enum {
    SOURCE_MARGIN = 64,           /* readable bytes before `next` and after `end` */
    SOURCE_LINE_LIMIT = 16 << 20, /* for a line, and for the text between two numbers */
};

/* Supplies up to `room` raw bytes; a count of 0 is the end of the input. */
typedef bool source_feed(void *feeder, char *into, size_t room, size_t *count, struct error *error);

struct source {
    const char *next; /* the first unread byte; readers advance it, and count `line` as they go */
    const char *end;  /* a NUL stands here */
    uint64_t line;
    char *name;    /* for messages; owned */
    bool ended;    /* nothing follows `end` */
    bool failed;   /* it ended because of `failure` */
    bool in_block; /* a `load … end` block is being read from it */
    struct error failure;

    char *window; /* owned */
    size_t capacity;
    uint64_t window_offset; /* how much text came before the window */
    size_t holds;
    uint64_t held_offset;
    size_t keeps_start; /* see source_keep_start */
    struct decoder decoder;

    source_feed *feed;
    void *feeder;     /* the source itself, unless another was given */
    int descriptor;   /* for files; otherwise -1 */
    bool may_block;   /* the file is a pipe or a terminal */
    int64_t origin;   /* where in a regular file the source begins */
    uint64_t size;    /* of a regular file or a text; otherwise 0 */
    const char *text; /* for texts: the part not yet fed, up to `text_end` */
    const char *text_end;
};

struct source_mark {
    uint64_t offset;
    uint64_t line;
};

/* Each returns a source for the caller to close, or NULL. The path "-" is standard input.
 * `text` and `feeder` are borrowed and must outlive the source. */
struct source *source_open_file(const char *path, struct error *error);
struct source *source_open_text(const char *name, const char *text, size_t length,
                                struct error *error);
struct source *source_open_feed(const char *name, source_feed *feed, void *feeder,
                                struct error *error);
void source_close(struct source *source);

/* Appends more text, which may move the window. False at the end or on failure: source_check tells
 * which. Standard output is flushed before a read that may block. */
bool source_fill(struct source *source);

/* False, with the error, if a read has failed. */
bool source_check(const struct source *source, struct error *error);

/* Gives `error` a line of this source as its place, or with 0 the whole. Returns false. */
static inline bool source_blame(const struct source *source, uint64_t line, struct error *error)
{
    error_place(error, source->name, line);
    return false;
}

#define FAIL_AT(error, source, line, ...)                                                          \
    (error_set(error, __VA_ARGS__), source_blame(source, line, error))

/* Refuses workbooks and other binary files. Consumes nothing. */
bool source_require_text(struct source *source, struct error *error);

/* Replaces `line` with the next line, without its ending. *found is false at the end of input. */
bool source_read_line(struct source *source, struct buffer *line, bool *found, struct error *error);

/* Keeps all text from here on in memory, until the matching release. Holds may nest. */
struct source_mark source_hold(struct source *source);

/* Goes back to the mark, unless what was read is to be kept. */
void source_release(struct source *source, struct source_mark mark, bool keeps);

/* Goes to a place that has been seen, and that a hold has kept since. */
void source_go_to(struct source *source, struct source_mark place);

/* Makes a stream keep its text until that many bytes are consumed, so that it can restart. */
void source_keep_start(struct source *source, size_t bytes);

/* Goes back to the very start, which is on `line`, so that all can be read again without waiting.
 * A file or a text always can. A stream can if its start is still in the window, and the rest of
 * it arrives without a pause and within the limit of a line. */
bool source_restart(struct source *source, uint64_t line);

/* Drops unread text and forgets the end or failure: a terminal goes on after Ctrl-C and Ctrl-D. */
void source_resume(struct source *source);

/* The column, from 1, of an earlier offset; 0 if its line no longer starts inside the window. */
size_t source_column(const struct source *source, uint64_t offset);

static inline size_t source_available(const struct source *source)
{
    return (size_t)(source->end - source->next);
}

/* How many bytes of text have been consumed. */
static inline uint64_t source_offset(const struct source *source)
{
    return source->window_offset + (uint64_t)(source->next - source->window - SOURCE_MARGIN);
}

/* The byte `ahead` places after `next`, reading more if need be; -1 past the end. */
static inline int source_peek(struct source *source, size_t ahead)
{
    while (source_available(source) <= ahead)
        if (!source_fill(source))
            return -1;
    return (unsigned char)source->next[ahead];
}

/* The size of the blank at `ahead`, or 0. Reads the whole of a character that a chunk has split. */
size_t source_blank_size(struct source *source, size_t ahead);

/* How far ahead the line ends that `ahead` is in; it gives up past the limit of a line. */
size_t source_line_end(struct source *source, size_t ahead);

/* How far ahead the blanks that start at `ahead` end. */
size_t source_past_blanks(struct source *source, size_t ahead);

#endif
