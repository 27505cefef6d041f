#include <stdio.h>

#include "base/memory.h"
#include "io/progress.h"
#include "unit.h"

static const char *const commands[] = {
    "load 4 5 6 name=new",
    "load\n3 2\n10 8 9\n1 2\n3 1\nend",
    "load\n5 1\n10 8 9\n6 8\n1 2\nend",
    "load case=2\n2\n2\n1 5\n1\n1 2\n3\n1 2 4\n1\n3 1\nend",
    "load\n3\n2\n7\n10\n1\n0\n1\n2\nend",
    "load capacity = [2, 7], fromServer = [0], toServer = [1]",
    "load\nname,height\nA,10\nB,\"1,200\"\nend",
    "load\n10\n8\n9\nend",
    "generate random 50 queries=40",
    "set 1 7",
    "insert 21 7",
    "remove 4",
    "print right[3]",
    "route 1 5 2",
    "sort",
    "undo",
    "redo",
    "model server",
    "ties left",
    "use other",
    "query 1 2",
    "queries add 1 2",
    "queries clear",
    "solve",
    "compare",
    "verify",
    "path > /dev/null",
    "explain",
    "plot",
    "walk",
    "build left 3",
    "ask 1 5",
    "ask right[3] - a[2]",
    "practice count=2 seed=ada key=yes",
    "a[2] = 7",
    "save /dev/null",
    "demo mistakes",
    "stress rounds=0 true",
};

/* Shows all that a command could have changed, the undo log included. */
static const char probe[] =
    "format json\narrays\nshow\nqueries\nmodel\nties\nbase\nexpect 0\npath\n"
    "next\nredo\nshow\nundo\nundo\narrays\nshow";

static void start(struct sitting *sitting, size_t seed)
{
    char script[200];
    snprintf(script, sizeof script,
             "generate random 9 seed=%zu name=other\ngenerate random 20 seed=%zu queries=16\n"
             "set 2 99\nset 3 5\nundo",
             seed, seed + 1);
    sitting_start(sitting);
    sitting_run(sitting, script);
    /* Output is gathered in memory, and that must not be what fails. */
    for (size_t i = 0; i < 2000; i++)
        buffer_append_text(&sitting->output, "room to spare...");
}

static void probe_after(const char *command, size_t seed, struct buffer *state)
{
    struct sitting sitting;
    start(&sitting, seed);
    sitting_run(&sitting, command);
    buffer_append_text(state, sitting_run(&sitting, probe));
    sitting_end(&sitting);
}

static void fail_each_allocation_of(const char *command, size_t seed)
{
    struct buffer before = {0};
    struct buffer after = {0};
    probe_after("", seed, &before);
    probe_after(command, seed, &after);
    const size_t live = memory_live_blocks();
    for (size_t nth = 1, waiting = 0; waiting == 0; nth++) {
        struct sitting sitting;
        start(&sitting, seed);
        memory_fail_at(nth);
        sitting_run(&sitting, command);
        waiting = memory_fail_at(0);
        const bool failed = sitting.interpreter.status == STATUS_FAILED;
        if (failed)
            ASSERT_CONTAINS(buffer_text(&sitting.output), "memory");
        if (!unit_compare(sitting_run(&sitting, probe), buffer_text(failed ? &before : &after),
                          true)) {
            printf(" command: %s, with allocation %zu failing\n", command, nth);
            CU_FAIL("the workspace changed");
        }
        sitting_end(&sitting);
        CU_ASSERT_EQUAL(memory_live_blocks(), live);
    }
    buffer_free(&before);
    buffer_free(&after);
}

static void a_failed_allocation_changes_and_leaks_nothing(void)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fail_each_allocation_of(commands[i], i);
}

static void blocks_keep_their_contents_as_they_grow(void)
{
    struct numbers list = {0};
    struct error error;
    bool is_intact = true;
    for (int64_t i = 0; i < 1000000; i++)
        is_intact =
            is_intact && numbers_append(&list, &(int64_t){(i * 7919) % 500000 - 250000}, 1, &error);
    is_intact =
        is_intact && numbers_sort_distinct(&list, progress_show, &error) && list.count == 500000;
    for (size_t i = 0; is_intact && i < list.count; i++)
        is_intact = list.items[i] == (int64_t)i - 250000;
    CU_ASSERT(is_intact);
    CU_ASSERT_PTR_NULL(memory_allocate(SIZE_MAX / 2, 4, &error));
    numbers_free(&list);
}

CU_TestInfo memory_tests[] = {TEST(a_failed_allocation_changes_and_leaks_nothing),
                              TEST(blocks_keep_their_contents_as_they_grow), CU_TEST_INFO_NULL};
