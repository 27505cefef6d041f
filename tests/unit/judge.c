#include <string.h>

#include "judge/diagnosis.h"
#include "judge/plan.h"
#include "judge/shrink.h"
#include "models/mistakes.h"
#include "unit.h"

static void every_planned_test_is_allowed(void)
{
    for (size_t i = 0; layout_statement_names[i]; i++) {
        const struct plan plan = {layouts[i], .seed = 7 + i, .rounds = 1000};
        for (size_t index = 0; index < plan_count(&plan); index++) {
            struct problem problem = {0};
            struct error error;
            char name[PLAN_NAME_SIZE];
            CU_ASSERT(plan_make(&plan, index, &problem, name, &error) &&
                      layout_allows(plan.layout, &problem, &error));
            problem_free(&problem);
        }
    }
}

/* Fails on any route of three steps or more, and insists that every candidate is allowed. */
static bool test_long_route(struct shrinker *shrinker, const struct problem *candidate, bool *fails,
                            struct error *error)
{
    CU_ASSERT(layout_allows(shrinker->layout, candidate, error));
    for (size_t i = 0; i < candidate->count; i++)
        for (size_t j = 0; j < candidate->cases[i].queries.count; j++)
            *fails = *fails || query_steps(candidate->cases[i].queries.items[j]) >= 3;
    return true;
}

static void shrinking_finds_the_least_that_fails(void)
{
    for (size_t round = 0; round < 40; round++) {
        const struct plan plan = {layouts[round % 3], .seed = round};
        struct problem problem = {0};
        struct shrinker shrinker = {plan.layout, &problem, test_long_route, .runs_left = 600};
        struct error error;
        CU_ASSERT(plan_make_probe(&plan, round, &problem, &error) && shrink(&shrinker, &error));
        CU_ASSERT(problem_values(&problem) == 4 && problem_queries(&problem) == 1);
        for (size_t i = 0; i < problem.cases[0].values.count; i++)
            CU_ASSERT(problem.cases[0].values.items[i] <= 10);
        problem_free(&problem);
    }
}

static void a_cause_needs_evidence_that_singles_it_out(void)
{
    static const int64_t heights[] = {1, 5, 2, 9};
    struct track track = {&minecraft_model, heights, .length = COUNT_OF(heights)};
    struct prefix_table table = {0};
    struct diagnosis diagnosis;
    struct error error;
    CU_ASSERT_FATAL(track_sum(&track, &table, &error));
    diagnosis_start(&diagnosis, track.model);

    struct diagnosis guess = diagnosis;
    diagnosis_observe(&guess, &track, query_between(0, 3), 3, 0);
    CU_ASSERT_PTR_NULL(diagnosis_cause(&guess));

    diagnosis_observe(&diagnosis, &track, query_between(0, 1), 0,
                      4); /* the way back, or the climb */
    CU_ASSERT_PTR_NULL(diagnosis_cause(&diagnosis));
    diagnosis_observe(&diagnosis, &track, query_between(0, 3), 3, 14);
    const struct mistake *cause = diagnosis_cause(&diagnosis);
    ASSERT_TEXT(cause ? cause->cause : "none", "absolute");
    diagnosis_observe(&diagnosis, &track, query_between(3, 0), 11,
                      11); /* right, and so against it */
    CU_ASSERT_PTR_NULL(diagnosis_cause(&diagnosis));
    prefix_free(&table);
}

static void every_mistake_has_room_and_words(void)
{
    for (size_t i = 0; models[i]; i++) {
        struct diagnosis diagnosis;
        diagnosis_start(&diagnosis, models[i]);
        CU_ASSERT(diagnosis.count < DIAGNOSIS_SUSPECTS);
        for (size_t j = 0; j < diagnosis.count; j++) {
            const struct suspect *suspect = &diagnosis.suspects[j];
            const struct wording *wording = mistake_wording(suspect->mistake, suspect->variant);
            CU_ASSERT(strlen("Wrong answer: your program .") + strlen(wording->answers) <= 80);
            CU_ASSERT(wording->slips[0] >= 'A' && wording->slips[0] <= 'Z');
        }
    }
}

CU_TestInfo judge_tests[] = {TEST(every_planned_test_is_allowed),
                             TEST(shrinking_finds_the_least_that_fails),
                             TEST(every_mistake_has_room_and_words),
                             TEST(a_cause_needs_evidence_that_singles_it_out), CU_TEST_INFO_NULL};
