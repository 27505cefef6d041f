#include "judge/experiment.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/progress.h"
#include "io/sink.h"
#include "judge/checker.h"

/* Seconds. Given an input that it misreads, many a program never ends. */
#define CHANGED_INPUT_LIMIT 1.0

enum { SAMPLE, EVERY_PAIR, SPREAD, TEST_COUNT };

/* Small answers turn up by chance in any long output, so one test has large ones, though none that
 * needs more than 32 bits. Its queries go backwards, unlike a table that is printed for debugging.
 */
static void spread_out(struct problem_case *item)
{
    enum { FACTOR = 1009 };
    struct query *queries = item->queries.items;
    for (size_t i = 0; i < item->values.count; i++)
        item->values.items[i] *= FACTOR;
    for (size_t low = 0, high = item->queries.count - 1; low < high; low++, high--) {
        const struct query query = queries[low];
        queries[low] = queries[high];
        queries[high] = query;
    }
}

static bool make_test(const struct layout *layout, size_t test, struct problem *problem,
                      struct error *error)
{
    const struct plan plan = {.layout = layout, .seed = 1};
    char name[PLAN_NAME_SIZE];
    if (test == SAMPLE)
        return plan_make(&plan, PLAN_SAMPLE, problem, name, error);
    if (!plan_make_probe(&plan, 2 * test, problem, error))
        return false;
    if (test == SPREAD)
        spread_out(&problem->cases[0]);
    return true;
}

static bool counts_cases(const struct layout *layout)
{
    return layout->bounds.most_cases > 1;
}

static void write_input(const struct layout *layout, const struct problem *problem,
                        const struct allowance *allowance, struct buffer *input)
{
    struct layout changed = *layout;
    if (allowance->has_other_base)
        changed.first = 1 - layout->first;
    buffer_truncate(input, 0);
    if (allowance->has_other_count && !counts_cases(layout))
        buffer_append_text(input, "1\n");
    layout_write_text(&changed, problem, input);
    if (allowance->has_other_count && counts_cases(layout) && !input->failed) {
        const char *rest = text_next_line(input->bytes);
        const size_t length = strlen(rest);
        memmove(input->bytes, rest, length);
        buffer_truncate(input, length);
    }
}

/* Whether the output has the answers, in order. The 2 of 2.0 or 2e9 is no answer, and brackets and
 * commas are not extra: the checker has better words for those. */
static bool has_answers(const char *output, const struct numbers *answers, bool *has_extra)
{
    size_t found = 0;
    while (*output) {
        if (!text_is_digit(output[*output == '-'])) {
            *has_extra |= !strchr(" \t\r\n,+[]()", *output++);
            continue;
        }
        char *end;
        const int64_t number = strtoll(output, &end, 10);
        const bool is_whole = !text_is_letter(*end) && !(*end == '.' && text_is_digit(end[1]));
        if (is_whole && found < answers->count && number == answers->items[found])
            found++;
        else
            *has_extra = true;
        output = is_whole ? end : end + 1 + strspn(end + 1, "0123456789");
    }
    return found == answers->count;
}

/* Whether the output is the answers with nothing between them. */
static bool runs_together(const char *output, const struct numbers *answers)
{
    for (size_t i = 0; i < answers->count; i++) {
        char digits[DIGITS_SIZE];
        const char *answer = digits_format(answers->items[i], digits);
        if (!text_starts_with(output, answer))
            return false;
        output += strlen(answer);
    }
    return answers->count > 1 && output[strspn(output, "\r\n")] == '\0';
}

/* Counts the test if its answers are right, and else starts the count again from 0. */
static bool try_problem(struct trial *trial, const struct problem *problem,
                        struct allowance *allowance, struct error *error)
{
    const struct run *run = &trial->runner.run;
    struct numbers answers = {0};
    progress_show("experimenting", 0, 1);
    write_input(trial->layout, problem, allowance, &trial->input);
    const bool ran = checker_answers(trial->layout, problem, &answers, error) &&
                     trial_feed(trial, answers.count, error);
    const char *output = trial_output(trial);
    const bool is_joined = ran && runs_together(output, &answers);
    const bool is_right =
        ran && run->ending != RUN_TIMED_OUT &&
        (is_joined || has_answers(output, &answers, &allowance->has_extra_output));
    allowance->is_joined |= is_joined;
    allowance->tests = is_right ? allowance->tests + 1 : 0;
    allowance->ends_badly |= !run_succeeded(run) && run->ending != RUN_FLOODED;
    numbers_free(&answers);
    return ran;
}

static bool try_tests(struct trial *trial, const struct problem *failing,
                      struct allowance *allowance, struct error *error)
{
    const double time_limit = trial->time_limit;
    bool ran = true;
    if (time_limit > CHANGED_INPUT_LIMIT)
        trial->time_limit = CHANGED_INPUT_LIMIT;
    for (size_t test = 0; ran && test < TEST_COUNT && allowance->tests == test; test++) {
        struct problem problem = {0};
        ran = make_test(trial->layout, test, &problem, error) &&
              try_problem(trial, &problem, allowance, error);
        problem_free(&problem);
    }
    trial->time_limit = time_limit;
    return ran &&
           (!failing || allowance->tests == 0 || try_problem(trial, failing, allowance, error));
}

