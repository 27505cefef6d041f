/* What is shown with a question, so that it can be answered from the screen alone. */
#ifndef LESSONS_GIVENS_H
#define LESSONS_GIVENS_H

#include "io/sink.h"
#include "lessons/question.h"

/* Prints the values that the answer depends on, and those around them if there is room. For a
 * long route it adds the cells of the prefix rows that give the answer, and prints those alone if
 * the values would fill the screen. The track is the one that the question was made from. */
void givens_print(struct sink *sink, const struct track *track, const struct question *question);

#endif
