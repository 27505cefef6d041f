/* What runs of a solution have shown about it, in a plain sentence each. */
#ifndef JUDGE_FINDINGS_H
#define JUDGE_FINDINGS_H

#include "base/error.h"

enum finding {
    FINDING_STEP_COSTS,
    FINDING_NOT_ADDITIVE,
    FINDING_LEFTWARD_ONLY,
    FINDING_RIGHTWARD_ONLY,
    FINDING_LEFT_OVER,
    FINDING_NEGATIVE,
    FINDING_UNSTEADY,
    FINDING_NO_OUTPUT,
    FINDING_MEMORY_ERROR,
    FINDING_MEMORY_LIMIT,
    FINDING_COUNT
};
extern const char *const finding_names[FINDING_COUNT];

enum { SENTENCE_SIZE = 480 };

/* Starts zeroed. */
struct findings {
    char sentences[FINDING_COUNT][SENTENCE_SIZE]; /* empty for what was not seen */
};

/* Does nothing if that has been found already. */
void findings_add(struct findings *findings, enum finding finding, const char *format, ...)
    PRINTF_LIKE(3);

static inline void findings_drop(struct findings *findings, enum finding finding)
{
    findings->sentences[finding][0] = '\0';
}

static inline bool findings_have(const struct findings *findings, enum finding finding)
{
    return findings->sentences[finding][0] != '\0';
}

/* Lists the names of those that were seen, and returns how many. */
size_t findings_list(const struct findings *findings, const char *names[FINDING_COUNT]);

#endif
