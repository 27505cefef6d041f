/* A set of exercises on small arrays, from easy to hard. A seed gives the same set on every machine
 * and in every release. */
#ifndef LESSONS_PRACTICE_H
#define LESSONS_PRACTICE_H

#include "lessons/question.h"
#include "workspace/workspace.h"

enum { PRACTICE_LIMIT = 100, SEED_SIZE = 201 };
enum { SHORTEST_EXERCISE = 5, LONGEST_EXERCISE = 20 };

enum { HIGHEST_TERRAIN = 7 }; /* leaves room for its question on a small screen */

enum topic { TOPIC_ROUTES, TOPIC_ROWS, TOPIC_SUMS };
extern const char *const practice_topic_names[]; /* ends in NULL */

struct exercise {
    enum question_kind kind;
    int64_t values[LONGEST_EXERCISE];
    size_t length;
    struct query route;
    size_t position; /* of a what-if, and its new value */
    int64_t value;
    struct question question;
    struct prefix_table table; /* the rows of its topic; owned */
};

/* A zeroed set is empty. */
struct practice {
    enum topic topic;
    char seed[SEED_SIZE];
    size_t count;
    char array[NAME_SIZE]; /* that all are about; empty if each has an array of its own */

    struct track rules;         /* the model, ties and numbering; it has no values */
    struct exercise *exercises; /* owned */
};

/* Draws the set that the first four fields describe, under the track's rules. If they name an
 * array, the track shows that. On failure there is nothing to free. */
bool practice_make(struct practice *practice, const struct track *track, struct error *error);

/* An exercise's array as the learner sees it, with the rows of its topic. */
struct track practice_track(const struct practice *practice, size_t index);

void practice_free(struct practice *practice);

#endif
