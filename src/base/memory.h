/* The one allocator. Large blocks get pages of their own, huge ones where the system has them. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/error.h"

/* Room for `count` items, not cleared; NULL and an error if there is none. The caller owns it. */
void *memory_allocate(size_t count, size_t size, struct error *error);

/* The same, filled with zeros. */
void *memory_allocate_zeroed(size_t count, size_t size, struct error *error);

/* Makes room for `wanted` items, at least doubling *capacity so that appending stays O(1).
 * Returns the block, which may have moved, or NULL with the old one intact. */
void *memory_enlarge(void *block, size_t *capacity, size_t wanted, size_t size,
                     struct error *error);

/* The same, unless there is room already. */
static inline void *memory_grow(void *block, size_t *capacity, size_t wanted, size_t size,
                                struct error *error)
{
    return block && wanted <= *capacity ? block
                                        : memory_enlarge(block, capacity, wanted, size, error);
}

char *memory_copy_text(const char *text, struct error *error);
void memory_free(void *block);

/* Fills in the out-of-memory error and returns false. */
bool memory_exhausted(struct error *error);

/* For tests: makes the nth allocation from now fail (0: none), and returns how many allocations
 * the previous request still had to wait. */
size_t memory_fail_at(size_t nth);

/* For fuzzing: refuses every block of more than `bytes`. */
void memory_limit_size(size_t bytes);

/* For tests: how many blocks are allocated. */
size_t memory_live_blocks(void);

#endif
