#include "models/survey.h"

#include <stdlib.h>
#include <string.h>

struct survey_bounds survey_bounds(const struct survey *survey, enum survey_stage stage)
{
    const struct small_arrays *small = &survey->track.model->small_arrays;
    if (stage == SURVEY_POSITIVE)
        return (struct survey_bounds){small->longest, 1, small->highest};
    if (stage == SURVEY_SIGNED)
        return (struct survey_bounds){4, -3, 3};
    return (struct survey_bounds){SURVEY_LONGEST, 1, 1000000000};
}

void survey_start(struct survey *survey, const struct track *rules)
{
    *survey = (struct survey){.random = {1}};
    survey->track =
        (struct track){rules->model, survey->values, .ties = rules->ties, .first = rules->first};
}

/* Gives each value from `position` on the lowest that it may have. False if that is out of reach.
 */
static bool fill_from(struct survey *survey, size_t position)
{
    const bool ascends = survey->track.model->small_arrays.ascend;
    const int64_t lowest = survey->stage == SURVEY_POSITIVE ? 1 : -survey->reach;
    int64_t *values = survey->values;
    for (size_t i = position; i < survey->track.length; i++)
        values[i] = ascends && i > 0 ? values[i - 1] + 1 : lowest;
    return values[survey->track.length - 1] <= survey->reach;
}

/* Counts up as an odometer does. False after the last array of this length and reach. */
static bool count_up(struct survey *survey)
{
    for (size_t i = survey->track.length; i-- > 0;)
        if (++survey->values[i] <= survey->reach && fill_from(survey, i + 1))
            return true;
    return false;
}

/* Goes to the first array of the next reach, or else of the next length. False after the last. */
static bool widen(struct survey *survey)
{
    const struct survey_bounds bounds = survey_bounds(survey, survey->stage);
    do {
        if (survey->track.length > 0 && survey->reach < bounds.highest) {
            survey->reach++;
        } else if (survey->track.length < bounds.longest) {
            survey->track.length++;
            survey->reach = 0;
        } else {
            return false;
        }
    } while (!fill_from(survey, 0));
    return true;
}

/* Whether the array has not come before, with a lower reach or in the first stage. */
static bool is_new(const struct survey *survey)
{
    bool needs_reach = false;
    bool is_positive = true;
    for (size_t i = 0; i < survey->track.length; i++) {
        needs_reach = needs_reach || llabs(survey->values[i]) == survey->reach;
        is_positive = is_positive && survey->values[i] > 0;
    }
    return needs_reach && is_positive == (survey->stage == SURVEY_POSITIVE);
}

static bool find_small(struct survey *survey)
{
    struct error ignored;
    while (count_up(survey) || widen(survey))
        if (is_new(survey) && track_fits(&survey->track, &ignored))
            return true;
    return false;
}

/* The arrays grow in length, and take turns at low values and at high ones. Most are random. */
static bool draw_seeded(struct survey *survey, struct error *error)
{
    const struct model *model = survey->track.model;
    const size_t shortest = model->small_arrays.longest + 1;
    const size_t round = survey->seeded++;
    const size_t length = shortest + round * (SURVEY_LONGEST + 1 - shortest) / SURVEY_SEEDED_COUNT;
    const int64_t highest = survey_bounds(survey, SURVEY_SEEDED).highest;
    const int64_t max = round % 2 == 0 ? model->default_max(length)
                                       : random_between(&survey->random, highest / 2, highest);
    const enum shape shape = round % 5 == 4 ? (enum shape)(round / 10 % SHAPE_COUNT) : SHAPE_RANDOM;
    survey->track.length = length;
    return model->generate(shape, survey->values, length, max, &survey->random, error);
}

bool survey_advance(struct survey *survey, struct error *error)
{
    while (survey->stage < SURVEY_SEEDED && !find_small(survey)) {
        survey->stage++;
        survey->track.length = 0;
    }
    if (survey->seeded == SURVEY_SEEDED_COUNT) {
        survey->stage = SURVEY_OVER;
        return true;
    }
    survey->count++;
    return survey->stage < SURVEY_SEEDED || draw_seeded(survey, error);
}

struct shrinking {
    struct survey *survey;
    survey_trial *still_fails;
    void *data;
};

/* Takes the values in place of the present ones, if they fit and are still a counterexample. */
static bool try_values(const struct shrinking *shrinking, const int64_t *values, size_t length)
{
    struct survey *survey = shrinking->survey;
    struct track track = survey->track;
    struct error ignored;
    track.values = values;
    track.length = length;
    if (!track_fits(&track, &ignored) || !shrinking->still_fails(shrinking->data, &track))
        return false;
    memcpy(survey->values, values, length * sizeof *values);
    survey->track.length = length;
    return true;
}

static bool try_without(const struct shrinking *shrinking, size_t position)
{
    const struct track *track = &shrinking->survey->track;
    int64_t values[SURVEY_LONGEST];
    size_t length = 0;
    for (size_t i = 0; i < track->length; i++)
        if (i != position)
            values[length++] = track->values[i];
    return length > 0 && try_values(shrinking, values, length);
}

/* Lowers the values from `begin` to `end` - 1, which must stay positive. */
static bool try_lower(const struct shrinking *shrinking, size_t begin, size_t end, int64_t drop)
{
    const struct track *track = &shrinking->survey->track;
    int64_t values[SURVEY_LONGEST];
    for (size_t i = 0; i < track->length; i++) {
        values[i] = track->values[i] - (i >= begin && i < end ? drop : 0);
        if (values[i] < 1)
            return false;
    }
    return try_values(shrinking, values, track->length);
}

/* Lowering all values from one on keeps their gaps, which is what an ascending array needs. */
static bool shrink_once(const struct shrinking *shrinking)
{
    const struct track *track = &shrinking->survey->track;
    bool has_shrunk = false;
    for (size_t i = track->length; i-- > 0;)
        has_shrunk |= try_without(shrinking, i);
    for (size_t i = 0; i < track->length; i++)
        for (int64_t drop = INT64_C(1) << 29; drop > 0; drop /= 2)
            has_shrunk |= try_lower(shrinking, i, track->length, drop) ||
                          try_lower(shrinking, i, i + 1, drop);
    return has_shrunk;
}

void survey_shrink(struct survey *survey, survey_trial *still_fails, void *data)
{
    enum { MOST_ROUNDS = 8 }; /* two values that must stay close could come down for ever */
    const struct shrinking shrinking = {survey, still_fails, data};
    for (size_t round = 0; survey->stage == SURVEY_SEEDED && round < MOST_ROUNDS; round++)
        if (!shrink_once(&shrinking))
            return;
}

size_t survey_size(const struct survey *survey)
{
    struct survey trial;
    struct error ignored;
    survey_start(&trial, &survey->track);
    while (trial.stage < SURVEY_SEEDED)
        survey_advance(&trial, &ignored);
    return trial.count - trial.seeded + SURVEY_SEEDED_COUNT;
}
