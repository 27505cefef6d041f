/* Finds what a class was set, from the layouts that its solutions read: which problem, and whether
 * as a whole program or as the function getMinCost. */
#ifndef JUDGE_BALLOT_H
#define JUDGE_BALLOT_H

#include "judge/assignment.h"

/* Starts zeroed. */
struct ballot {
    size_t for_model[MODEL_COUNT];
    size_t for_program, for_function; /* among those for the problem that getMinCost solves */
};

void ballot_add(struct ballot *ballot, const struct layout *layout);

/* The model with the most votes, or NULL if there are none. A tie goes to `current`. */
const struct model *ballot_model(const struct ballot *ballot, const struct model *current);

/* How many votes that model is ahead by. */
size_t ballot_model_lead(const struct ballot *ballot);

/* A tie goes to the whole program. */
enum class_form ballot_form(const struct ballot *ballot);

size_t ballot_form_lead(const struct ballot *ballot);

#endif
