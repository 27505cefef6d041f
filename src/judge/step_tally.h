/* Counts the answers that a program gets wrong, and finds what its wrong steps have in common. */
#ifndef JUDGE_STEP_TALLY_H
#define JUDGE_STEP_TALLY_H

#include "judge/outcome.h"

/* These join the ways in a set of a step's traits. */
enum { TRAIT_FIRST = 8, TRAIT_LAST = 16, TRAIT_AT_END = 32, TRAIT_FREE = 64, TRAIT_ONE = 128 };

/* Starts zeroed. */
struct step_tally {
    size_t steps, wrong_steps;
    unsigned ways;       /* of the steps that were asked */
    size_t wrong_routes; /* of two steps or more */
    bool has_unsteady_step;
    unsigned costly_ways; /* in which some answer was not 0 */

    /* Of the wrong steps: */
    unsigned missing_traits; /* those that at least one lacks */
    bool has_long_array;     /* on a short one, every step is at an end */
    const char *kind;        /* the model's name for all of them; NULL if they differ */
    int64_t excess;          /* how much too high all of them are; 0 if they differ */
};

/* The ways and traits of a route that has got this answer. */
unsigned step_tally_traits(const struct track *track, struct query query, int64_t got);

void step_tally_add(struct step_tally *tally, const struct track *track, struct query query,
                    int64_t expected, int64_t got);

/* For an answer that differs from run to run. */
void step_tally_skip(struct step_tally *tally, struct query query);

/* Whether the wrong steps are all at an end of their array, or all between equal values. */
bool step_tally_is_narrow(const struct step_tally *tally);

/* Adds the finding step-costs or not-additive, if the tally shows either. */
void step_tally_conclude(const struct step_tally *tally, const struct layout *layout,
                         struct findings *findings);

#endif
