/* What runs have shown about a faulty program, each in the words in which a report would tell it.
 * Which of them a report does tell is for account.c to choose. */
#ifndef JUDGE_FINDINGS_H
#define JUDGE_FINDINGS_H

#include "base/error.h"

enum { SENTENCE_SIZE = 640, CLAIM_SIZE = 128, NOTE_SIZE = 320 };

/* In the order in which JSON and CSV list them, so a new one goes last. */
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
    FINDING_INDEX_BASE,
    FINDING_CASE_COUNT,
    FINDING_EXTRA_OUTPUT,
    FINDING_IGNORES_INPUT,
    FINDING_READ_ORDER,
    FINDING_LINE_BREAK,
    FINDING_COUNT,

    /* These may be told in a report, but have no name in JSON and CSV. */
    FINDING_RUN_TOGETHER = FINDING_COUNT, /* nothing stands between its answers */
    FINDING_FAILS_AFTERWARDS,             /* it crashes after the right answers */
    FINDING_NEEDS_COMPANY,                /* an answer changes with what else is asked */
    FINDING_FITS_NO_ROW,                  /* its answers are not differences of prefix sums */
    FINDING_VALUES_AS_TEXT,               /* it fails only on values of different lengths */
    FINDING_LOST_SUM,                     /* a step is wrong only beside other steps */
    FINDING_KIND_OF_ROUTE,                /* only routes of one kind fail */
    FINDING_SEVERAL_CASES,                /* it fails only on more than one case */
    FINDING_ANSWER_COUNT,                 /* it gives too few answers, or too many */
    FINDING_DELAY,                        /* where its time goes */
    FINDING_ALL
};

/* One thing to say. A claim is empty for what was not seen. */
struct note {
    char claim[CLAIM_SIZE];   /* completes "Wrong answer: …", on one line of 80 columns */
    char evidence[NOTE_SIZE]; /* whole sentences on what was seen; may be empty */
    char advice[NOTE_SIZE];   /* whole sentences on what to try; they only ask about the code */
};

/* Starts zeroed. */
struct findings {
    struct note notes[FINDING_ALL];
};

/* Makes a finding's claim and returns its note; or NULL, if that has been found before. */
struct note *findings_add(struct findings *findings, enum finding finding, const char *format, ...)
    PRINTF_LIKE(3);

/* Both do nothing for NULL. */
void findings_show(struct note *note, const char *format, ...) PRINTF_LIKE(2);
void findings_advise(struct note *note, const char *format, ...) PRINTF_LIKE(2);

static inline bool findings_have(const struct findings *findings, enum finding finding)
{
    return findings->notes[finding].claim[0] != '\0';
}

static inline void findings_drop(struct findings *findings, enum finding finding)
{
    findings->notes[finding] = (struct note){0};
}

/* A slip accounts for the failure by itself, so nothing is concluded from the answers beside it. */
bool findings_is_slip(enum finding finding);
bool findings_have_slip(const struct findings *findings);

/* Lists the names of those that were seen, and returns how many. */
size_t findings_list(const struct findings *findings, const char *names[FINDING_COUNT]);

#endif
