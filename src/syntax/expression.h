/* The notation that we print, read back:
 *
 *     formula = sum { "=" sum }             all of which must be equal
 *     sum     = term { ("+" | "-") term }
 *     term    = { "+" | "-" } ( NUMBER | "(" sum ")" | array "[" sum "]"
 *                             | ("max" | "min") "(" sum { "," sum } ")" | "abs" "(" sum ")" )
 *     array   = "a" | "right" | "left" | "sum"
 *
 * Every value on the way is exact, and within +-(2^63 - 1). */
#ifndef SYNTAX_EXPRESSION_H
#define SYNTAX_EXPRESSION_H

#include "models/model.h"

enum { EXPRESSION_DEPTH_LIMIT = 64 }; /* brackets inside brackets */

/* What a text reads, so that nothing is asked for or summed in vain. */
enum expression_need { EXPRESSION_NEEDS_NOTHING, EXPRESSION_NEEDS_VALUES, EXPRESSION_NEEDS_SUMS };
enum expression_need expression_need(const char *text);
bool expression_reads(const char *text, enum prefix_row row);

/* The track must have what expression_need says, and its totals if the text reads sum[]; it may be
 * NULL if that is nothing. An error's column counts in `text`. O(length of the text). */
bool expression_evaluate(const char *text, const struct track *track, int64_t *value,
                         struct error *error);

#endif
