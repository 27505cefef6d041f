#include "engine/prefix.h"

#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

enum { RIGHT, LEFT };

/* Unsigned, because an entry or a shift alone may wrap around; their sum never does. */
struct prefix_entry {
    uint64_t sum[2];
};

static size_t block_count(const struct prefix_table *table, size_t length)
{
    return ((length - 1) >> table->block_bits) + 1;
}

static uint64_t sum_at(const struct prefix_table *table, size_t position, size_t direction)
{
    return table->entries[position].sum[direction] +
           table->shifts[position >> table->block_bits].sum[direction];
}

unsigned prefix_block_bits(size_t length)
{
    unsigned bits = 4;
    while (length >> bits >> bits > 1)
        bits++;
    return bits;
}

bool prefix_start(struct prefix_table *table, size_t length, struct error *error)
{
    table->length = 0;
    table->block_bits = prefix_block_bits(length);
    const size_t blocks = block_count(table, length);
    if (length + blocks > table->capacity) {
        memory_free(table->entries);
        table->entries = memory_allocate(length + blocks, sizeof *table->entries, error);
        table->capacity = table->entries ? length + blocks : 0;
        if (!table->entries)
            return false;
    }
    table->shifts = memset(table->entries + length, 0, blocks * sizeof *table->shifts);
    table->entries[0] = (struct prefix_entry){{0, 0}};
    table->length = 1;
    return true;
}

size_t prefix_append(struct prefix_table *table, const struct prefix_pair *steps, size_t count)
{
    struct prefix_entry *last = &table->entries[table->length - 1];
    uint64_t right = last->sum[RIGHT];
    uint64_t left = last->sum[LEFT];
    size_t taken = 0;
    for (; taken < count; taken++) {
        right += (uint64_t)steps[taken].right;
        left += (uint64_t)steps[taken].left;
        if ((right | left) > INT64_MAX)
            break;
        last[taken + 1] = (struct prefix_entry){{right, left}};
    }
    table->length += taken;
    return taken;
}

struct prefix_pair prefix_sums(const struct prefix_table *table, size_t position)
{
    return (struct prefix_pair){(int64_t)sum_at(table, position, RIGHT),
                                (int64_t)sum_at(table, position, LEFT)};
}

/* right[to] - right[from] going right, and left[from] - left[to] going left: in both cases the
 * sum at the far end less the sum at the near end. */
int64_t prefix_cost(const struct prefix_table *table, size_t from, size_t to)
{
    const size_t direction = from > to ? LEFT : RIGHT;
    const size_t near = size_min(from, to);
    const size_t far = from + to - near;
    return (int64_t)(sum_at(table, far, direction) - sum_at(table, near, direction));
}

void prefix_costs(const struct prefix_table *table, const struct query *queries, size_t count,
                  int64_t *costs)
{
    enum { AHEAD = 32 };
    for (size_t i = 0; i < count; i++) {
        if (i + AHEAD < count) {
            __builtin_prefetch(&table->entries[queries[i + AHEAD].from]);
            __builtin_prefetch(&table->entries[queries[i + AHEAD].to]);
        }
        costs[i] = prefix_cost(table, queries[i].from, queries[i].to);
    }
}

/* Costs only grow on the way from `from` to `end`, so a binary search finds the last within reach.
 */
static size_t farthest(const struct prefix_table *table, size_t from, size_t end, int64_t budget)
{
    const struct query way = query_between(from, end);
    size_t low = 0; /* steps that are known to be within the budget */
    size_t high = query_steps(way);
    while (low < high) {
        const size_t middle = high - (high - low) / 2;
        if (prefix_cost(table, from, query_position(way, middle)) <= budget)
            low = middle;
        else
            high = middle - 1;
    }
    return query_position(way, low);
}

struct query prefix_reach(const struct prefix_table *table, size_t from, int64_t budget)
{
    return query_between(farthest(table, from, 0, budget),
                         farthest(table, from, table->length - 1, budget));
}

/* An edit spends most of its time here. At -O2 the compiler neither unrolls by itself, nor adds
 * both sums at once in a loop that has been unrolled for it. */
static void add_to_each(struct prefix_entry *entries, size_t begin, size_t end,
                        struct prefix_entry change)
{
    typedef uint64_t both __attribute__((vector_size(16), aligned(1), may_alias));
    const both added = {change.sum[RIGHT], change.sum[LEFT]};
    both *sums = (both *)entries;
    for (; begin + 4 <= end; begin += 4) {
        sums[begin] += added;
        sums[begin + 1] += added;
        sums[begin + 2] += added;
        sums[begin + 3] += added;
    }
    for (; begin < end; begin++)
        sums[begin] += added;
}

/* Moves the sums of every position from `position` on. Its block's entries are seldom in the cache,
 * so only the shorter side of them is touched: the near one moves back as its block's shift moves.
 */
static void move_from(struct prefix_table *table, size_t position, struct prefix_entry change)
{
    const size_t block = position >> table->block_bits;
    const size_t begin = block << table->block_bits;
    const size_t end = size_min((block + 1) << table->block_bits, table->length);
    const struct prefix_entry back = {{0 - change.sum[RIGHT], 0 - change.sum[LEFT]}};
    const bool is_near = position - begin < end - position;
    add_to_each(table->entries, is_near ? begin : position, is_near ? position : end,
                is_near ? back : change);
    add_to_each(table->shifts, block + !is_near, block_count(table, table->length), change);
}

bool prefix_update(struct prefix_table *table, size_t first, const struct prefix_pair *steps,
                   size_t count)
{
    const size_t last = first + count;
    struct prefix_entry change;
    for (size_t direction = RIGHT; direction <= LEFT; direction++) {
        const uint64_t old_total = sum_at(table, table->length - 1, direction);
        uint64_t total =
            old_total - sum_at(table, last, direction) + sum_at(table, first, direction);
        for (size_t i = 0; i < count; i++) {
            total += (uint64_t)(direction == RIGHT ? steps[i].right : steps[i].left);
            if (total > INT64_MAX)
                return false;
        }
        change.sum[direction] = total - old_total;
    }

    move_from(table, last, change);

    /* The positions between the new steps are summed afresh. */
    for (size_t position = first + 1; position < last; position++) {
        const struct prefix_pair before = prefix_sums(table, position - 1);
        const struct prefix_pair step = steps[position - 1 - first];
        const struct prefix_entry shift = table->shifts[position >> table->block_bits];
        table->entries[position] =
            (struct prefix_entry){{(uint64_t)(before.right + step.right) - shift.sum[RIGHT],
                                   (uint64_t)(before.left + step.left) - shift.sum[LEFT]}};
    }
    return true;
}

void prefix_free(struct prefix_table *table)
{
    memory_free(table->entries);
    *table = (struct prefix_table){0};
}
