/* Tests a formula of GRAMMAR_CLAIM for every value of its letters. The cases come in the order of
 * i, then s, then t, and the test stops at the first counterexample. */
#ifndef SYNTAX_CLAIM_H
#define SYNTAX_CLAIM_H

#include "syntax/formula.h"
#include "views/claims.h"

enum { CLAIM_CASE_LIMIT = 1000000000 };

/* Fails if the claim has more than CLAIM_CASE_LIMIT cases on an array of this length. */
bool claim_check_size(const struct formula *claim, size_t length, struct error *error);

/* On one array, as evaluation.h needs it. Fails if no case is left, or a value is too large.
 * O(cases * operations). */
bool claim_test(struct formula *claim, const struct track *track, struct claim_result *result,
                struct error *error);

/* The same on each array of a survey that has just started, which stays at a counterexample. */
bool claim_test_survey(struct formula *claim, struct survey *survey, struct claim_result *result,
                       struct error *error);

#endif
