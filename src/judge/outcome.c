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

void outcome_free(struct outcome *outcome)
{
    verdict_free(&outcome->verdict);
    problem_free(&outcome->problem);
    numbers_free(&outcome->own_steps);
    numbers_free(&outcome->own_row);
}
