#include "judge/outcome.h"

#include <string.h>

const char *const verdict_names[] = {"ok",         "wrong",         "timeout",      "crash",
                                     "bad-output", "compile-error", "memory-limit", NULL};

void verdict_free(struct verdict *verdict)
{
    numbers_free(&verdict->values);
    *verdict = (struct verdict){0};
}

void outcome_name_program(struct outcome *outcome, const char *word)
{
    const bool is_plain = *word != '\0' && !strpbrk(word, " \t\n!\"#$&'()*;<>?[\\]`{|}~");
    const char *quote = is_plain ? "" : "'";
    char *into = outcome->program;
    text_append(into, COMMAND_SIZE, "%s%s", *into ? " " : "", quote);
    for (; *word; word++) {
        if (*word == '\'')
            text_append(into, COMMAND_SIZE, "'\"'\"'");
        else
            text_append(into, COMMAND_SIZE, "%c", *word);
    }
    text_append(into, COMMAND_SIZE, "%s", quote);
}

const struct problem_case *outcome_failing_case(const struct outcome *outcome)
{
    const struct verdict *verdict = &outcome->verdict;
    const bool is_wrong = verdict->kind == VERDICT_WRONG;
    return &outcome->problem.cases[(is_wrong ? verdict->case_number : outcome->problem.count) - 1];
}

bool outcome_find_wrong_step(const struct outcome *outcome, struct query *step)
{
    const struct verdict *verdict = &outcome->verdict;
    const struct track track = layout_track(verdict->layout, &verdict->values);
    for (size_t i = 0; i < outcome->own_steps.count; i++) {
        *step =
            query_between(query_position(verdict->query, i), query_position(verdict->query, i + 1));
        if (outcome->own_steps.items[i] != track.model->move_cost(&track, step->from, step->to))
            return true;
    }
    return false;
}

void outcome_free(struct outcome *outcome)
{
    verdict_free(&outcome->verdict);
    problem_free(&outcome->problem);
    numbers_free(&outcome->own_steps);
    numbers_free(&outcome->own_row);
}
