/* `route` and `reach` against the search, and `print` against what the other commands show. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "models/model.h"
#include "syntax/expression.h"
#include "unit.h"
#include "views/plot/picture.h"

enum { LONGEST = 25, ROUNDS = 400 };

/* Generates an array whose indexes are its positions, and searches from `from`. */
static struct track start_round(struct sitting *sitting, size_t round, size_t from, int64_t *costs)
{
    const struct workspace *workspace = &sitting->interpreter.session.workspace;
    struct error error;
    char script[128];
    snprintf(script, sizeof script, "base 0\nformat json\nmodel %s\ngenerate random %zu seed=%zu",
             model_names[round % MODEL_COUNT], 1 + round % LONGEST, round);
    sitting_run(sitting, script);
    const struct track track = workspace_track(workspace, workspace_current(workspace)->array);
    CU_ASSERT(search_from(&track, from, costs, &error));
    return track;
}

/* The next field of that name, which *text is moved past; -1 if there is none. */
static int64_t take_field(const char **text, const char *name)
{
    char key[32];
    snprintf(key, sizeof key, "\"%s\":", name);
    const char *found = strstr(*text, key);
    if (!found)
        return -1;
    *text = found + strlen(key);
    return strtoll(*text, NULL, 10);
}

/* The moves of one leg are legal, priced by the statement's rule, and lead straight to its end. */
static void check_leg(const char **text, const struct track *track, struct query leg,
                      int64_t *total)
{
    for (size_t here = leg.from; here != leg.to;) {
        const bool may_jump = track->model->move_cost(track, here, leg.to) >= 0;
        const size_t next = may_jump ? leg.to : query_position(query_between(here, leg.to), 1);
        const int64_t cost = track->model->move_cost(track, here, next);
        *total += cost;
        CU_ASSERT_EQUAL(take_field(text, "from"), (int64_t)here);
        CU_ASSERT_EQUAL(take_field(text, "to"), (int64_t)next);
        CU_ASSERT_EQUAL(take_field(text, "cost"), cost);
        CU_ASSERT_EQUAL(take_field(text, "total"), *total);
        here = next;
    }
}

static void no_route_beats_the_search(void)
{
    struct random random = {13};
    struct sitting sitting;
    sitting_start(&sitting);
    for (size_t round = 0; round < ROUNDS; round++) {
        const size_t count = 2 + round % 7;
        size_t stops[8];
        int64_t costs[LONGEST];
        int64_t total = 0;
        char line[64] = "route";
        for (size_t i = 0; i < count; i++) {
            stops[i] = random_below(&random, 1 + round % LONGEST);
            text_append(line, sizeof line, " %zu", stops[i]);
        }
        const struct track track = start_round(&sitting, round, stops[0], costs);
        const char *text = sitting_run(&sitting, line);
        for (size_t i = 1; i < count; i++)
            check_leg(&text, &track, query_between(stops[i - 1], stops[i]), &total);
        CU_ASSERT_PTR_NULL(strstr(text, "\"from\""));
        CU_ASSERT_EQUAL(take_field(&text, "cost"), total);
        CU_ASSERT_EQUAL(take_field(&text, "best"), costs[stops[count - 1]]);
        CU_ASSERT(total >= costs[stops[count - 1]]);
    }
    sitting_end(&sitting);
}

static void reach_holds_just_what_the_search_can_afford(void)
{
    struct random random = {14};
    struct sitting sitting;
    sitting_start(&sitting);
    for (size_t round = 0; round < ROUNDS; round++) {
        const size_t from = random_below(&random, 1 + round % LONGEST);
        int64_t costs[LONGEST];
        char line[64];
        const struct track track = start_round(&sitting, round, from, costs);
        const int64_t budget =
            llabs(costs[random_below(&random, track.length)] + random_between(&random, -1, 1));
        snprintf(line, sizeof line, "reach %zu %" PRId64, from, budget);
        const char *text = sitting_run(&sitting, line);
        const int64_t leftmost = take_field(&text, "leftmost");
        const int64_t rightmost = take_field(&text, "rightmost");
        for (size_t to = 0; to < track.length; to++)
            CU_ASSERT_EQUAL(costs[to] <= budget,
                            leftmost <= (int64_t)to && (int64_t)to <= rightmost);
    }
    sitting_end(&sitting);
}

static void a_printed_formula_can_be_typed_back(void)
{
    struct random random = {15};
    struct sitting sitting;
    sitting_start(&sitting);
    for (size_t round = 0; round < ROUNDS; round++) {
        const size_t from = random_below(&random, 1 + round % LONGEST);
        const size_t to = random_below(&random, 1 + round % LONGEST);
        int64_t costs[LONGEST];
        char line[200];
        start_round(&sitting, round, from, costs);
        snprintf(line, sizeof line, "format text\npath %zu %zu", from, to);
        const char *summary = strstr(sitting_run(&sitting, line), " = ");
        CU_ASSERT_EQUAL(summary != NULL, from != to);
        if (!summary)
            continue;
        snprintf(line, sizeof line, "print %.*s", (int)strcspn(summary + 3, "("), summary + 3);
        CU_ASSERT_EQUAL(strtoll(sitting_run(&sitting, line), NULL, 10), costs[to]);
        CU_ASSERT_EQUAL(sitting.interpreter.status, STATUS_OK);
    }
    sitting_end(&sitting);
}

