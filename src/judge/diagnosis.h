/* Names the cause of wrong answers by elimination. Every known mistake starts as a suspect, and is
 * cleared by the first answer, right or wrong, that acting it out does not reproduce. */
#ifndef JUDGE_DIAGNOSIS_H
#define JUDGE_DIAGNOSIS_H

#include "models/model.h"

enum { DIAGNOSIS_SUSPECTS = 512 };

struct suspect {
    const struct mistake *mistake;
    size_t variant;
};

struct diagnosis {
    struct suspect suspects[DIAGNOSIS_SUSPECTS];
    size_t count;
    uint64_t effort;     /* steps that slow mistakes have walked */
    bool has_seen_wrong; /* a suspect must have reproduced a wrong answer */
};

void diagnosis_start(struct diagnosis *diagnosis, const struct model *model);

/* Weighs one answer, on a summed track. Past a fixed effort, slow mistakes are acted out only on
 * short routes and on the first wrong answer. */
void diagnosis_observe(struct diagnosis *diagnosis, const struct track *track, struct query query,
                       int64_t expected, int64_t got);

/* Whether suspects with different causes remain. */
bool diagnosis_is_open(const struct diagnosis *diagnosis);

/* The one cause that remains, or NULL. */
const struct mistake *diagnosis_cause(const struct diagnosis *diagnosis);

#endif
