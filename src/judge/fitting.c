#include "judge/fitting.h"

#include "io/progress.h"
#include "judge/checker.h"
#include "judge/plan.h"
#include "judge/trial.h"

enum { MOST_NUMBERS = 512 };

/* The points for one test, which add up to FIT_PERFECT. */
enum { FOR_ENDING_WELL = 5, FOR_NEAR_COUNT = 25, FOR_EXACT_COUNT = 25, FOR_RIGHT_ANSWERS = 45 };

static const size_t tests[] = {PLAN_SAMPLE, PLAN_ONE_QUERY, PLAN_EVERY_PAIR};

struct candidate {
    const struct layout *layout;
    size_t tests_run;
    size_t points;
    bool has_stalled;
};

/* The length of the longest series that both have, with anything in between. */
static size_t count_common(const struct numbers *expected, const struct numbers *got)
{
    size_t lengths[MOST_NUMBERS + 1] = {0};
    for (size_t i = 0; i < expected->count; i++) {
        size_t diagonal = 0;
        for (size_t j = 0; j < got->count; j++) {
            const size_t above = lengths[j + 1];
            lengths[j + 1] =
                expected->items[i] == got->items[j] ? diagonal + 1 : size_max(above, lengths[j]);
            diagonal = above;
        }
    }
    return lengths[got->count];
}

static size_t award(const struct run *run, const struct numbers *expected,
                    const struct numbers *got)
{
    const size_t fewer = size_min(expected->count, got->count);
    const size_t more = size_max(size_max(expected->count, got->count), 1);
    return (run_succeeded(run) ? FOR_ENDING_WELL : 0U) + FOR_NEAR_COUNT * fewer / more +
           (fewer == more ? FOR_EXACT_COUNT : 0U) +
           FOR_RIGHT_ANSWERS * count_common(expected, got) / more;
}

static bool run_next(struct trial *trial, struct candidate *candidate, struct error *error)
{
    const struct plan plan = {.layout = candidate->layout, .seed = 1};
    struct problem problem = {0};
    struct numbers expected = {0};
    struct numbers got = {0};
    char name[PLAN_NAME_SIZE];
    enum verdict_kind kind;
    trial->layout = candidate->layout;
    progress_show("trying the samples", candidate->tests_run, COUNT_OF(tests));
    const bool ran = plan_make(&plan, tests[candidate->tests_run++], &problem, name, error) &&
                     checker_answers(plan.layout, &problem, &expected, error) &&
                     trial_try(trial, &problem, &kind, error) &&
                     trial_numbers(trial, MOST_NUMBERS, &got, error);
    if (ran) {
        candidate->points += award(&trial->runner.run, &expected, &got);
        candidate->has_stalled |= kind == VERDICT_TIMEOUT;
    }
    problem_free(&problem);
    numbers_free(&expected);
    numbers_free(&got);
    return ran;
}

/* A layout is first followed only while all is right, which is enough for a correct program. One
 * that never ends on the sample may still do so on a single query. */
static bool rank(struct trial *trial, struct candidate *candidates, size_t count, struct fit *best,
                 struct error *error)
{
    for (size_t i = 0; i < 2 * count && best->score < FIT_PERFECT; i++) {
        struct candidate *candidate = &candidates[i % count];
        while (candidate->tests_run < COUNT_OF(tests) &&
               (i < count ? candidate->points == candidate->tests_run * FIT_PERFECT
                          : !candidate->has_stalled || candidate->tests_run == 1)) {
            if (!run_next(trial, candidate, error))
                return false;
            if (candidate->has_stalled && trial->time_limit > FITTING_GLANCE)
                return true; /* so it was not just slow to start */
        }
        const size_t score = candidate->points / COUNT_OF(tests);
        if ((i >= count || score == FIT_PERFECT) && score > best->score)
            *best = (struct fit){candidate->layout, score};
    }
    return true;
}

bool fitting_find(const struct launch *launch, const struct layout *const *candidates,
                  double time_limit, struct fit *best, struct error *error)
{
    struct trial trial = {launch, .time_limit = FITTING_GLANCE};
    struct candidate list[FITTING_MOST_LAYOUTS] = {0};
    size_t count = 0;
    for (; count < COUNT_OF(list) && candidates[count]; count++)
        list[count].layout = candidates[count];
    *best = (struct fit){candidates[0], 0};
    bool ranked = rank(&trial, list, count, best, error);
    if (ranked && best->score < FIT_LIKELY && time_limit > FITTING_GLANCE) {
        for (size_t i = 0; i < count; i++)
            if (list[i].has_stalled)
                list[i] = (struct candidate){.layout = list[i].layout};
        trial.time_limit = time_limit;
        ranked = rank(&trial, list, count, best, error);
    }
    trial_close(&trial);
    return ranked;
}
