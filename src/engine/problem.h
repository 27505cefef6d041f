/* A whole contest problem in memory, and the bounds that a statement puts on one. */
#ifndef ENGINE_PROBLEM_H
#define ENGINE_PROBLEM_H

#include "base/numbers.h"
#include "engine/queries.h"

struct problem_case {
    struct numbers values;
    struct queries queries;
};

/* A zeroed problem has no cases. It owns those it has. */
struct problem {
    struct problem_case *cases;
    size_t count;
    size_t capacity;
};

/* Every case has at least one query. */
struct bounds {
    size_t most_cases;
    size_t fewest_values; /* in a case */
    size_t most_items;    /* values in all cases together, and likewise queries */
    int64_t lowest, highest;
    bool distinct_ends; /* no query may stay where it is */
};

/* Appends the values and queries of `original` to those of `copy`. */
bool problem_case_copy(struct problem_case *copy, const struct problem_case *original,
                       struct error *error);

void problem_case_free(struct problem_case *item);

/* Appends an empty case. Earlier cases may move. */
struct problem_case *problem_add_case(struct problem *problem, struct error *error);

/* Appends a copy of `original`. */
bool problem_add_copy(struct problem *problem, const struct problem_case *original,
                      struct error *error);

/* The number of values, and of queries, in all cases together. */
size_t problem_values(const struct problem *problem);
size_t problem_queries(const struct problem *problem);

void problem_free(struct problem *problem);

#endif
