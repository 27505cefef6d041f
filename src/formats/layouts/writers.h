/* Each statement's input, as its judge would give it, with positions counted from `first`. */
#ifndef FORMATS_WRITERS_H
#define FORMATS_WRITERS_H

#include "engine/problem.h"
#include "io/sink.h"

void writers_1709b(struct sink *sink, const struct problem *problem, int64_t first);
void writers_1922c(struct sink *sink, const struct problem *problem, int64_t first);
void writers_hackerrank(struct sink *sink, const struct problem *problem, int64_t first);
void writers_named(struct sink *sink, const struct problem *problem, int64_t first);

#endif
