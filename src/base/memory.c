#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20 };

/* From this size on, clearing one huge page is cheaper than faulting small ones in.
 * A sanitizer only guards what malloc hands out, so under one nothing is mapped. */
#ifdef WITH_SANITIZERS
static const size_t mapping_threshold = SIZE_MAX;
#else
static const size_t mapping_threshold = HUGE_PAGE / 8;
#endif

/* Stands before every block. */
struct header {
    _Alignas(max_align_t) size_t size; /* of the block and this header */
    bool mapped;
};

static size_t live_blocks;
static size_t failure_countdown;
static size_t size_limit = SIZE_MAX / 2;

static size_t whole_pages(size_t size)
{
    return (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

/* Huge pages need aligned addresses, so map one too many and trim both ends. */
static struct header *map_pages(size_t size)
{
    char *start =
        mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return NULL;
    const size_t slack = whole_pages((uintptr_t)start) - (uintptr_t)start;
    if (slack > 0)
        munmap(start, slack);
    start += slack;
    munmap(start + size, HUGE_PAGE - slack);
#ifdef MADV_HUGEPAGE
    madvise(start, size, MADV_HUGEPAGE);
    /* Otherwise our arrays would count towards the peak memory of a program under test. */
    madvise(start, size, MADV_DONTFORK);
#endif
    return (void *)start;
}

static void release(struct header *header)
{
    if (header->mapped)
        munmap(header, header->size);
    else
        free(header);
}

static struct header *resize_mapped(struct header *old, size_t size)
{
    if (old && old->mapped && old->size == size)
        return old;
#ifdef MREMAP_MAYMOVE
    if (old && old->mapped) {
        void *moved = mremap(old, old->size, size, MREMAP_MAYMOVE);
        return moved == MAP_FAILED ? NULL : moved;
    }
#endif
    struct header *header = map_pages(size);
    if (header && old) {
        memcpy(header, old, old->size < size ? old->size : size);
        release(old);
    }
    return header;
}

/* Like realloc: `block` may be NULL, and is left as it was on failure. */
static void *resize(void *block, size_t count, size_t size, struct error *error)
{
    struct header *old = block ? (struct header *)block - 1 : NULL;
    const bool refused = failure_countdown > 0 && --failure_countdown == 0;
    size_t bytes;
    if (refused || __builtin_mul_overflow(count, size, &bytes) || bytes > size_limit) {
        memory_exhausted(error);
        return NULL;
    }
    bytes += sizeof *old;
    const bool mapped = bytes >= mapping_threshold || (old && old->mapped);
    if (mapped)
        bytes = whole_pages(bytes);
    struct header *header = mapped ? resize_mapped(old, bytes) : realloc(old, bytes);
    if (!header) {
        memory_exhausted(error);
        return NULL;
    }
    *header = (struct header){bytes, mapped};
    live_blocks += block == NULL;
    return header + 1;
}

void *memory_allocate(size_t count, size_t size, struct error *error)
{
    return resize(NULL, count, size, error);
}

void *memory_allocate_zeroed(size_t count, size_t size, struct error *error)
{
    void *block = memory_allocate(count, size, error);
    return block ? memset(block, 0, count * size) : NULL;
}

void *memory_enlarge(void *block, size_t *capacity, size_t wanted, size_t size, struct error *error)
{
    const size_t doubled = *capacity < 8 ? 16 : *capacity * 2;
    const size_t count = wanted > doubled ? wanted : doubled;
    void *grown = resize(block, count, size, error);
    if (grown)
        *capacity = count;
    return grown;
}

char *memory_copy_text(const char *text, struct error *error)
{
    const size_t size = strlen(text) + 1;
    char *copy = memory_allocate(size, 1, error);
    return copy ? memcpy(copy, text, size) : NULL;
}

void memory_free(void *block)
{
    if (!block)
        return;
    live_blocks--;
    release((struct header *)block - 1);
}

bool memory_exhausted(struct error *error)
{
    error_set(error, "out of memory");
    error->kind = ERROR_SYSTEM;
    return false;
}

size_t memory_fail_at(size_t nth)
{
    const size_t waiting = failure_countdown;
    failure_countdown = nth;
    return waiting;
}

void memory_limit_size(size_t bytes)
{
    size_limit = bytes;
}

size_t memory_live_blocks(void)
{
    return live_blocks;
}
