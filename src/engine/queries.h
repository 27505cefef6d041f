/* Queries, and growing lists of them. A zeroed list is empty. */
#ifndef ENGINE_QUERIES_H
#define ENGINE_QUERIES_H

#include "base/error.h"
#include "base/random.h"

enum {
    LENGTH_LIMIT = 100000000, /* values in an array, and queries in a list */
    QUERY_BATCH = 1024,       /* how many queries are read, answered and printed at a time */
};

/* Positions count from 0, however they are numbered for the user. */
struct query {
    uint32_t from, to;
};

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

#endif
