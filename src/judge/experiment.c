#include "judge/experiment.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/progress.h"
#include "io/sink.h"
#include "judge/checker.h"
#include "judge/statement.h"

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
    variation_write(allowance->input, trial->layout, problem, &trial->input);
    const bool ran = checker_answers(trial->layout, problem, &answers, error) &&
                     trial_feed(trial, answers.count, error);
    const char *output = trial_output(trial);
    const bool is_joined = ran && runs_together(output, &answers);
    const bool is_right =
        ran && run->ending != RUN_TIMED_OUT &&
        (is_joined || has_answers(output, &answers, &allowance->has_extra_output));
    /* Without the first line, a program that skips n takes that for the number of cases. It then
     * answers the one case, and fails on the next. */
    const bool runs_past_end = allowance->input->has_other_count && !run_succeeded(run);
    allowance->is_joined |= is_joined;
    allowance->tests = is_right && !runs_past_end ? allowance->tests + 1 : 0;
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

static bool is_worth_trying(const struct variation *variation, const struct trial *trial,
                            const struct outcome *failure)
{
    const bool is_function = trial->launch->ignores_printing; /* the driver reads for it */
    const bool has_passed_sample = failure && failure->tests_run > 1;
    if (variation->layout)
        return variation->layout == trial->layout && !has_passed_sample;
    return !is_function || !variation->has_other_count;
}

bool experiment_find(struct trial *trial, const struct outcome *failure,
                     struct allowance *allowance, struct error *error)
{
    *allowance = (struct allowance){0};
    for (size_t i = 0; variation_at(i) && allowance->tests == 0; i++) {
        *allowance = (struct allowance){.input = variation_at(i)};
        if (is_worth_trying(allowance->input, trial, failure) &&
            !try_tests(trial, failure ? &failure->problem : NULL, allowance, error))
            return false;
    }
    return true;
}

static void note_base(const struct layout *layout, struct findings *findings)
{
    const struct model words = statement_model(layout);
    struct note *note =
        findings_add(findings, FINDING_INDEX_BASE,
                     "your program counts %s from %" PRId64 ", but queries count from %" PRId64,
                     words.positions, 1 - layout->first, layout->first);
    if (layout->first == 0) {
        findings_show(note, "With 1 added to both ends of each query, its answers are correct.");
        findings_advise(note,
                        "Use the ends of a query as they are given: the first %s is number 0.",
                        words.position);
    } else {
        findings_show(note, "With 1 taken off both ends of each query, its answers are correct.");
        findings_advise(
            note, "The first %s is number 1. Take 1 off both ends of each query when you read it.",
            words.position);
    }
}

static void note_case_count(const struct layout *layout, struct findings *findings)
{
    const bool has_count = variation_counts_cases(layout);
    struct note *note = findings_add(findings, FINDING_CASE_COUNT, "your program %s",
                                     has_count ? "does not read the number of test cases"
                                               : "reads a number of test cases, but there is none");
    findings_show(note, "%s, its answers are correct.",
                  has_count ? "Without the first line of the input"
                            : "With a line \"1\" put before the input");
    findings_advise(
        note, "%s",
        has_count ? "Read that number first, and then repeat everything else that many times."
                  : "This problem has just one test case. Take out that first read, and its loop.");
}

static void note_order(const struct variation *input, struct findings *findings)
{
    static const char *const places[] = {[COUNT_BEFORE_N] = "before n",
                                         [COUNT_BESIDE_N] = "straight after n",
                                         [COUNT_UNDER_N] = "straight after n",
                                         [COUNT_AFTER_VALUES] = "after the heights"};
    const char *place = places[input->count_place];
    struct note *note = findings_add(findings, FINDING_READ_ORDER,
                                     "your program reads the number of queries too %s",
                                     input->count_place == COUNT_AFTER_VALUES ? "late" : "early");
    findings_show(note, "With m, the number of queries, moved to %s, its answers are correct.",
                  place);
    findings_advise(note, "Read the input in this order: %s.", statement_input(input->layout));
}