bool experiment_find(struct trial *trial, const struct problem *failing,
                     struct allowance *allowance, struct error *error)
{
    static const struct allowance changes[] = {
        {0},
        {.has_other_base = true},
        {.has_other_count = true},
        {.has_other_base = true, .has_other_count = true},
    };
    /* It is our driver that reads the input for a function. */
    const bool reads_input = !trial->launch->ignores_printing;
    *allowance = changes[0];
    for (size_t i = 0; i < COUNT_OF(changes) && allowance->tests == 0; i++) {
        *allowance = changes[i];
        if ((reads_input || !allowance->has_other_count) &&
            !try_tests(trial, failing, allowance, error))
            return false;
    }
    return true;
}

/* No sentence may claim for one change what it took several to do. */
static const char *proviso(const struct allowance *allowance)
{
    const int slips = allowance->has_other_base + allowance->has_other_count +
                      allowance->has_extra_output + allowance->is_joined;
    return slips > 1 ? ", once its other slips are allowed for too" : "";
}

static void note_input(const struct allowance *allowance, struct outcome *outcome)
{
    const struct layout *layout = outcome->plan.layout;
    const bool is_function = outcome->layout_choice == LAYOUT_FUNCTION;
    if (allowance->has_other_base)
        findings_add(&outcome->findings, FINDING_INDEX_BASE,
                     "it counts positions from %" PRId64 ", but %s counts from %" PRId64
                     ": with 1 %s both ends of each query, its answers are right on %zu tests%s",
                     1 - layout->first, is_function ? "getMinCost's statement" : layout->name,
                     layout->first, layout->first == 0 ? "added to" : "taken off", allowance->tests,
                     proviso(allowance));
    if (allowance->has_other_count)
        findings_add(&outcome->findings, FINDING_CASE_COUNT,
                     counts_cases(layout)
                         ? "it reads no number of cases, but %s starts with one: without that "
                           "line, its answers are right on %zu tests%s"
                         : "it expects a number of cases first, but %s has none: with a line '1' "
                           "put first, its answers are right on %zu tests%s",
                     layout->name, allowance->tests, proviso(allowance));
}

static void note_output(const struct allowance *allowance, struct outcome *outcome)
{
    const bool is_function = outcome->layout_choice == LAYOUT_FUNCTION;
    if (allowance->has_extra_output)
        findings_add(&outcome->findings, FINDING_EXTRA_OUTPUT,
                     "the right answers are there on %zu tests%s, but among other output; %s",
                     allowance->tests, proviso(allowance),
                     is_function ? "does the list start out with entries, or get two for one query?"
                                 : "is there a prompt, a label or a debugging line, or does a loop "
                                   "print too often?");
    if (allowance->is_joined)
        findings_remark(&outcome->findings,
                        "its answers are right%s, but run together with nothing between them; "
                        "print each on a line of its own",
                        proviso(allowance));
    if (allowance->ends_badly && outcome->verdict.kind == VERDICT_CRASH && !is_function &&
        !allowance->has_other_base && !allowance->has_other_count)
        findings_remark(&outcome->findings,
                        "it prints all the right answers before it fails; look at what it does "
                        "after the last query, and at the status that it returns");
}

/* Compares the last run, which did not read, with one on another test. */
static bool note_deafness(struct trial *trial, struct outcome *outcome, struct error *error)
{
    const struct run *run = &trial->runner.run;
    struct buffer first = {0};
    struct problem other = {0};
    enum verdict_kind kind;
    buffer_append_text(&first, trial_output(trial));
    const bool ran = buffer_check(&first, error) &&
                     make_test(trial->layout, SPREAD, &other, error) &&
                     trial_try(trial, &other, &kind, error);
    if (ran && run_succeeded(run) && !run->has_read &&
        strcmp(buffer_text(&first), trial_output(trial)) == 0)
        findings_add(
            &outcome->findings, FINDING_IGNORES_INPUT,
            "it never reads its standard input, where the test is, and prints %s; %s A "
            "function is called for you only if it is named getMinCost, in C, C++, Java or "
            "Python source",
            first.length > 0 ? "the same whatever it is given" : "nothing",
            first.length > 0 ? "is it a demo, with data of its own?"
                             : "is its main part ever run?");
    buffer_free(&first);
    problem_free(&other);
    return ran;
}

bool experiment_explain(struct trial *trial, struct outcome *outcome, struct error *error)
{
    const struct run *run = &trial->runner.run;
    struct allowance allowance;
    if (run_succeeded(run) && !run->has_read && !note_deafness(trial, outcome, error))
        return false;
    if (findings_have(&outcome->findings, FINDING_IGNORES_INPUT))
        return true;
    if (!experiment_find(trial, &outcome->problem, &allowance, error))
        return false;
    if (allowance.tests > 0) {
        note_input(&allowance, outcome);
        note_output(&allowance, outcome);
    }
    return true;
}
