/* What was found out about a solution. A zeroed verdict is "ok". */
#ifndef JUDGE_VERDICT_H
#define JUDGE_VERDICT_H

#include "formats/layout.h"

enum verdict_kind {
    VERDICT_OK,
    VERDICT_WRONG,
    VERDICT_TIMEOUT,
    VERDICT_CRASH,
    VERDICT_BAD_OUTPUT,
    VERDICT_COMPILE_ERROR,
    VERDICT_MEMORY_LIMIT,
};
extern const char *const verdict_names[];

enum { EXCERPT_SIZE = 1024 };

/* Directions, as a set. A route that stays where it is has none. */
enum { WAY_RIGHT = 1, WAY_LEFT = 2 };

static inline unsigned way_of(struct query query)
{
    return (query.from < query.to ? WAY_RIGHT : 0U) | (query.from > query.to ? WAY_LEFT : 0U);
}

struct verdict {
    enum verdict_kind kind;
    const struct layout *layout;
    uint64_t answer_count;
    uint64_t wrong_count;
    unsigned wrong_ways;

    /* VERDICT_WRONG: the first wrong answer. */
    uint64_t answer_number; /* from 1, through all cases */
    uint64_t case_number;
    uint64_t case_count;
    uint64_t query_number; /* from 1, within its case */
    struct numbers values; /* of its case; owned */
    struct query query;
    int64_t expected, got;
    const struct mistake *cause; /* NULL unless one stands out */

    /* The others: what went wrong, and for bad output on which line. */
    struct error detail;
    char excerpt[EXCERPT_SIZE]; /* of a crash's standard error, the bad output or the compiler's */
};

void verdict_free(struct verdict *verdict);

#endif