static const char *name_lines(const struct layout *layout, unsigned parts)
{
    const bool is_1709b = layout == &layout_1709b;
    switch (parts) {
    case PART_CASES:
        return "the number of test cases";
    case PART_SIZES:
        return is_1709b ? "n and m" : "n";
    case PART_VALUES:
        return is_1709b ? "the heights" : "the coordinates";
    case PART_COUNT:
        return "m";
    case PART_QUERY:
        return "the two ends of a query";
    default:
        return "the numbers";
    }
}

static void note_lines(const struct variation *input, struct findings *findings)
{
    const char *lines = name_lines(input->layout, input->joined | input->split);
    struct note *note;
    if (input->split) {
        note =
            findings_add(findings, FINDING_LINE_BREAK, "your program expects %s on separate lines",
                         input->split == PART_QUERY ? "a query's two ends" : lines);
        findings_show(note, "When the input is changed to suit it, its answers are correct.");
        findings_advise(
            note,
            "In the real input, %s share a line. Read the whole line, and split it into numbers.",
            lines);
    } else {
        note = findings_add(findings, FINDING_LINE_BREAK,
                            "your program does not move on to the input's next line");
        findings_show(note, "When the line break after %s is taken out, its answers are correct.",
                      lines);
        findings_advise(note,
                        "After %s, the input goes on in a new line. Make sure that you read that "
                        "line, and not what is left of the old one.",
                        lines);
    }
}

static void note_input(const struct variation *input, struct outcome *outcome)
{
    if (input->has_other_base)
        note_base(outcome->plan.layout, &outcome->findings);
    if (input->has_other_count)
        note_case_count(outcome->plan.layout, &outcome->findings);
    if (input->count_place != COUNT_AS_STATED)
        note_order(input, &outcome->findings);
    if (input->joined || input->split)
        note_lines(input, &outcome->findings);
}

static bool passes_one_way(struct trial *trial, unsigned way, bool *passes, struct error *error)
{
    struct problem problem = {0};
    enum verdict_kind kind = VERDICT_CRASH;
    bool ran = make_test(trial->layout, SPREAD, &problem, error);
    if (ran) {
        struct queries *queries = &problem.cases[0].queries;
        const size_t count = queries->count;
        queries->count = 0;
        for (size_t i = 0; i < count; i++)
            if (way_of(queries->items[i]) == way)
                queries->items[queries->count++] = queries->items[i];
        ran = trial_try(trial, &problem, &kind, error);
    }
    *passes = kind == VERDICT_OK;
    problem_free(&problem);
    return ran;
}

/* *way is the one direction whose queries fail, or 0. */
static bool find_only_way(struct trial *trial, unsigned *way, struct error *error)
{
    bool passes_right;
    bool passes_left;
    if (!passes_one_way(trial, WAY_RIGHT, &passes_right, error) ||
        !passes_one_way(trial, WAY_LEFT, &passes_left, error))
        return false;
    *way = passes_right == passes_left ? 0 : passes_right ? WAY_LEFT : WAY_RIGHT;
    return true;
}

static void note_extra_output(struct outcome *outcome, unsigned only_way)
{
    const char *printed = outcome->verdict.printed;
    const bool is_function = outcome->layout_choice == LAYOUT_FUNCTION;
    const bool has_only_numbers = *printed && checker_has_only_numbers(printed);
    struct note *note = findings_add(&outcome->findings, FINDING_EXTRA_OUTPUT,
                                     "your program %s more than just the answers",
                                     is_function ? "returns" : "prints");
    findings_show(note, "The correct answers are there, in order, but so %s.",
                  has_only_numbers ? "are other numbers" : "is something else");
    if (is_function)
        findings_advise(note, "Does the list have entries before the first answer is added? It "
                              "must hold one number for each query, and no more.");
    else if (has_only_numbers && only_way)
        findings_advise(note,
                        "Only queries that go %s get extra numbers. Does such a query reach two "
                        "print statements, as when an else is missing?",
                        only_way == WAY_LEFT ? "left" : "right");
    else if (has_only_numbers)
        findings_advise(note,
                        "Is there a debugging line, or a print inside the wrong loop? Or does a "
                        "loop run too often, because something inside it changes its bound?");
    else
        findings_advise(note, "Print one number for each query, and nothing else. Take out any "
                              "prompt, label or debugging line.");
}

