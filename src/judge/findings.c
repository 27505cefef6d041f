#include "judge/findings.h"

#include <stdarg.h>
#include <stdio.h>

static const char *const finding_names[] = {
    "step-costs",   "not-additive",  "leftward-only", "rightward-only", "left-over",  "negative",
    "unsteady",     "no-output",     "memory-error",  "memory-limit",   "index-base", "case-count",
    "extra-output", "ignores-input", "read-order",    "line-break",
};

_Static_assert(COUNT_OF(finding_names) == FINDING_COUNT, "each finding needs its name, in order");

static const enum finding slips[] = {
    FINDING_NO_OUTPUT,    FINDING_INDEX_BASE,    FINDING_CASE_COUNT,
    FINDING_EXTRA_OUTPUT, FINDING_IGNORES_INPUT, FINDING_READ_ORDER,
    FINDING_LINE_BREAK,   FINDING_RUN_TOGETHER,  FINDING_FAILS_AFTERWARDS,
};

struct note *findings_add(struct findings *findings, enum finding finding, const char *format, ...)
{
    struct note *note = &findings->notes[finding];
    if (findings_have(findings, finding))
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note->claim, sizeof note->claim, format, arguments);
    va_end(arguments);
    return note;
}

void findings_show(struct note *note, const char *format, ...)
{
    if (!note)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note->evidence, sizeof note->evidence, format, arguments);
    va_end(arguments);
}

void findings_advise(struct note *note, const char *format, ...)
{
    if (!note)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note->advice, sizeof note->advice, format, arguments);
    va_end(arguments);
}

bool findings_is_slip(enum finding finding)
{
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        if (slips[i] == finding)
            return true;
    return false;
}

bool findings_have_slip(const struct findings *findings)
{
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        if (findings_have(findings, slips[i]))
            return true;
    return false;
}

size_t findings_list(const struct findings *findings, const char *names[FINDING_COUNT])
{
    size_t count = 0;
    for (enum finding finding = 0; finding < FINDING_COUNT; finding++)
        if (findings_have(findings, finding))
            names[count++] = finding_names[finding];
    return count;
}
