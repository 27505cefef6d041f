#include "io/block.h"

#include <string.h>

#include "base/numbers.h"
#include "base/text.h"

/* Consumes the next line if it is `end`, perhaps with a comment. */
static bool take_end(struct source *source)
{
    size_t ahead = source_past_blanks(source, 0);
    for (const char *letter = "end"; *letter; letter++)
        if (text_lower((char)source_peek(source, ahead++)) != *letter)
            return false;
    ahead = source_past_blanks(source, ahead);
    int byte = source_peek(source, ahead);
    if (byte != '\n' && byte != '#' && byte >= 0)
        return false;
    while (byte != '\n' && byte >= 0 && ahead < SOURCE_LINE_LIMIT)
        byte = source_peek(source, ++ahead);
    source->next += ahead + (byte == '\n');
    source->line += byte == '\n';
    return true;
}

/* Takes up to `room` bytes of the current line, and returns how many. 0 is the block's end. */
static size_t take_piece(struct block *block, size_t room)
{
    struct source *parent = block->parent;
    block->closed = block->closed || source_peek(parent, 0) < 0;
    block->closed = block->closed || (!block->in_line && take_end(parent));
    if (block->closed)
        return 0;
    size_t length = size_min(room, source_available(parent));
    const char *newline = memchr(parent->next, '\n', length);
    if (newline)
        length = (size_t)(newline - parent->next) + 1;
    if (block->hear)
        block->hear(block->listener, parent->next, length);
    parent->next += length;
    parent->line += newline != NULL;
    block->in_line = newline == NULL;
    return length;
}

static bool feed_from_block(void *feeder, char *into, size_t room, size_t *count,
                            struct error *error)
{
    struct block *block = feeder;
    *count = 0;
    do {
        const size_t length = take_piece(block, room - *count);
        memcpy(into + *count, block->parent->next - length, length);
        *count += length;
    } while (!block->closed && *count < room && source_available(block->parent) > 0);
    return source_check(block->parent, error);
}

bool block_open(struct block *block, struct source *parent, block_listener *hear, void *listener,
                struct error *error)
{
    *block = (struct block){.parent = parent, .hear = hear, .listener = listener};
    parent->in_block = true;
    block->source = source_open_feed(parent->name, feed_from_block, block, error);
    if (block->source)
        block->source->line = parent->line;
    return block->source != NULL;
}

void block_close(struct block *block, uint64_t limit)
{
    uint64_t skipped = 0;
    while (!block->closed && skipped < limit)
        skipped += take_piece(block, SIZE_MAX);
    if (!block->closed) {
        block->parent->next = block->parent->end;
        block->parent->ended = true;
    }
    block->parent->in_block = false;
    source_close(block->source);
}
