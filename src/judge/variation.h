/* The ways in which a beginner's program may expect a test to be written, other than as its
 * statement has it. */
#ifndef JUDGE_VARIATION_H
#define JUDGE_VARIATION_H

#include "formats/layout.h"

/* Where m, the number of queries, stands. */
enum count_place {
    COUNT_AS_STATED,
    COUNT_BEFORE_N,
    COUNT_BESIDE_N,
    COUNT_UNDER_N,
    COUNT_AFTER_VALUES,
};

/* The kinds of line in a Codeforces test, as a set. */
enum {
    PART_CASES = 1, /* the number of test cases */
    PART_SIZES = 2, /* n, and m if that stands beside it */
    PART_VALUES = 4,
    PART_COUNT = 8, /* m, if it stands alone */
    PART_QUERY = 16,
    PART_ALL = 31,
};

/* A zeroed one changes nothing. */
struct variation {
    /* These are only for one Codeforces layout. */
    const struct layout *layout;
    enum count_place count_place;
    unsigned joined; /* lines of these kinds run on into the next */
    unsigned split;  /* in these, each number has its own line */

    /* These suit any layout. */
    bool has_other_base;  /* queries count from 1 in place of 0, or the reverse */
    bool has_other_count; /* the leading number of cases is added, or taken away */
};

/* Those that are worth trying, the likelier first. The first changes nothing; NULL past the end. */
const struct variation *variation_at(size_t index);

/* Whether the layout's input starts with a number of test cases. */
static inline bool variation_counts_cases(const struct layout *layout)
{
    return layout->bounds.most_cases > 1;
}

/* Replaces `input` with the problem, written in this way. A failure shows in input->failed. */
void variation_write(const struct variation *variation, const struct layout *layout,
                     const struct problem *problem, struct buffer *input);

#endif
