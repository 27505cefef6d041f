/* The lines of a `load … end` block, as a source of their own that ends at the line `end`.
 * Whoever reads the block can therefore never swallow the commands that follow it. */
#ifndef IO_BLOCK_H
#define IO_BLOCK_H

#include "io/source.h"

/* Hears the block's text, piece by piece, as it is taken from the parent. */
typedef void block_listener(void *listener, const char *text, size_t length);

struct block {
    struct source *source; /* owned */
    struct source *parent;
    block_listener *hear; /* may be NULL */
    void *listener;
    bool in_line;
    bool closed;
};

/* Whether the first line of a text is `end`, perhaps with a comment. */
bool block_is_end(const char *line);

/* `block` must stay where it is until block_close, which is due even if this fails. */
bool block_open(struct block *block, struct source *parent, block_listener *hear, void *listener,
                struct error *error);

/* Skips what is left of the block, with its `end`. Gives up after `limit` bytes, and ends the
 * parent then, since the rest of it is not commands. */
void block_close(struct block *block, uint64_t limit);

#endif
