/* Works a formula out on an array. Every value on the way is exact, and within +-(2^63 - 1).
 *
 * The track must have its sums if the formula needs them, and its totals if it reads sum[]. It may
 * be NULL if the formula reads no array. An error's column counts in the formula's text. */
#ifndef SYNTAX_EVALUATION_H
#define SYNTAX_EVALUATION_H

#include "syntax/formula.h"

enum { COMPARISON_SIZE = 80 };

/* Carries out the operations from `begin` to `end` - 1, and leaves each one's value in it. Returns
 * `end`, or else the first that is a false comparison or has no value. O(end - begin). */
uint32_t evaluation_run(struct formula *formula, const struct track *track, uint32_t begin,
                        uint32_t end);

/* Whether the operation at which a run has stopped has an index outside the array. */
bool evaluation_is_outside(const struct formula *formula, const struct track *track, uint32_t stop);

/* Says why a run has stopped there, and returns false. */
bool evaluation_refuse(const struct formula *formula, const struct track *track, uint32_t stop,
                       struct error *error);

/* Words the false comparison at which a run has stopped: "0 is not -2". Returns `into`. */
const char *evaluation_word_comparison(const struct formula *formula, uint32_t stop,
                                       char into[COMPARISON_SIZE]);

/* The value of the first side of a formula without letters. Fails if a comparison is false. */
bool evaluation_value(struct formula *formula, const struct track *track, int64_t *value,
                      struct error *error);

#endif
