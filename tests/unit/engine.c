#include "engine/prefix.h"
#include "unit.h"

enum { LONGEST = 90 };

static int64_t walk(const struct prefix_pair *steps, size_t from, size_t to)
{
    int64_t total = 0;
    for (; from < to; from++)
        total += steps[from].right;
    for (; from > to; from--)
        total += steps[from - 1].left;
    return total;
}

static void draw_steps(struct random *random, struct prefix_pair *steps, size_t count)
{
    const int64_t most = INT64_MAX / LONGEST;
    for (size_t i = 0; i < count; i++)
        steps[i] =
            (struct prefix_pair){random_between(random, 0, most), random_between(random, 0, 9)};
}

static void build(struct prefix_table *table, const struct prefix_pair *steps, size_t length)
{
    struct error error;
    CU_ASSERT_FATAL(prefix_start(table, length, &error));
    CU_ASSERT_EQUAL(prefix_append(table, steps, length - 1), length - 1);
}

static bool agrees_with_walking(const struct prefix_table *table, const struct prefix_pair *steps)
{
    for (size_t from = 0; from < table->length; from++) {
        struct query queries[LONGEST];
        int64_t costs[LONGEST];
        for (size_t to = 0; to < table->length; to++)
            queries[to] = query_between(from, to);
        prefix_costs(table, queries, table->length, costs);
        for (size_t to = 0; to < table->length; to++)
            if (costs[to] != walk(steps, from, to) || costs[to] != prefix_cost(table, from, to))
                return false;
    }
    return true;
}

static void every_pair_at_every_size(void)
{
    struct random random = {1};
    struct prefix_pair steps[LONGEST] = {0};
    struct prefix_table table = {0};
    for (size_t length = 1; length <= LONGEST; length++) {
        draw_steps(&random, steps, length - 1);
        build(&table, steps, length);
        CU_ASSERT(agrees_with_walking(&table, steps));
    }
    prefix_free(&table);
}

static void updates_match_walking(void)
{
    struct random random = {2};
    struct prefix_pair steps[LONGEST] = {0};
    struct prefix_table table = {0};
    for (size_t length = 1; length <= LONGEST; length += 4) {
        draw_steps(&random, steps, length - 1);
        build(&table, steps, length);
        for (size_t round = 0; round < 30; round++) {
            const size_t first = random_below(&random, length);
            const size_t count = random_below(&random, size_min(length - first, 20));
            draw_steps(&random, steps + first, count);
            CU_ASSERT(prefix_update(&table, first, steps + first, count));
            CU_ASSERT(agrees_with_walking(&table, steps));
        }
    }
    prefix_free(&table);
}

static void sums_are_exact_or_refused(void)
{
    const struct prefix_pair steps[] = {{INT64_MAX - 1, 0}, {1, INT64_MAX}, {0, 1}};
    struct prefix_table table = {0};
    struct error error;
    CU_ASSERT_FATAL(prefix_start(&table, 4, &error));
    CU_ASSERT_EQUAL(prefix_append(&table, steps, 3), 2);
    CU_ASSERT_EQUAL(prefix_cost(&table, 0, 2), INT64_MAX);
    CU_ASSERT_EQUAL(prefix_cost(&table, 2, 0), INT64_MAX);

    CU_ASSERT_FALSE(prefix_update(&table, 1, &(struct prefix_pair){2, 0}, 1));
    CU_ASSERT_FALSE(prefix_update(&table, 0, &(struct prefix_pair){0, 1}, 1));
    CU_ASSERT(agrees_with_walking(&table, steps));
    prefix_free(&table);
}

CU_TestInfo engine_tests[] = {TEST(every_pair_at_every_size), TEST(updates_match_walking),
                              TEST(sums_are_exact_or_refused), CU_TEST_INFO_NULL};
