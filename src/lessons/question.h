/* A question with all that it takes to mark an answer. It keeps nothing of the array, so it stays
 * true whatever the learner does while it waits. */
#ifndef LESSONS_QUESTION_H
#define LESSONS_QUESTION_H

#include "models/track.h"

enum { FORMULA_LIMIT = 200, QUESTION_TEXT_SIZE = 640, REASON_SIZE = 120, MOST_SLIPS = 32 };

enum question_kind {
    QUESTION_STEP,
    QUESTION_CELL,
    QUESTION_QUERY,
    QUESTION_EDIT,
    QUESTION_FORMULA,
};

/* A wrong answer that a known mistake leads to. */
struct slip {
    int64_t number;
    const char *cause;        /* static; NULL if mistakes of several causes lead to it */
    char reason[REASON_SIZE]; /* follows the number in a sentence: "is the way back" */
};

struct question {
    enum question_kind kind;
    struct query route; /* whose cost is the answer; a cell's has position 0 at one end */
    int64_t answer;
    char text[QUESTION_TEXT_SIZE];
    char formula[FORMULA_LIMIT + 1];       /* that it asks for, or empty */
    char working[QUESTION_TEXT_SIZE];      /* how to get the answer */
    char working_rows[QUESTION_TEXT_SIZE]; /* how the prefix rows give it, or empty */
    char nudge[REASON_SIZE]; /* after a wrong answer that has no reason; may be empty */
    struct slip slips[MOST_SLIPS];
    size_t slip_count;
};

/* A step, a cell or a query of a summed track. O(steps of the route). */
void question_on_route(struct question *question, enum question_kind kind,
                       const struct track *track, struct query route);

/* What the route, which cost `old_cost`, costs now that the value at `position` has changed. */
void question_on_edit(struct question *question, const struct track *track, struct query route,
                      size_t position, int64_t old_cost);

/* An expression, already worked out, of at most FORMULA_LIMIT bytes. The track is as
 * expression_evaluate needs it. */
void question_on_formula(struct question *question, const struct track *track, const char *formula,
                         int64_t answer);

/* Why one would answer `number`; NULL unless just one known mistake explains it. */
const char *question_reason(const struct question *question, int64_t number);

/* Whether each of the usual mistakes gives a wrong answer of its own, and so gets its reason. */
bool question_tells_mistakes_apart(const struct question *question, const struct track *track);

#endif
