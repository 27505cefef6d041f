#include "judge/findings.h"

#include <stdarg.h>
#include <stdio.h>

const char *const finding_names[FINDING_COUNT] = {
    "step-costs", "not-additive", "leftward-only", "rightward-only", "left-over",
    "negative",   "unsteady",     "no-output",     "memory-error",   "memory-limit"};

void findings_add(struct findings *findings, enum finding finding, const char *format, ...)
{
    if (findings_have(findings, finding))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(findings->sentences[finding], SENTENCE_SIZE, format, arguments);
    va_end(arguments);
}

size_t findings_list(const struct findings *findings, const char *names[FINDING_COUNT])
{
    size_t count = 0;
    for (enum finding finding = 0; finding < FINDING_COUNT; finding++)
        if (findings_have(findings, finding))
            names[count++] = finding_names[finding];
    return count;
}