static void expressions_are_read(void)
{
    static const char *const cases[][2] = {
        {"7 - 2 - 1", "4"},
        {"7 - (2 - 1)", "6"},
        {"- -+3", "3"},
        {"1E+03 \u2212 10^2+1", "901"},
        {"\u00a0Max (1, -2, min(5, 4)) + abs(-2)", "6"},
        {"-9223372036854775807 + 9223372036854775807", "0"},
        {"abs(-9223372036854775807)", "9223372036854775807"},
        {"", "1: expected a number, but the expression ends here"},
        {"1 +", "4: expected a number, but the expression ends here"},
        {"max()", "5: expected a number, found ')'"},
        {"max 1", "5: expected '(', found '1'"},
        {"a(1)", "2: expected '[', found '('"},
        {"1,000", "2: expected + or -, found ','"},
        {"2 \u00d7 3", "3: expected + or -, found '\u00d7'"},
        {"12abc", "1: expected a number, found '12abc'"},
        {"1 < 2 <= 2 != 3 > -1 >= -1", "1"},
        {"1 \u2264 2 \u2260 3 \u2265 3", "1"},
        {"1 < 2 > 2", "7: this is false: 2 is not greater than 2"},
        {"1 ! 2", "3: expected + or -, found '!'"},
        {"1 < 2 if 2 < 3", "7: expected + or -, found 'if'"},
        {"1 == 1", "4: expected a number, found '='"},
        {"1 = 1 = 2", "7: the two sides differ: 1 on the left, 2 on the right"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct error error;
        char result[600];
        int64_t value = 0;
        if (expression_evaluate(cases[i][0], NULL, &value, &error))
            snprintf(result, sizeof result, "%" PRId64, value);
        else
            snprintf(result, sizeof result, "%zu: %s", error.column, error.message);
        ASSERT_TEXT(result, cases[i][1]);
    }
}

static void brackets_nest_up_to_the_limit(void)
{
    for (size_t depth = FORMULA_DEPTH_LIMIT; depth <= FORMULA_DEPTH_LIMIT + 1; depth++) {
        char text[2 * FORMULA_DEPTH_LIMIT + 4] = "";
        struct error error;
        int64_t value = 0;
        memset(text, '(', depth);
        text[depth] = '5';
        memset(text + depth + 1, ')', depth);
        if (expression_evaluate(text, NULL, &value, &error))
            CU_ASSERT(depth == FORMULA_DEPTH_LIMIT && value == 5)
        else
            CU_ASSERT(depth > FORMULA_DEPTH_LIMIT && strstr(error.message, "limit is 64"))
    }
}

/* Texts on either side of FORMULA_SHORT, with as many operations as their bytes allow. */
static void a_dense_formula_has_room(void)
{
    for (size_t terms = FORMULA_SHORT / 2 - 1; terms <= FORMULA_SHORT / 2 + 1; terms++) {
        char text[FORMULA_SHORT + 8] = "";
        struct error error;
        int64_t value = 0;
        for (size_t i = 0; i < terms; i++)
            text_append(text, sizeof text, "-1");
        CU_ASSERT(expression_evaluate(text, NULL, &value, &error) && value == -(int64_t)terms);
    }
}

static void a_reply_cannot_leave_the_work_to_the_program(void)
{
    static const char *const replies[] = {"cost(1,2)", "n", "1 < 2", "a[i]"};
    for (size_t i = 0; i < COUNT_OF(replies); i++) {
        struct formula formula;
        struct error error;
        CU_ASSERT_FALSE(formula_parse(&formula, replies[i], GRAMMAR_REPLY, &error));
        formula_free(&formula);
    }
}

static void a_bare_picture_gives_no_cost_away(void)
{
    static const char *const pictures[MODEL_COUNT] = {
        "       5 |            ###\n"
        "       4 |       ###  ###\n"
        "       3 |       ###  ###\n"
        "       2 |  ###  ###  ###\n"
        "         +----------------\n"
        "  column      1    2    3\n"
        "  height      2    4    5\n",
        "  capacity  2       4   5\n"
        "            o.......o...o\n"
        "  server    1       2   3\n"
        "  gaps are to scale\n",
    };
    static struct sink sink;
    for (size_t i = 0; i < MODEL_COUNT; i++) {
        const struct track track = {models[i], (const int64_t[]){2, 4, 5}, 3, .first = 1};
        struct buffer text = {0};
        sink_start_memory(&sink, &text);
        sink.has_unicode = false;
        picture_bare(&sink, &track);
        sink_flush(&sink);
        ASSERT_TEXT(buffer_text(&text), pictures[i]);
        buffer_free(&text);
    }
}

CU_TestInfo exploring_tests[] = {TEST(no_route_beats_the_search),
                                 TEST(reach_holds_just_what_the_search_can_afford),
                                 TEST(a_printed_formula_can_be_typed_back),
                                 TEST(expressions_are_read),
                                 TEST(brackets_nest_up_to_the_limit),
                                 TEST(a_dense_formula_has_room),
                                 TEST(a_reply_cannot_leave_the_work_to_the_program),
                                 TEST(a_bare_picture_gives_no_cost_away),
                                 CU_TEST_INFO_NULL};
