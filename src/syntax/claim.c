#include "syntax/claim.h"

#include <inttypes.h>

#include "base/interrupt.h"
#include "io/progress.h"
#include "syntax/evaluation.h"

_Static_assert((int)CLAIM_LETTERS == (int)LETTER_COUNT, "a result has a place for each letter");

enum { OPERATIONS_BETWEEN_REPORTS = 1 << 20 };

struct test {
    struct formula *claim;
    const struct track *track;
    const struct survey *survey; /* that the track is from; may be NULL */
    struct claim_result *result;
    size_t arrays; /* in the survey; 0 until the first report */
    size_t work;   /* operations since the last report */
    struct error *error;
};

/* Stops growing once it has passed the limit. */
static uint64_t count_cases(const struct formula *claim, size_t length)
{
    uint64_t cases = 1;
    for (size_t i = 0; i < formula_letter_count(claim) && cases <= CLAIM_CASE_LIMIT; i++)
        cases *= length;
    return cases;
}

bool claim_check_size(const struct formula *claim, size_t length, struct error *error)
{
    if (count_cases(claim, length) <= CLAIM_CASE_LIMIT)
        return true;
    const size_t letters = formula_letter_count(claim);
    error_set(error, "%zu letters on %zu values make more cases than the limit of 10^9", letters,
              length);
    error_hint(error,
               "put a number in place of a letter, take an array of at most %d values, or add "
               "over=all to try small arrays",
               letters == 2 ? 31622 : 1000);
    return false;
}

static void note_letters(const struct test *test)
{
    for (size_t i = 0; i < LETTER_COUNT; i++)
        test->result->letters[i] = (struct claim_letter){
            letter_names[i], test->claim->has_letter[i], test->claim->operations[i].value};
}

/* In a chain, it also says which two sides these are. */
static void note_counterexample(const struct test *test, uint32_t comparison)
{
    struct claim_result *result = test->result;
    size_t sides = 1;
    size_t side = 0;
    for (uint32_t i = 0; i < test->claim->conditions; i++) {
        side = i == comparison ? sides : side;
        sides += test->claim->operations[i].kind == OPERATION_COMPARE;
    }
    evaluation_word_comparison(test->claim, comparison, result->comparison);
    if (sides > 2)
        text_append(result->comparison, sizeof result->comparison, " (sides %zu and %zu)", side,
                    side + 1);
    note_letters(test);
    result->is_wrong = true;
}

/* For a case in which an operation has no value. */
static bool leave_out(const struct test *test, uint32_t stop)
{
    struct error *error = test->error;
    char place[CLAIM_CASE_SIZE];
    if (evaluation_is_outside(test->claim, test->track, stop)) {
        test->result->outside++;
        return true;
    }
    evaluation_refuse(test->claim, test->track, stop, error);
    note_letters(test);
    text_append(error->message, sizeof error->message, "%s", claim_word_case(test->result, place));
    return false;
}

/* A false comparison is a counterexample only if the rest of its chain has values too. */
static bool settle_stop(const struct test *test, uint32_t first_stop)
{
    struct formula *claim = test->claim;
    for (uint32_t stop = first_stop; stop < claim->conditions;
         stop = evaluation_run(claim, test->track, stop + 1, claim->conditions))
        if (claim->operations[stop].kind != OPERATION_COMPARE)
            return leave_out(test, stop);
    test->result->cases++;
    note_counterexample(test, first_stop);
    return true;
}

static bool test_case(const struct test *test)
{
    struct formula *claim = test->claim;
    if (claim->conditions < claim->count) {
        const uint32_t stop = evaluation_run(claim, test->track, claim->conditions, claim->count);
        if (stop < claim->count && claim->operations[stop].kind != OPERATION_COMPARE)
            return leave_out(test, stop);
        if (stop < claim->count) {
            test->result->unmet++;
            return true;
        }
    }
    const uint32_t stop = evaluation_run(claim, test->track, LETTER_COUNT, claim->conditions);
    if (stop < claim->conditions)
        return settle_stop(test, stop);
    test->result->cases++;
    return true;
}

