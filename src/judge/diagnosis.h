/* Names the cause of wrong answers by elimination. Every known mistake starts as a suspect, and is
 * cleared by the first answer, right or wrong, that acting it out does not reproduce. */
#ifndef JUDGE_DIAGNOSIS_H
#define JUDGE_DIAGNOSIS_H

#include "models/model.h"

enum { DIAGNOSIS_SUSPECTS = 1024 };

struct suspect {
    const struct mistake *mistake;
    size_t variant;
};

struct diagnosis {
    struct suspect suspects[DIAGNOSIS_SUSPECTS];
    size_t count;
    uint64_t effort; /* steps that slow mistakes have walked */
    uint64_t answers;
    bool has_seen_wrong;
    bool has_seen_nonzero; /* a program that prints only zeros fits many mistakes */
    bool has_seen_large;   /* a wrong answer too large to be matched by chance */
};

void diagnosis_start(struct diagnosis *diagnosis, const struct model *model);

/* Weighs one answer, on a summed track. Past a fixed effort, slow mistakes are acted out only on
 * short routes and on the first wrong answer. */
void diagnosis_observe(struct diagnosis *diagnosis, const struct track *track, struct query query,
                       int64_t expected, int64_t got);

/* Clears the mistakes of one cause, when something else is known to give the same answers. */
void diagnosis_acquit(struct diagnosis *diagnosis, const char *cause);

/* The one cause that remains; NULL if several or none do, or if it may have matched by chance. */
const struct mistake *diagnosis_cause(const struct diagnosis *diagnosis);

#endif
