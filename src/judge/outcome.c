#include "judge/outcome.h"

#include <stdarg.h>
#include <stdio.h>

const char *const verdict_names[] = {"ok",         "wrong",         "timeout",      "crash",
                                     "bad-output", "compile-error", "memory-limit", NULL};

void verdict_free(struct verdict *verdict)
{
    numbers_free(&verdict->values);
    *verdict = (struct verdict){0};
}

static const struct finding_kind finding_kinds[] = {
    {"step-costs", WEIGHT_CLUE},     {"not-additive", WEIGHT_CLUE},
    {"leftward-only", WEIGHT_CLUE},  {"rightward-only", WEIGHT_CLUE},
    {"left-over", WEIGHT_CLUE},      {"negative", WEIGHT_SYMPTOM},
    {"unsteady", WEIGHT_CLUE},       {"no-output", WEIGHT_SLIP},
    {"memory-error", WEIGHT_MEMORY}, {"memory-limit", WEIGHT_MEMORY},
    {"index-base", WEIGHT_SLIP},     {"case-count", WEIGHT_SLIP},
    {"extra-output", WEIGHT_SLIP},   {"ignores-input", WEIGHT_SLIP},
};

_Static_assert(COUNT_OF(finding_kinds) == FINDING_COUNT, "each finding needs its row, in order");

struct finding_kind finding_kind(enum finding finding)
{
    return finding_kinds[finding];
}

void findings_add(struct findings *findings, enum finding finding, const char *format, ...)
{
    if (findings_have(findings, finding))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(findings->sentences[finding], SENTENCE_SIZE, format, arguments);
    va_end(arguments);
}

void findings_remark(struct findings *findings, const char *format, ...)
{
    if (*findings->remark)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(findings->remark, SENTENCE_SIZE, format, arguments);
    va_end(arguments);
}

const char *findings_first(const struct findings *findings, enum weight weight)
{
    for (enum finding finding = 0; finding < FINDING_COUNT; finding++)
        if (findings_have(findings, finding) && finding_kinds[finding].weight == weight)
            return findings->sentences[finding];
    return NULL;
}

size_t findings_list(const struct findings *findings, const char *names[FINDING_COUNT])
{
    size_t count = 0;
    for (enum finding finding = 0; finding < FINDING_COUNT; finding++)
        if (findings_have(findings, finding))
            names[count++] = finding_kinds[finding].name;
    return count;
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
