#include <stdio.h>

#include "base/text.h"
#include "lessons/practice.h"
#include "lessons/question_slips.h"
#include "models/mistakes.h"
#include "unit.h"

static int64_t search_answer(const struct practice *practice, size_t index)
{
    struct exercise exercise = practice->exercises[index];
    struct track track = practice_track(practice, index);
    int64_t costs[LONGEST_EXERCISE];
    struct error error;
    if (exercise.kind == QUESTION_EDIT)
        exercise.values[exercise.position] = exercise.value;
    track.values = exercise.values;
    CU_ASSERT(track_fits(&track, &error));
    CU_ASSERT(search_from(&track, exercise.route.from, costs, &error));
    return costs[exercise.route.to];
}

static void check_set(const struct practice *practice)
{
    size_t directions[2] = {0};
    for (size_t i = 0; i < practice->count; i++) {
        const struct exercise *exercise = &practice->exercises[i];
        const struct question *question = &exercise->question;
        CU_ASSERT_EQUAL(question->answer, search_answer(practice, i));
        CU_ASSERT_PTR_NULL(question_reason(question, question->answer));
        CU_ASSERT(i == 0 || exercise[-1].kind <= exercise->kind);
        for (const struct exercise *other = practice->exercises; other < exercise; other++)
            CU_ASSERT(memcmp(other->values, exercise->values, sizeof other->values) != 0);
        directions[exercise->route.from < exercise->route.to] += exercise->kind == QUESTION_QUERY;
    }
    CU_ASSERT(practice->count < 2 || (directions[0] > 0 && directions[1] > 0));
}

/* The model's usual mistakes in walking a route, and the way back, give different numbers. */
static void check_mistakes(const struct practice *practice, size_t index)
{
    static const char *const not_told_apart[] = {"overflow", "not-carried", "farthest", NULL};
    const struct query route = practice->exercises[index].route;
    struct track track = practice_track(practice, index);
    struct prefix_table table = {0};
    struct error error;
    CU_ASSERT_FATAL(track_sum(&track, &table, &error));
    int64_t numbers[16] = {prefix_cost(&table, route.from, route.to),
                           prefix_cost(&table, route.to, route.from)};
    size_t count = 2;
    for (const struct mistake *mistake = track.model->mistakes; mistake->cause; mistake++)
        if (text_find(not_told_apart, mistake->cause) < 0)
            numbers[count++] = mistake->answer(&track, route, 0);
    for (size_t i = 0; i < count * count; i++)
        CU_ASSERT_EQUAL(numbers[i / count] == numbers[i % count], i / count == i % count);
    prefix_free(&table);
}

static void every_answer_agrees_with_the_search(void)
{
    for (size_t round = 0; round < 60; round++) {
        const struct model *model = models[round % MODEL_COUNT];
        struct error error;
        const size_t count = round < MODEL_COUNT ? PRACTICE_LIMIT : round / 4 + 1;
        struct practice practice = {.count = count};
        snprintf(practice.seed, sizeof practice.seed, "pupil %zu", round);
        CU_ASSERT_FATAL(
            practice_make(&practice, &(struct track){model, .first = model->first}, &error));
        CU_ASSERT_EQUAL(practice.count, count);
        check_set(&practice);
        for (size_t i = 0; i < count; i++)
            if (practice.exercises[i].kind == QUESTION_QUERY ||
                practice.exercises[i].kind == QUESTION_CELL)
                check_mistakes(&practice, i);
        practice_free(&practice);
    }
}

static void check_reasons(const struct question *question, const struct track *track,
                          const struct mistake *mistakes)
{
    for (const struct mistake *mistake = mistakes; mistake->cause; mistake++) {
        const int64_t number = mistake->answer(track, question->route, 0);
        CU_ASSERT_EQUAL(question_reason(question, number) == NULL, number == question->answer);
    }
}

static void every_mistake_in_the_tables_has_a_reason(void)
{
    enum { LENGTH = 14 };
    struct random random = {7};
    for (size_t round = 0; round < 200; round++) {
        const struct model *model = models[round % MODEL_COUNT];
        int64_t values[LENGTH];
        struct track track = {model, values, LENGTH, .first = model->first};
        struct prefix_table table = {0};
        struct question question;
        struct error error;
        CU_ASSERT_FATAL(model->generate(SHAPE_RANDOM, values, LENGTH, 200, &random, &error));
        CU_ASSERT_FATAL(track_sum(&track, &table, &error));
        const struct query route =
            query_between(random_below(&random, LENGTH), random_below(&random, LENGTH));
        if (query_steps(route) > 1) {
            question_on_route(&question, QUESTION_QUERY, &track, route);
            check_reasons(&question, &track, common_mistakes);
            check_reasons(&question, &track, model->mistakes);
        }
        prefix_free(&table);
    }
}

CU_TestInfo practice_tests[] = {TEST(every_mistake_in_the_tables_has_a_reason),
                                TEST(every_answer_agrees_with_the_search), CU_TEST_INFO_NULL};
