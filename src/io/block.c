#include "io/block.h"

#include <string.h>

#include "base/numbers.h"
#include "base/text.h"

bool block_is_end(const char *line)
{
    line = text_skip_blanks(line);
    return text_starts_with(line, "end") && strchr("#\n", *text_skip_blanks(line + strlen("end")));
}

/* Consumes the next line if it is the block's last. */
static bool take_end(struct source *source)
{
    if (text_lower((char)source_peek(source, source_past_blanks(source, 0))) != 'e')
        return false;
    const size_t length = source_line_end(source, 0);
    if (!block_is_end(source->next))
        return false;
    const bool has_newline = source->next[length] == '\n';
    source->next += length + has_newline;
    source->line += has_newline;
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
