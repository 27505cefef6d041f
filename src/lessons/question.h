/* A question with all that it takes to mark an answer. It keeps nothing of the array, so it stays
 * true whatever the learner does while it waits. */
#ifndef LESSONS_QUESTION_H
#define LESSONS_QUESTION_H

#include "models/model.h"

enum { FORMULA_LIMIT = 200, QUESTION_TEXT_SIZE = 640, REASON_SIZE = 200 };
enum { MOST_SLIPS = 48, MOST_HINTS = 3 };

enum question_kind {
    QUESTION_STEP,
    QUESTION_CELL,
    QUESTION_QUERY,
    QUESTION_WALK, /* a query for a learner who has not yet met its row */
    QUESTION_EDIT,
    QUESTION_FILL,
    QUESTION_LOOKUP,
    QUESTION_RECOVER_STEP,
    QUESTION_RECOVER_VALUE,
    QUESTION_RANGE,
    QUESTION_TOTAL, /* a cell of sum[] */
    QUESTION_FORMULA,
    QUESTION_KIND_COUNT,
};

struct question_traits {
    const char *name;   /* in JSON and CSV */
    bool has_ends;      /* it is asked as from one position to another */
    const char *advice; /* what to look at again after a miss in practice */
};

extern const struct question_traits question_kinds[];

/* A wrong answer that a known mistake leads to. */
struct slip {
    int64_t number;
    const char *cause; /* static; NULL if the usual mistakes of several causes lead to it */

    /* Follows the number in a sentence: "is the way back". Each further one starts "Or it". */
    char reason[2 * REASON_SIZE];
    size_t reason_count;
};

struct question {
    enum question_kind kind;
    struct query route;  /* that it is about; a cell's has position 0 at one end */
    enum prefix_row row; /* that answers it */
    int64_t answer;
    char text[QUESTION_TEXT_SIZE];
    char formula[FORMULA_LIMIT + 1];       /* that it asks for, or empty */
    char subtraction[64];                  /* of two cells that is its method, or empty */
    char working[QUESTION_TEXT_SIZE];      /* how to get the answer */
    char working_rows[QUESTION_TEXT_SIZE]; /* how the prefix rows give it, or empty */
    char nudge[REASON_SIZE];             /* after a wrong answer that has no reason; may be empty */
    char hints[MOST_HINTS][REASON_SIZE]; /* they name cells, but never what those hold */
    size_t hint_count;
    struct slip slips[MOST_SLIPS];
    size_t slip_count;
};

/* Any kind but an edit or a formula. The track needs its totals, as far as the route's end, for a
 * range or a total, and else its sums. A value is recovered at route.to from that at route.from,
 * and one of the two steps between them must cost their difference. O(steps of the route). */
void question_on_route(struct question *question, enum question_kind kind,
                       const struct track *track, struct query route);

/* What the route, which cost `old_cost`, costs now that the value at `position` has changed. */
void question_on_edit(struct question *question, const struct track *track, struct query route,
                      size_t position, int64_t old_cost);

/* An expression, already worked out, of at most FORMULA_LIMIT bytes. The track is as
 * expression_evaluate needs it. */
void question_on_formula(struct question *question, const struct track *track, const char *formula,
                         int64_t answer);

#endif
