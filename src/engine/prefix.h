/* Prefix sums over step costs. The engine knows no model: it is told what each step between two
 * neighbours costs, in each direction, and answers what any walk costs.
 *
 *     right[i] = the cost of walking from position 0 to position i
 *     left[i]  = the cost of walking from position i back to position 0
 *
 * Step i joins positions i and i + 1. Costs are never negative, and every sum is exact. */
#ifndef ENGINE_PREFIX_H
#define ENGINE_PREFIX_H

#include "engine/problem.h"

/* Side by side, so that one cache line serves a position in both directions. */
struct prefix_pair {
    int64_t right, left;
};

/* Positions are grouped in blocks of about sqrt(length). The true sums at a position are its own
 * entry plus its block's shift, so an edit corrects one block's entries and the later blocks'
 * shifts instead of every entry after it. A zeroed table is empty. */
struct prefix_table {
    size_t length; /* positions so far */
    unsigned block_bits;
    struct prefix_entry *entries; /* owned */
    struct prefix_entry *shifts;  /* behind the entries, in the same block of memory */
    size_t capacity;
};

/* Blocks of 2^bits positions, at least 16, are about as long as there are many of them. */
unsigned prefix_block_bits(size_t length);

/* Starts over with position 0 alone and room for `length` >= 1 positions, reusing the memory. */
bool prefix_start(struct prefix_table *table, size_t length, struct error *error);

/* Adds a position for each step. Stops before a sum would pass 2^63 - 1, and returns how many steps
 * it took. Only for a table that has not been updated. O(count). */
size_t prefix_append(struct prefix_table *table, const struct prefix_pair *steps, size_t count);

/* right[position] and left[position]. O(1). */
struct prefix_pair prefix_sums(const struct prefix_table *table, size_t position);

/* The cheapest cost from position `from` to position `to`, both below table->length. O(1). */
int64_t prefix_cost(const struct prefix_table *table, size_t from, size_t to);

/* The same for many queries at once, which lets their cache misses overlap. O(count). */
void prefix_costs(const struct prefix_table *table, const struct query *queries, size_t count,
                  int64_t *costs);

/* From the leftmost to the rightmost position that costs at most `budget` >= 0 to get to from
 * `from`. O(log length). */
struct query prefix_reach(const struct prefix_table *table, size_t from, int64_t budget);

/* Gives new costs to the `count` steps from step `first` on. Returns false, and changes nothing,
 * if a sum would pass 2^63 - 1. O(count + sqrt(length)). */
bool prefix_update(struct prefix_table *table, size_t first, const struct prefix_pair *steps,
                   size_t count);

void prefix_free(struct prefix_table *table);

#endif
