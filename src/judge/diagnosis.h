/* Names the cause of wrong answers by elimination. Every known mistake starts as a suspect for each
 * direction, and is cleared there by the first answer, right or wrong, that acting it out does not
 * reproduce. A route that stays where it is has no direction, and is not weighed. */
#ifndef JUDGE_DIAGNOSIS_H
#define JUDGE_DIAGNOSIS_H

#include "judge/outcome.h"

enum { DIAGNOSIS_SUSPECTS = 96, DIAGNOSIS_SIDES = 2 };

struct suspect {
    const struct mistake *mistake;
    size_t variant;
    bool is_cleared[DIAGNOSIS_SIDES];  /* going right, and going left */
    uint64_t matches[DIAGNOSIS_SIDES]; /* wrong answers reproduced; not 0, which fits many */
    bool has_gaps;                     /* it has let some answers pass, whatever they were */
};

struct diagnosis {
    struct suspect suspects[DIAGNOSIS_SUSPECTS];
    size_t count;
    uint64_t effort; /* steps that slow mistakes have walked */
    uint64_t answers;
    unsigned asked_ways, wrong_ways;
    bool has_seen_large; /* a wrong answer too large to be matched by chance */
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

/* Gives that cause to the verdict, with the form that it takes in each direction. */
void diagnosis_conclude(const struct diagnosis *diagnosis, struct verdict *verdict);

#endif
