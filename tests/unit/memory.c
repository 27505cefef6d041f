#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/interrupt.h"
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
    "load\nYear,2024\n\n| a | height |\n| x | 4 |\n| y | 9 |\nend",
    "load {\"heights\": [7, 2], \"queries\": [[1, 2]]}",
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
    "verify cost(s,t) <= sum[n]",
    "verify cost(s,t) < sum[1] over=all",
    "query all 2 4",
    "query sum 2 4",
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
             "insert 2 99\nset 3 5\nundo",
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

/* Types the lines at a prompt, where Ctrl-C ends no more than one command. Returns whether the
 * flag was raised, at its `nth` check after they had been read. */
static bool type_with_ctrl_c(struct sitting *sitting, const char *lines, size_t nth)
{
    struct error error;
    struct source *source = source_open_text("typed", lines, strlen(lines), &error);
    while (source_fill(source))
        continue;
    buffer_truncate(&sitting->output, 0);
    interrupt_request_at(nth);
    interpreter_run(&sitting->interpreter, (struct input){INPUT_PROMPT, source, .script = ""});
    const bool was_raised = interrupt_request_at(0) == 0;
    interrupt_dismiss();
    sink_flush(sink_standard_output());
    source_close(source);
    return was_raised;
}

/* Either it says "interrupted" and has left no trace, or it stands and `history` has it. */
static size_t interrupt_each_check_of(const char *command, size_t seed)
{
    struct buffer before = {0};
    struct buffer after = {0};
    size_t interruptions = 0;
    probe_after("", seed, &before);
    probe_after(command, seed, &after);
    for (size_t nth = 1, was_raised = true; was_raised; nth++) {
        struct sitting sitting;
        start(&sitting, seed);
        const struct buffer *history = &sitting.interpreter.session.journal.text;
        const size_t recorded = history->length;
        was_raised = type_with_ctrl_c(&sitting, command, nth);
        const char *output = buffer_text(&sitting.output);
        const bool is_interrupted = strstr(output, "interrupted") != NULL;
        const bool stands = !is_interrupted && !strstr(output, "error:");
        interruptions += is_interrupted;
        if (stands != (history->length > recorded) ||
            !unit_compare(sitting_run(&sitting, probe), buffer_text(stands ? &after : &before),
                          true)) {
            printf(" command: %s, with Ctrl-C at check %zu\n", command, nth);
            CU_FAIL("what was said, the history and the workspace disagree");
        }
        sitting_end(&sitting);
    }
    buffer_free(&before);
    buffer_free(&after);
    return interruptions;
}

static void ctrl_c_comes_wholly_before_or_after_a_command(void)
{
    size_t interruptions = 0;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        char redirected[200];
        /* A demo is never recorded, and a program's run has no fixed number of checks. */
        if (strncmp(commands[i], "demo", 4) == 0 || strncmp(commands[i], "stress", 6) == 0)
            continue;
        interruptions += interrupt_each_check_of(commands[i], i);
        snprintf(redirected, sizeof redirected, "%s > /dev/null", commands[i]);
        if (!strpbrk(commands[i], "\n>"))
            interruptions += interrupt_each_check_of(redirected, i);
    }
    CU_ASSERT(interruptions > COUNT_OF(commands));
}

/* Removes a folder of plain files, and returns how many it held. */
static size_t remove_folder(const char *path)
{
    DIR *folder = opendir(path);
    size_t count = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        count += unlinkat(dirfd(folder), entry->d_name, 0) == 0;
    CU_ASSERT(folder && closedir(folder) == 0 && rmdir(path) == 0);
    return count;
}

static void interrupt_each_check_of_writing(const char *command, bool is_redirected, size_t files)
{
    for (size_t nth = 1, was_raised = true; was_raised; nth++) {
        char folder[] = "unit-XXXXXX";
        char line[100];
        struct sitting sitting;
        CU_ASSERT_PTR_NOT_NULL_FATAL(mkdtemp(folder));
        snprintf(line, sizeof line, "%s %s/a %s %s/log", command, folder, is_redirected ? ">" : "#",
                 folder);
        start(&sitting, 1);
        sitting_run(&sitting, "load 5 3 4\nqueries add 1 3");
        was_raised = type_with_ctrl_c(&sitting, line, nth);
        const bool is_interrupted = strstr(buffer_text(&sitting.output), "interrupted") != NULL;
        CU_ASSERT_EQUAL(remove_folder(folder), is_interrupted ? 0 : files + is_redirected);
        sitting_end(&sitting);
    }
}

static void ctrl_c_leaves_all_files_or_none(void)
{
    interrupt_each_check_of_writing("save", false, 1);
    interrupt_each_check_of_writing("save", true, 1);
    interrupt_each_check_of_writing("export", false, 2);
    interrupt_each_check_of_writing("export", true, 2);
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
                              TEST(ctrl_c_comes_wholly_before_or_after_a_command),
                              TEST(ctrl_c_leaves_all_files_or_none),
                              TEST(blocks_keep_their_contents_as_they_grow), CU_TEST_INFO_NULL};