/* Counts the letters up as an odometer does. False after the last case. */
static bool next_case(const struct test *test)
{
    const struct track *track = test->track;
    for (size_t i = LETTER_COUNT; i-- > 0;) {
        int64_t *index = &test->claim->operations[i].value;
        if (!test->claim->has_letter[i])
            continue;
        if (++*index < track_index(track, track->length))
            return true;
        *index = track->first;
    }
    return false;
}

static bool report(struct test *test)
{
    const struct claim_result *result = test->result;
    test->work = 0;
    if (test->survey && test->arrays == 0)
        test->arrays = survey_size(test->survey);
    if (test->survey)
        progress_show("testing", test->survey->count, test->arrays);
    else
        progress_show("testing", result->cases + result->outside + result->unmet,
                      count_cases(test->claim, test->track->length));
    return interrupt_check(test->error);
}

static bool test_cases(struct test *test)
{
    for (size_t i = 0; i < LETTER_COUNT; i++)
        test->claim->operations[i].value = test->track->first;
    do {
        test->work += test->claim->count;
        if (!test_case(test) || (test->work > OPERATIONS_BETWEEN_REPORTS && !report(test)))
            return false;
    } while (!test->result->is_wrong && next_case(test));
    return true;
}

static bool check_case_left(const struct claim_result *result, struct error *error)
{
    char left_out[CLAIM_CASE_SIZE];
    return result->cases > 0 ||
           FAIL(error, "no case is left to test: %s", claim_word_left_out(result, left_out));
}

bool claim_test(struct formula *claim, const struct track *track, struct claim_result *result,
                struct error *error)
{
    struct test test = {claim, track, .result = result, .error = error};
    if (!test_cases(&test))
        return false;
    if (check_case_left(result, error))
        return true;
    if (result->outside > 0)
        error_hint(error, "the %s are numbered %" PRId64 " to %" PRId64 ", and n is %zu",
                   track->model->positions, track->first, track_index(track, track->length - 1),
                   track->length);
    return false;
}

/* A test of one array after another, in tables that serve each in turn. */
struct series {
    struct test test;
    struct track track;
    struct prefix_table table, totals;
    bool has_failed; /* while shrinking: for want of memory, or by Ctrl-C */
};

static bool test_array(struct series *series, const struct track *track)
{
    const struct formula *claim = series->test.claim;
    struct error *error = series->test.error;
    series->track = *track;
    series->test.track = &series->track;
    series->totals.length = 0;
    if (formula_needs_sums(claim) && !track_sum(&series->track, &series->table, error))
        return false;
    if (claim->reads_row[ROW_SUM] && !track_total(&series->track, &series->totals, error))
        return false;
    return test_cases(&series->test);
}

/* A smaller counterexample replaces the one in the result, but its cases are not counted. */
static bool still_fails(void *data, const struct track *track)
{
    struct series *series = data;
    struct claim_result *result = series->test.result;
    const struct claim_result before = *result;
    if (series->has_failed)
        return false;
    result->is_wrong = false;
    const bool tested = test_array(series, track);
    if (tested && result->is_wrong) {
        result->cases = before.cases;
        return true;
    }
    series->has_failed = !tested && series->test.error->kind != ERROR_INVALID;
    *result = before;
    return false;
}

bool claim_test_survey(struct formula *claim, struct survey *survey, struct claim_result *result,
                       struct error *error)
{
    struct series series = {.test = {claim, .survey = survey, .result = result, .error = error}};
    bool tested = survey_advance(survey, error);
    while (tested && survey->stage != SURVEY_OVER && !result->is_wrong)
        tested = test_array(&series, &survey->track) &&
                 (result->is_wrong || survey_advance(survey, error));
    if (tested && result->is_wrong)
        survey_shrink(survey, still_fails, &series);
    prefix_free(&series.table);
    prefix_free(&series.totals);
    return tested && !series.has_failed && check_case_left(result, error);
}
