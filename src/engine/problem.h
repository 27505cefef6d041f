/* What is asked: a query, a list of them, a whole contest problem, and its statement's bounds. */
#ifndef ENGINE_PROBLEM_H
#define ENGINE_PROBLEM_H

#include "base/numbers.h"

enum {
    LENGTH_LIMIT = 100000000, /* values in an array, and queries in a list */
    QUERY_BATCH = 1024,       /* how many queries are read, answered and printed at a time */
};

/* Positions count from 0, however they are numbered for the user. */
struct query {
    uint32_t from, to;
};

/* A zeroed list is empty. */
struct queries {
    struct query *items; /* owned */
    size_t count;
    size_t capacity;
};

static inline struct query query_between(size_t from, size_t to)
{
    return (struct query){(uint32_t)from, (uint32_t)to};
}

static inline size_t query_low(struct query query)
{
    return query.from < query.to ? query.from : query.to;
}

static inline size_t query_high(struct query query)
{
    return query.from < query.to ? query.to : query.from;
}

static inline size_t query_steps(struct query query)
{
    return query_high(query) - query_low(query);
}

/* Where a walk stands after `steps` of its steps. */
static inline size_t query_position(struct query query, size_t steps)
{
    return query.from < query.to ? query.from + steps : query.from - steps;
}

/* Both refuse to pass LENGTH_LIMIT. A failure leaves the list as it was. */
bool queries_reserve(struct queries *list, size_t more, struct error *error);
bool queries_append(struct queries *list, const struct query *items, size_t count,
                    struct error *error);

/* Appends random queries on `length` positions, between two different ones if there are two. */
bool queries_append_random(struct queries *list, size_t count, size_t length, struct random *random,
                           struct error *error);

void queries_free(struct queries *list);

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
