/* The text of a question's formula, for the lessons: each function reads it afresh. A text of at
 * most FORMULA_SHORT bytes takes no memory, so what has had a value once has it again. */
#ifndef SYNTAX_EXPRESSION_H
#define SYNTAX_EXPRESSION_H

#include "syntax/formula.h"

/* What a text reads, so that a question shows just what it needs. */
enum expression_need { EXPRESSION_NEEDS_NOTHING, EXPRESSION_NEEDS_VALUES, EXPRESSION_NEEDS_SUMS };
enum expression_need expression_need(const char *text);
bool expression_reads(const char *text, enum prefix_row row);

/* The track is as evaluation.h needs it. An error's column counts in `text`. */
bool expression_evaluate(const char *text, const struct track *track, int64_t *value,
                         struct error *error);

/* Calls `visit` for each cell that the text reads, in order, with the name of its array: "a",
 * "right", "left" or "sum". A cost() reads two cells of the row for its direction. */
typedef void expression_visitor(void *data, const char *name, int64_t index, int64_t value);
void expression_visit(const char *text, const struct track *track, expression_visitor *visit,
                      void *data);

/* Whether the text is one cost(FROM, TO) and no more; *route then has its ends. */
bool expression_is_route(const char *text, const struct track *track, struct query *route);

/* The length of the term that is read off the array at `place` in `text`: a cell such as
 * right[a[2]], a cost(), or n. 0 if none starts there. */
size_t expression_reading_length(const char *text, const char *place);

#endif
