/* `path`, `route` and `reach`: steps and what they cost. The track must be summed. */
#ifndef VIEWS_STEPS_H
#define VIEWS_STEPS_H

#include "models/model.h"
#include "views/view.h"

enum { SUBTRACTION_SIZE = 128 };

struct stop {
    size_t position;
    size_t moves; /* that lead here from the first stop */
    int64_t cost; /* of those moves */
};

/* A route of the user's own, through any stops. A leg is one move where the model allows that, and
 * else a straight walk. */
struct trip {
    const struct stop *stops; /* borrowed */
    size_t count;
};

/* A route's steps, each with its cost and the running total. `spare` screen lines are left free
 * when the table is shortened. */
void steps_print(const struct view *view, const struct track *track, struct query route,
                 size_t spare);

/* The same for the moves of a trip with at least one stop, beside the best between its ends. */
void steps_print_trip(const struct view *view, const struct track *track, const struct trip *trip);

/* How far a budget goes in each direction, and what the next step would cost. O(log length). */
void steps_print_reach(const struct view *view, const struct track *track, size_t from,
                       int64_t budget);

/* Writes "step by step: 0 + 4 + 2 = 6", or "fly 0 + fall 4 …", without the middle of a long sum. */
void steps_sum(const struct track *track, struct query route, bool names_kinds, char *into,
               size_t size);

/* Writes "at column 3, total damage 2", or "arrived at …", and returns `into`. */
const char *steps_word_standing(const struct track *track, const struct walk *walk, char *into,
                                size_t size);

/* Writes "step 2 of 6: column 2 -> 3, height 8 -> 9, fly, damage 0", and returns `into`. Before the
 * first step it says where the walk will go. */
const char *steps_word_last(const struct track *track, const struct walk *walk, char *into,
                            size_t size);

/* The row that holds a route's cost. */
static inline enum prefix_row steps_row(struct query route)
{
    return route.from > route.to ? ROW_LEFT : ROW_RIGHT;
}

/* The step that a row of costs adds at `position`; it means nothing for the first. */
static inline struct query steps_added(enum prefix_row row, size_t position)
{
    return row == ROW_LEFT ? query_between(position, position - 1)
                           : query_between(position - 1, position);
}

/* Writes "right[7] - right[1] = 10 - 0 = 10" and returns `into`. */
const char *steps_equation(const struct track *track, struct query route,
                           char into[SUBTRACTION_SIZE]);

#endif
