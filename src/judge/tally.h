/* Adds up a program's answers to every pair on some arrays: which are wrong, and what the wrong
 * single steps have in common. */
#ifndef JUDGE_TALLY_H
#define JUDGE_TALLY_H

#include "judge/outcome.h"
#include "models/model.h"

/* Starts zeroed. */
struct tally {
    size_t steps, wrong_steps;
    unsigned ways;       /* that were asked */
    size_t wrong_routes; /* of two steps or more */

    /* Of the wrong steps: */
    unsigned missing_traits; /* those that at least one lacks */
    bool has_long_array;     /* on a short one, every step is at an end */
    const char *kind;        /* the model's name for all of them; NULL if they differ */
    int64_t excess;          /* how much too high all of them are; 0 if they differ */
};

void tally_add(struct tally *tally, const struct track *track, struct query query, int64_t expected,
               int64_t got);

/* Adds step-costs if a step was wrong, or not-additive if only longer routes were. */
void tally_conclude(const struct tally *tally, struct findings *findings);

#endif
