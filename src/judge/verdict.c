#include "judge/verdict.h"

const char *const verdict_names[] = {"ok",         "wrong",         "timeout",      "crash",
                                     "bad-output", "compile-error", "memory-limit", NULL};

void verdict_free(struct verdict *verdict)
{
    numbers_free(&verdict->values);
    *verdict = (struct verdict){0};
}
