/* A set of exercises on small arrays, from easy to hard. A seed gives the same set on every machine
 * and in every release. */
#ifndef LESSONS_PRACTICE_H
#define LESSONS_PRACTICE_H

#include "lessons/question.h"

enum { PRACTICE_LIMIT = 100, EXERCISE_LENGTH = 9, SEED_SIZE = 201 };

enum { HIGHEST_TERRAIN = 7 }; /* leaves room for its question on a small screen */

struct exercise {
    enum question_kind kind;
    int64_t values[EXERCISE_LENGTH];
    size_t length;
    struct query route;
    size_t position; /* of a what-if, and its new value */
    int64_t value;
};

/* A zeroed set is empty. */
struct practice {
    const struct model *model;
    char seed[SEED_SIZE];
    struct exercise *exercises; /* owned */
    size_t count;
};

/* `seed` is any text that fits. On failure there is nothing to free. */
bool practice_make(struct practice *practice, const struct model *model, const char *seed,
                   size_t count, struct error *error);

/* An exercise's array as the learner sees it, not yet summed. */
struct track practice_track(const struct practice *practice, size_t index);

bool practice_question(const struct practice *practice, size_t index, struct question *question,
                       struct error *error);

void practice_free(struct practice *practice);

#endif
