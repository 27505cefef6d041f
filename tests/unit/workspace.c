#include <stdio.h>
#include <stdlib.h>

#include "session/save.h"
#include "unit.h"

static void run_formatted(struct sitting *sitting, const char *format, size_t one, size_t other)
{
    char line[128];
    snprintf(line, sizeof line, format, one, other);
    sitting_run(sitting, line);
}

static void steps_add_up_to_the_query(void)
{
    struct random random = {9};
    struct sitting sitting;
    sitting_start(&sitting);
    sitting_run(&sitting, "base 0");
    for (size_t round = 0; round < 300; round++) {
        const size_t length = 1 + round % 30;
        const size_t from = random_below(&random, length);
        const size_t to = random_below(&random, length);
        sitting_run(&sitting, round % 2 == 0 ? "model minecraft" : "model server");
        run_formatted(&sitting, "generate random %zu seed=%zu max=1e15", length, round);
        run_formatted(&sitting, "format text\nquery %zu %zu", from, to);
        const int64_t answer = strtoll(buffer_text(&sitting.output), NULL, 10);

        int64_t total = 0;
        size_t steps = 0;
        const char *text = strstr(sitting_run(&sitting, "format json\npath"), "\"steps\"");
        for (; text && (text = strstr(text, "\"cost\":")); text++, steps++) {
            total += strtoll(text + strlen("\"cost\":"), NULL, 10);
            CU_ASSERT_EQUAL(strtoll(strstr(text, "\"total\":") + strlen("\"total\":"), NULL, 10),
                            total);
        }
        CU_ASSERT_EQUAL(total, answer);
        CU_ASSERT_EQUAL(steps, query_steps(query_between(from, to)));
    }
    sitting_end(&sitting);
}

static void undo_keeps_the_last_hundred_changes(void)
{
    struct sitting sitting;
    sitting_start(&sitting);
    sitting_run(&sitting, "load 0");
    for (size_t i = 1; i <= 150; i++)
        run_formatted(&sitting, i % 3 == 0 ? "load %zu # %zu" : "set 1 %zu # %zu", i, i);
    for (size_t i = 0; i < UNDO_LIMIT; i++)
        ASSERT_TEXT(sitting_run(&sitting, "undo"), "");
    ASSERT_CONTAINS(sitting_run(&sitting, "undo"),
                    "nothing to undo within the limit: the last 100");
    ASSERT_TEXT(sitting_run(&sitting, "show"), "50\n");
    sitting_end(&sitting);
}

static void run_random_commands(struct sitting *sitting, struct random *random)
{
    static const char *const commands[] = {
        "generate random 6 queries=3 name=a",
        "generate sawtooth 4 name=\"b \\\" #c\"",
        "load 5 -1e18 5 first=0 name=all=yes",
        "load 1 2 3 first=1",
        "load 7 name=-x",
        "load\n1\n3\n1 2 4\n1\n3 1\nend",
        "load 1e18 -1e18 1e18 -1e18 1e18 -1e18 1e18 -1e18 1e18 -1e18",
        "use a",
        "use main",
        "set 1 9",
        "insert 1 4",
        "remove 1",
        "queries add 1 1",
        "queries clear",
        "sort",
        "undo",
        "undo",
        "redo",
        "model server",
        "model minecraft",
        "base 0",
        "base 1",
        "base auto",
        "ties left",
        "ties refuse",
        "format csv",
        "format text"};
    for (size_t i = 0; i < 15; i++)
        sitting_run(sitting, commands[random_below(random, COUNT_OF(commands))]);
}

static bool are_alike(const struct slot *one, const struct slot *other)
{
    const struct problem_case *data = &one->array->data;
    const struct problem_case *copy = &other->array->data;
    return strcmp(one->name, other->name) == 0 && one->array->first == other->array->first &&
           data->values.count == copy->values.count && data->queries.count == copy->queries.count &&
           memcmp(data->values.items, copy->values.items, data->values.count * sizeof(int64_t)) ==
               0 &&
           (data->queries.count == 0 || memcmp(data->queries.items, copy->queries.items,
                                               data->queries.count * sizeof(struct query)) == 0);
}

static void saving_round_trips(void)
{
    for (size_t round = 0; round < 300; round++) {
        static struct sink sink;
        struct random random = {round};
        struct sitting sittings[2];
        struct buffer saved = {0};
        struct error error;
        sitting_start(&sittings[0]);
        sitting_start(&sittings[1]);
        const struct workspace *old = &sittings[0].interpreter.session.workspace;
        const struct workspace *new = &sittings[1].interpreter.session.workspace;
        run_random_commands(&sittings[0], &random);
        sink_start_memory(&sink, &saved);
        save_write(&sink, old);
        sink_flush(&sink);
        CU_ASSERT(sink_check(&sink, &error));
        sitting_run(&sittings[1], round % 2 == 0 ? "" : "model server\nbase 0\nties both");
        sitting_run(&sittings[1], buffer_text(&saved));

        CU_ASSERT_EQUAL(sittings[1].interpreter.status, STATUS_OK);
        CU_ASSERT(old->settings.model == new->settings.model &&
                  old->settings.base == new->settings.base &&
                  old->settings.ties == new->settings.ties &&
                  old->settings.format == new->settings.format);
        CU_ASSERT(old->slot_count == new->slot_count && old->current == new->current);
        for (size_t i = 0; i < size_min(old->slot_count, new->slot_count); i++)
            CU_ASSERT(are_alike(&old->slots[i], &new->slots[i]));
        buffer_free(&saved);
        sitting_end(&sittings[0]);
        sitting_end(&sittings[1]);
    }
}

CU_TestInfo workspace_tests[] = {TEST(steps_add_up_to_the_query),
                                 TEST(undo_keeps_the_last_hundred_changes),
                                 TEST(saving_round_trips), CU_TEST_INFO_NULL};
