/* The grammar of numbers that say how many follow: the three counted layouts, and a list after its
 * count. The first lines of numbers tell which of them it may be. A problem that plainly is one is
 * read no further than that, so that it can stream through a pipe. */
#ifndef FORMATS_AS_PROBLEM_H
#define FORMATS_AS_PROBLEM_H

#include "formats/readings/reading.h"

/* The head must end with its first line of numbers, if it has one. */
bool as_problem_find(const struct parse *parse, const struct head *head,
                     struct reading_list *readings, struct error *error);

#endif