static void note_output(const struct allowance *allowance, struct outcome *outcome)
{
    struct findings *findings = &outcome->findings;
    const bool is_function = outcome->layout_choice == LAYOUT_FUNCTION;
    const bool has_crashed = allowance->ends_badly && outcome->verdict.kind == VERDICT_CRASH;
    const bool is_input_unchanged = allowance->input == variation_at(0);
    if (allowance->is_joined) {
        struct note *note =
            findings_add(findings, FINDING_RUN_TOGETHER,
                         "your program prints its answers with nothing between them");
        findings_show(note, "The answers are correct, but they run together into one number.");
        findings_advise(note, "Print each answer on a line of its own.");
    }
    if (has_crashed && is_input_unchanged && !is_function) {
        struct note *note = findings_add(findings, FINDING_FAILS_AFTERWARDS,
                                         "your program prints the correct answers, but then fails");
        findings_advise(note, "Look at what it does after the last query. Does a loop run once too "
                              "often, or does it end with a status other than 0?");
    }
}

static void note_ignored_input(struct findings *findings, bool has_printed)
{
    struct note *note =
        findings_add(findings, FINDING_IGNORES_INPUT, "your program never reads its input");
    findings_show(note, "It prints %s, whatever the test is.",
                  has_printed ? "the same" : "nothing");
    findings_advise(note,
                    "%s\nIf it is meant to be just the function of the servers task, name it "
                    "getMinCost, in C, C++, Java or Python.",
                    has_printed ? "Read the test from standard input, in place of data of your own."
                                : "Is its main part ever run? Check that you call it, and any "
                                  "spelling such as \"__main__\".");
}

/* Compares the last run, which did not read, with one on another test. */
static bool compare_unread_tests(struct trial *trial, struct outcome *outcome, struct error *error)
{
    const struct run *run = &trial->runner.run;
    struct buffer first = {0};
    struct problem other = {0};
    enum verdict_kind kind;
    buffer_append_text(&first, trial_output(trial));
    const bool ran = buffer_check(&first, error) &&
                     make_test(trial->layout, SPREAD, &other, error) &&
                     trial_try(trial, &other, &kind, error);
    const bool prints_the_same = strcmp(buffer_text(&first), trial_output(trial)) == 0;
    if (ran && run_succeeded(run) && !run->has_read && prints_the_same)
        note_ignored_input(&outcome->findings, first.length > 0);
    buffer_free(&first);
    problem_free(&other);
    return ran;
}

bool experiment_explain(struct trial *trial, struct outcome *outcome, struct error *error)
{
    const struct run *run = &trial->runner.run;
    struct allowance allowance;
    if (run_succeeded(run) && !run->has_read && !compare_unread_tests(trial, outcome, error))
        return false;
    if (findings_have(&outcome->findings, FINDING_IGNORES_INPUT))
        return true;
    if (!experiment_find(trial, outcome, &allowance, error))
        return false;
    if (allowance.tests == 0)
        return true;
    note_input(allowance.input, outcome);
    note_output(&allowance, outcome);
    if (!allowance.has_extra_output)
        return true;
    unsigned only_way;
    if (!find_only_way(trial, &only_way, error))
        return false;
    note_extra_output(outcome, only_way);
    return true;
}
