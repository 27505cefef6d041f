/* A problem in the words of its statement, which are those that its solver knows. */
#ifndef JUDGE_STATEMENT_H
#define JUDGE_STATEMENT_H

#include "formats/layout.h"

/* "Codeforces 1709B", "Codeforces 1922C" or "getMinCost". */
const char *statement_title(const struct layout *layout);

/* What its input holds, in order: "n and m, then the n heights, …". */
const char *statement_input(const struct layout *layout);

/* The layout's model, with the statement's nouns: 1922C has cities, not servers. */
struct model statement_model(const struct layout *layout);

/* The cost of a route, step by step. The track need not be summed. O(steps). */
int64_t statement_cost(const struct track *track, struct query route);

#endif
