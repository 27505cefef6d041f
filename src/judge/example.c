#include "judge/example.h"

#include <inttypes.h>
#include <string.h>

#include "judge/statement.h"

/* More values or queries than this are counted, and not shown. */
enum { MOST_SHOWN = 200 };

static void give_title(struct account *account, const struct outcome *outcome)
{
    const struct problem *problem = &outcome->problem;
    const struct layout *layout = outcome->plan.layout;
    const size_t queries = problem_queries(problem);
    if (outcome->layout_choice == LAYOUT_FUNCTION)
        ACCOUNT_ADD(account->example_title, "Arguments of getMinCost:");
    else
        ACCOUNT_ADD(account->example_title, "Input (%s):", statement_title(layout));
    if (account->example)
        return;
    ACCOUNT_ADD(account->example_title, " %zu %s and %zu %s", problem_values(problem),
                statement_model(layout).positions, queries,
                text_plural(queries, "query", "queries"));
    if (problem->count > 1)
        ACCOUNT_ADD(account->example_title, " in %zu cases", problem->count);
    ACCOUNT_ADD(account->example_title, ".");
}

/* `export` needs the prompt's array 'failure', which holds one case. `testset` makes the test anew,
 * as it was before it was shrunk. */
static void say_how_to_save(struct account *account, const struct outcome *outcome,
                            enum audience audience)
{
    const struct plan *plan = &outcome->plan;
    if (audience == AUDIENCE_STUDENT)
        return;
    if (audience == AUDIENCE_PROMPT && outcome->problem.count == 1) {
        ACCOUNT_ADD(account->how_to_save,
                    "To save the whole input as failure.in, type: export failure layout=%s",
                    plan->layout->name);
        return;
    }
    ACCOUNT_ADD(account->how_to_save,
                "%s is tests/%03zu-%s.in. To write it:\n  %stestset tests layout=%s seed=%" PRIu64,
                outcome->is_shrunk ? "A larger failing test" : "The whole input",
                outcome->tests_run, outcome->test_name,
                audience == AUDIENCE_SHELL ? "prefixwalk " : "", plan->layout->name, plan->seed);
    if (plan->rounds != PLAN_ROUNDS)
        ACCOUNT_ADD(account->how_to_save, " rounds=%zu", plan->rounds);
}

/* Adds "query 3 of case 2, from city 1 to 7". */
static void name_query(struct account *account, const struct verdict *verdict)
{
    const int64_t first = verdict->layout->first;
    ACCOUNT_ADD(account->result, "query %" PRIu64, verdict->query_number);
    if (verdict->case_count > 1)
        ACCOUNT_ADD(account->result, " of case %" PRIu64, verdict->case_number);
    ACCOUNT_ADD(account->result, ", from %s %" PRId64 " to %" PRId64,
                statement_model(verdict->layout).position, first + verdict->query.from,
                first + verdict->query.to);
}

static void compare_answers(struct account *account, const struct verdict *verdict,
                            const char *verb)
{
    ACCOUNT_ADD(account->result, "Expected %" PRId64 ", but it %s %" PRId64 ".", verdict->expected,
                verb, verdict->got);
}

/* The driver prints what a function has returned with a line for each entry. */
static void list_returned(struct account *account, const struct verdict *verdict)
{
    ACCOUNT_ADD(account->result, ", but it returned the list [");
    for (const char *line = verdict->printed; *line; line = text_next_line(line))
        ACCOUNT_ADD(account->result, "%s%.*s", line == verdict->printed ? "" : ", ",
                    (int)strcspn(line, "\n"), line);
    ACCOUNT_ADD(account->result, "%s].", verdict->has_more ? ", ..." : "");
}

static void describe_mishap(struct account *account, const struct outcome *outcome,
                            const char *verb)
{
    const struct verdict *verdict = &outcome->verdict;
    const struct problem_case *item = outcome_failing_case(outcome);
    const struct track track = layout_track(verdict->layout, &item->values);
    const size_t queries = problem_queries(&outcome->problem);
    if (queries == 1)
        ACCOUNT_ADD(account->result, "Expected %" PRId64,
                    statement_cost(&track, item->queries.items[0]));
    else
        ACCOUNT_ADD(account->result, "Expected %zu answers", queries);
    if (*verdict->printed && outcome->layout_choice == LAYOUT_FUNCTION) {
        list_returned(account, verdict);
    } else if (*verdict->printed) {
        ACCOUNT_ADD(
            account->result,
            verdict->has_more ? ", but what it %s starts like this:" : ", but it %s this:", verb);
        account->output = verdict->printed;
    } else if (verdict->kind == VERDICT_BAD_OUTPUT && !verdict->is_cut_off) {
        ACCOUNT_ADD(account->result, ", but it %s no answer.", verb);
    } else {
        ACCOUNT_ADD(account->result, ", but %s.", verdict->detail.message);
    }
}

void example_describe(struct account *account, const struct outcome *outcome,
                      enum audience audience)
{
    const struct verdict *verdict = &outcome->verdict;
    const bool is_function = outcome->layout_choice == LAYOUT_FUNCTION;
    const char *verb = is_function ? "returned" : "printed";
    account->example = outcome_size_of(&outcome->problem) <= MOST_SHOWN ? &outcome->problem : NULL;
    /* A function's author thinks of its arguments, not of an input. */
    account->example_layout = is_function ? &layout_named : outcome->plan.layout;
    give_title(account, outcome);
    say_how_to_save(account, outcome, audience);
    if (verdict->kind != VERDICT_WRONG) {
        describe_mishap(account, outcome, verb);
        return;
    }
    if (problem_queries(&outcome->problem) > 1 || !account->example) {
        ACCOUNT_ADD(account->result, "The wrong answer is for ");
        name_query(account, verdict);
        ACCOUNT_ADD(account->result, ".\n");
    }
    compare_answers(account, verdict, verb);
}

void example_describe_saved(struct account *account, const struct verdict *verdict)
{
    if (verdict->kind != VERDICT_WRONG)
        return;
    if (verdict->wrong_count == 1)
        ACCOUNT_ADD(account->result, "The only wrong answer is for ");
    else
        ACCOUNT_ADD(account->result,
                    "%" PRIu64 " of %" PRIu64 " answers are wrong. The first is for ",
                    verdict->wrong_count, verdict->answer_count);
    name_query(account, verdict);
    ACCOUNT_ADD(account->result, ".\n");
    compare_answers(account, verdict, "printed");
}
