/* The arrays on which a claim about all arrays is tried, one after another. Each fits the model and
 * the tie rule, and they are always the same ones. */
#ifndef MODELS_SURVEY_H
#define MODELS_SURVEY_H

#include "models/model.h"

enum { SURVEY_LONGEST = 32, SURVEY_SEEDED_COUNT = 300 };

/* The first two try every array within their bounds: the shortest first, of those the ones whose
 * values stay nearest to 0, and of those in the order of a dictionary. */
enum survey_stage {
    SURVEY_POSITIVE, /* values as the statements allow them */
    SURVEY_SIGNED,   /* with a value of 0 or below, which a model takes too */
    SURVEY_SEEDED,   /* longer and higher, in the shapes of `generate` */
    SURVEY_OVER,
};

struct survey_bounds {
    size_t longest;
    int64_t lowest, highest;
};

/* It points into itself, so it must not be copied. */
struct survey {
    struct track track; /* the present array, not yet summed */
    size_t count;       /* of arrays so far, that one included */
    enum survey_stage stage;

    int64_t values[SURVEY_LONGEST];
    int64_t reach; /* how far from 0 the farthest value is */
    size_t seeded; /* arrays so far */
    struct random random;
};

/* Takes the model, the tie rule and the first index from `rules`. There is no array yet. */
void survey_start(struct survey *survey, const struct track *rules);

/* Moves on to the next array; after the last, to SURVEY_OVER. Fails only when interrupted. */
bool survey_advance(struct survey *survey, struct error *error);

/* Whether an array that fits is still a counterexample. */
typedef bool survey_trial(void *data, const struct track *track);

/* Makes the present array shorter and lower, as far as it stays a counterexample. The last array
 * for which `still_fails` has said yes is the one that stays. Small arrays are left as they are. */
void survey_shrink(struct survey *survey, survey_trial *still_fails, void *data);

/* How many arrays it has in all. It takes some milliseconds to count them. */
size_t survey_size(const struct survey *survey);

struct survey_bounds survey_bounds(const struct survey *survey, enum survey_stage stage);

#endif
