#include <stdio.h>

#include "lessons/practice.h"
#include "models/model.h"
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

/* Each of the model's own mistakes in walking a route, and the way back, gives a number of its own.
 */
static void check_mistakes(const struct practice *practice, size_t index)
{
    const struct query route = practice->exercises[index].route;
    struct track track = practice_track(practice, index);
    struct prefix_table table = {0};
    struct error error;
    CU_ASSERT_FATAL(track_sum(&track, &table, &error));
    int64_t numbers[16] = {prefix_cost(&table, route.from, route.to),
                           prefix_cost(&table, route.to, route.from)};
    size_t count = 2;
    for (const struct mistake *mistake = track.model->mistakes; mistake->cause; mistake++)
        if (strcmp(mistake->cause, "overflow") != 0 && strcmp(mistake->cause, "not-carried") != 0)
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

CU_TestInfo practice_tests[] = {TEST(every_answer_agrees_with_the_search), CU_TEST_INFO_NULL};
