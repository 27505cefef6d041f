#include "judge/fitting.h"

#include <string.h>

#include "io/progress.h"
#include "judge/checker.h"
#include "judge/complaint.h"
#include "judge/experiment.h"

enum { MOST_NUMBERS = 512 };

/* The points for one test, which add up to FIT_PERFECT. */
enum { FOR_ENDING_WELL = 5, FOR_NEAR_COUNT = 25, FOR_EXACT_COUNT = 25, FOR_RIGHT_ANSWERS = 45 };

static const size_t tests[] = {PLAN_SAMPLE, PLAN_ONE_QUERY, PLAN_EVERY_PAIR};

struct contender {
    const struct layout *layout;
    size_t tests_run;
    size_t points;
    size_t good_endings;  /* runs that read the test, and ended with no error of any kind */
    bool takes_on_sample; /* it has crashed on that, or given a number for each query */
    bool crashes_on_sample;
    bool balks_at_sample; /* with an error that says that it expected other input */
    bool has_stalled;
    bool has_read; /* on a run that came to an end */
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

static bool ended_well(const struct trial *trial)
{
    return run_succeeded(&trial->runner.run) && trial->runner.errors.length == 0;
}

static bool run_next(struct trial *trial, struct contender *contender, struct error *error)
{
    const struct plan plan = {.layout = contender->layout, .seed = 1};
    struct problem problem = {0};
    struct numbers expected = {0};
    struct numbers got = {0};
    char name[PLAN_NAME_SIZE];
    enum verdict_kind kind;
    trial->layout = contender->layout;
    progress_show("trying the samples", contender->tests_run, COUNT_OF(tests));
    const bool ran = plan_make(&plan, tests[contender->tests_run++], &problem, name, error) &&
                     checker_answers(plan.layout, &problem, &expected, error) &&
                     trial_try(trial, &problem, &kind, error) &&
                     trial_numbers(trial, MOST_NUMBERS, &got, error);
    if (ran) {
        contender->points += award(&trial->runner.run, &expected, &got);
        if (contender->tests_run == 1) {
            contender->crashes_on_sample = kind == VERDICT_CRASH;
            contender->takes_on_sample = kind == VERDICT_CRASH || got.count >= expected.count;
            contender->balks_at_sample =
                complaint_read(buffer_text(&trial->runner.errors), "").is_misreading;
        }
        contender->good_endings += ended_well(trial) && trial->runner.run.has_read;
        contender->has_stalled |= kind == VERDICT_TIMEOUT;
        contender->has_read |= kind != VERDICT_TIMEOUT && trial->runner.run.has_read;
    }
    problem_free(&problem);
    numbers_free(&expected);
    numbers_free(&got);
    return ran;
}

/* The first pass follows a layout only while all is right, which is enough for a correct program.
 * The second runs the rest. A program that never ends on the sample may do so on a single query. */
static bool deserves_run(const struct contender *contender, bool is_first_pass)
{
    if (contender->tests_run == COUNT_OF(tests))
        return false;
    if (is_first_pass)
        return contender->points == contender->tests_run * FIT_PERFECT;
    return !contender->has_stalled || contender->tests_run == 1;
}

static bool rank(struct trial *trial, struct contender *contenders, size_t count, struct fit *best,
                 struct error *error)
{
    for (size_t i = 0; i < 2 * count && best->score < FIT_PERFECT; i++) {
        struct contender *contender = &contenders[i % count];
        const bool is_first_pass = i < count;
        while (deserves_run(contender, is_first_pass)) {
            if (!run_next(trial, contender, error))
                return false;
            if (contender->has_stalled && trial->time_limit > FITTING_GLANCE)
                return true; /* so it was not just slow to start */
        }
        const size_t score = contender->points / COUNT_OF(tests);
        if ((!is_first_pass || score == FIT_PERFECT) && score > best->score)
            *best = (struct fit){contender->layout, score};
    }
    return true;
}

/* Makes a test that spares a faulty program its likeliest crashes: long routes, all one way, that
 * keep clear of both ends. Its answers are too large to come up by chance. */
static bool make_gentle_test(const struct layout *layout, unsigned way, struct problem *problem,
                             struct error *error)
{
    enum { WIDE_PROBE = 1, LONG_ROUTE = 5 };
    if (!plan_make_probe(&(struct plan){.layout = layout, .seed = 1}, WIDE_PROBE, problem, error))
        return false;
    struct queries *queries = &problem->cases[0].queries;
    size_t kept = 0;
    for (size_t i = 0; i < queries->count; i++) {
        const struct query query = queries->items[i];
        if (way_of(query) == way && query_steps(query) >= LONG_ROUTE && query_low(query) > 0 &&
            query_high(query) + 1 < problem->cases[0].values.count)
            queries->items[kept++] = query;
    }
    queries->count = kept;
    return true;
}

/* Only a program that has read the test gives as many answers as it has queries, or starts or ends
 * with the right one. */
static bool try_gently(struct trial *trial, unsigned way, struct fit *best, struct error *error)
{
    struct problem problem = {0};
    struct numbers expected = {0};
    struct numbers got = {0};
    enum verdict_kind kind;
    const bool ran = make_gentle_test(trial->layout, way, &problem, error) &&
                     checker_answers(trial->layout, &problem, &expected, error) &&
                     trial_try(trial, &problem, &kind, error) &&
                     trial_numbers(trial, MOST_NUMBERS, &got, error);
    const bool has_numbers = ran && got.count > 0;
    const bool starts_right = has_numbers && got.items[0] == expected.items[0];
    const bool ends_right =
        has_numbers && got.items[got.count - 1] == expected.items[expected.count - 1];
    if (starts_right || ends_right || (has_numbers && got.count == expected.count))
        *best = (struct fit){trial->layout, FIT_LIKELY};
    problem_free(&problem);
    numbers_free(&expected);
    numbers_free(&got);
    return ran;
}

/* Whether the program takes this input without printing anything, and without an error. */
static bool try_text(struct trial *trial, const char *first_line, const char *rest, bool *is_quiet,
                     struct error *error)
{
    buffer_truncate(&trial->input, 0);
    buffer_append_text(&trial->input, first_line);
    buffer_append_text(&trial->input, rest);
    if (!trial_feed(trial, 0, error))
        return false;
    *is_quiet = run_succeeded(&trial->runner.run) && *trial_output(trial) == '\0';
    return true;
}

/* A program may fail on every test, and still show how it starts to read. One for 1922C is quiet
 * when told that it has no cases, whatever follows. One for 1709B is not, but is quiet when told
 * that it has no queries. */
static bool try_empty_tests(struct trial *trial, const struct contender *cities, struct fit *best,
                            struct error *error)
{
    static const char *const without_queries[] = {"0 0\n\n", "2 0\n3 1\n"};
    bool is_quiet;
    trial->layout = &layout_1922c;
    if (!try_text(trial, "0", strchr(layout_1922c.sample, '\n'), &is_quiet, error))
        return false;
    if (is_quiet && cities->takes_on_sample)
        *best = (struct fit){&layout_1922c, FIT_LIKELY};
    for (size_t i = 0; i < COUNT_OF(without_queries) && !is_quiet; i++) {
        if (!try_text(trial, without_queries[i], "", &is_quiet, error))
            return false;
        if (is_quiet)
            *best = (struct fit){&layout_1709b, FIT_LIKELY};
    }
    return true;
}

/* Whether the program gets through one problem's input, where it does not get through the other's.
 */
static bool fares_better(const struct contender *one, const struct contender *other)
{
    const bool always_ends_well = one->good_endings == COUNT_OF(tests);
    const bool reads_sample = one->has_read && !one->balks_at_sample;
    return (always_ends_well && other->crashes_on_sample) ||
           (reads_sample && other->balks_at_sample);
}

static const struct contender *find_contender(const struct contender *contenders, size_t count,
                                              const struct layout *layout)
{
    for (size_t i = 0; i < count; i++)
        if (contenders[i].layout == layout)
            return &contenders[i];
    return NULL;
}

/* For a program whose answers show nothing. */
static bool weigh_endings(struct trial *trial, const struct contender *contenders, size_t count,
                          struct fit *best, struct error *error)
{
    const struct contender *columns = find_contender(contenders, count, &layout_1709b);
    const struct contender *cities = find_contender(contenders, count, &layout_1922c);
    struct fit fit = *best;
    if (!cities)
        return true;
    if (!try_empty_tests(trial, cities, &fit, error))
        return false;
    if (fit.score >= FIT_LIKELY && find_contender(contenders, count, fit.layout))
        *best = fit;
    else if (columns && fares_better(cities, columns) != fares_better(columns, cities))
        *best =
            (struct fit){fares_better(cities, columns) ? &layout_1922c : &layout_1709b, FIT_LIKELY};
    return true;
}

/* The right number of answers can come of a slip under another layout, so an experiment that makes
 * them right outweighs it. */
static bool look_closer(struct trial *trial, const struct contender *contenders, size_t count,
                        struct fit *best, struct error *error)
{
    for (size_t i = 0; i < count && best->score < FIT_GOOD; i++) {
        struct allowance allowance;
        trial->layout = contenders[i].layout;
        if (!experiment_find(trial, NULL, &allowance, error))
            return false;
        if (allowance.tests > 0)
            *best = (struct fit){trial->layout, FIT_GOOD};
    }
    for (size_t i = 0; i < 2 * count && best->score < FIT_LIKELY; i++) {
        trial->layout = contenders[i / 2].layout;
        if (!contenders[i / 2].has_stalled &&
            !try_gently(trial, i % 2 == 0 ? WAY_RIGHT : WAY_LEFT, best, error))
            return false;
    }
    return best->score >= FIT_LIKELY || weigh_endings(trial, contenders, count, best, error);
}

bool fitting_find(const struct launch *launch, const struct layout *const *choices,
                  double time_limit, struct fit *best, struct error *error)
{
    struct trial trial = {launch, .time_limit = FITTING_GLANCE};
    struct contender list[FITTING_MOST_LAYOUTS] = {0};
    size_t count = 0;
    for (; count < COUNT_OF(list) && choices[count]; count++)
        list[count].layout = choices[count];
    *best = (struct fit){choices[0], 0};
    bool ranked = rank(&trial, list, count, best, error);
    bool has_read = false;
    for (size_t i = 0; i < count; i++)
        has_read |= list[i].has_read;
    if (ranked && best->score < FIT_LIKELY && time_limit > FITTING_GLANCE) {
        for (size_t i = 0; i < count; i++)
            if (list[i].has_stalled)
                list[i] = (struct contender){.layout = list[i].layout};
        trial.time_limit = time_limit;
        ranked = rank(&trial, list, count, best, error);
    }
    trial.time_limit = FITTING_GLANCE;
    if (ranked && time_limit > 0 && has_read)
        ranked = look_closer(&trial, list, count, best, error);
    trial_close(&trial);
    return ranked;
}
