/* The wrong answers that known mistakes give to a question, each with its reason. */
#ifndef LESSONS_QUESTION_SLIPS_H
#define LESSONS_QUESTION_SLIPS_H

#include "lessons/question.h"

/* Finds them for a question that has its answer. `old_cost` is an edit's. */
void question_find_slips(struct question *question, const struct track *track, int64_t old_cost);

/* Why one would answer `number`; NULL if no known mistake gives it. */
const char *question_reason(const struct question *question, int64_t number);

/* Whether each of the usual mistakes gives a wrong answer that no other of them gives. For an edit,
 * the answer before the change is one of those. */
bool question_tells_mistakes_apart(const struct question *question, const struct track *track);

#endif
