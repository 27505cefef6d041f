#include "lessons/practice.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "lessons/question_slips.h"

struct question_recipe {
    enum question_kind kind;
    bool goes_left;
    bool is_from_first; /* otherwise it lies inside the array, where subtracting matters */
    size_t length;
    size_t steps; /* the route has at least this many; if it is 0 or 1, exactly that many */
    size_t rank;  /* a set of fewer than ROUND questions takes the recipes of the lowest ranks */
};

/* Printed seeds depend on every number here, so other questions take a new topic. A topic has one
 * round of recipes, and a longer set goes round again. */
enum { ROUND = 8 };
static const struct question_recipe recipes[][ROUND] = {
    [TOPIC_ROUTES] = {{QUESTION_STEP, false, false, 5, 1, 3},
                      {QUESTION_STEP, true, false, 5, 1, 6},
                      {QUESTION_CELL, false, true, 7, 3, 2},
                      {QUESTION_CELL, true, true, 7, 3, 4},
                      {QUESTION_QUERY, false, false, 8, 3, 0},
                      {QUESTION_QUERY, true, false, 8, 3, 1},
                      {QUESTION_QUERY, true, false, 9, 7, 7},
                      {QUESTION_EDIT, false, false, 8, 3, 5}},
    [TOPIC_ROWS] = {{QUESTION_FILL, false, true, 7, 3, 1},
                    {QUESTION_FILL, true, true, 7, 3, 4},
                    {QUESTION_LOOKUP, false, false, 12, 4, 0},
                    {QUESTION_LOOKUP, true, false, 12, 4, 3},
                    {QUESTION_LOOKUP, false, false, 12, 8, 6},
                    {QUESTION_LOOKUP, true, false, 12, 8, 7},
                    {QUESTION_RECOVER_STEP, true, false, 8, 1, 5},
                    {QUESTION_RECOVER_VALUE, false, false, 8, 1, 2}},
    [TOPIC_SUMS] = {{QUESTION_RANGE, false, false, 6, 2, 0},
                    {QUESTION_RANGE, false, false, 7, 2, 4},
                    {QUESTION_RANGE, false, true, 7, 3, 2},
                    {QUESTION_RANGE, false, false, 8, 3, 5},
                    {QUESTION_RANGE, false, false, 8, 4, 1},
                    {QUESTION_RANGE, false, false, 8, 5, 6},
                    {QUESTION_RANGE, false, false, 8, 1, 7},
                    {QUESTION_RANGE, false, false, 8, 0, 3}},
};
const char *const practice_topic_names[] = {"routes", "rows", "sums", NULL};
_Static_assert(COUNT_OF(recipes) + 1 == COUNT_OF(practice_topic_names), "a topic needs recipes");

enum { LINE_PER_STEP = 10, LARGEST_UNDRAWN = 20, LARGEST_EDIT = 5 };

/* A given array may have no telling question, so the best of this many is taken. */
enum { DRAWS_ON_GIVEN_ARRAY = 500 };

enum merit {
    MERIT_NONE,
    MERIT_SOUND,
    MERIT_TELLING, /* the usual mistakes show in the answer */
};

struct track practice_track(const struct practice *practice, size_t index)
{
    const struct exercise *exercise = &practice->exercises[index];
    struct track track = practice->rules;
    track.values = exercise->values;
    track.length = exercise->length;
    if (practice->topic == TOPIC_SUMS)
        track.totals = &exercise->table;
    else
        track.table = &exercise->table;
    return track;
}

static bool sum_rows(const struct practice *practice, struct track *track,
                     struct prefix_table *table, struct error *error)
{
    if (practice->topic != TOPIC_SUMS)
        return track_sum(track, table, error);
    return track_total(track, table, error) && track_check_total(track, track->length - 1, error);
}

static bool draw_values(struct exercise *exercise, const struct practice *practice,
                        struct random *random, struct error *error)
{
    const struct model *model = practice->rules.model;
    int64_t max = practice->topic == TOPIC_ROUTES ? HIGHEST_TERRAIN : LARGEST_UNDRAWN;
    if (practice->topic == TOPIC_SUMS) {
        for (size_t i = 0; i < exercise->length; i++)
            exercise->values[i] = random_between(random, 1, max);
        return true;
    }
    if (model->picture == PICTURE_LINE)
        max = LINE_PER_STEP * (int64_t)(exercise->length - 1);
    return model->generate(SHAPE_RANDOM, exercise->values, exercise->length, max, random, error);
}

/* `given` is the array to ask about, or NULL. */
static bool draw(struct exercise *exercise, const struct practice *practice,
                 const struct question_recipe *recipe, const struct track *given,
                 struct random *random, struct error *error)
{
    const size_t last = (given ? given->length : recipe->length) - 1;
    const size_t steps = given ? size_min(recipe->steps, last / 2) : recipe->steps;
    const size_t earliest = given ? 0 : 1; /* a short array needs every route that it has */
    const size_t low =
        recipe->is_from_first ? 0 : earliest + random_below(random, last - steps + 1 - earliest);
    const size_t spare = steps <= 1 ? 0 : last - low - steps;
    const size_t high = low + steps + random_below(random, spare + 1);
    *exercise = (struct exercise){recipe->kind, .length = last + 1,
                                  .route = recipe->goes_left ? query_between(high, low)
                                                             : query_between(low, high)};
    exercise->position = steps == 0 ? low : low + 1 + random_below(random, high - low);
    if (given)
        memcpy(exercise->values, given->values, given->length * sizeof *given->values);
    else if (!draw_values(exercise, practice, random, error))
        return false;
    const int64_t old = exercise->values[exercise->position];
    const int64_t lowest = old < 1 || old > LARGEST_EDIT ? old - LARGEST_EDIT : 1;
    exercise->value = random_between(random, lowest, old + LARGEST_EDIT);
    return true;
}

/* How many cells of the two rows hold this number. */
static size_t count_readings(const struct track *track, int64_t number)
{
    size_t count = 0;
    for (size_t i = 0; i < track->length; i++) {
        count += track_cell(track, ROW_RIGHT, i) == number;
        count += track_cell(track, ROW_LEFT, i) == number;
    }
    return count;
}

static enum merit grade(bool is_sound, bool is_telling)
{
    if (!is_sound)
        return MERIT_NONE;
    return is_telling ? MERIT_TELLING : MERIT_SOUND;
}

/* A question on the rows is telling if no cell on the sheet holds its answer, and if subtracting
 * the cell before the start, as for a range sum, gives a wrong one. */
static enum merit rate_rows(const struct question *question, const struct track *track)
{
    const struct query route = question->route;
    const enum prefix_row row = question->row;
    const int64_t cost = prefix_cost(track->table, route.from, route.to);
    const int64_t back = prefix_cost(track->table, route.to, route.from);
    const size_t readings = count_readings(track, question->answer);
    if (question->kind == QUESTION_FILL)
        return grade(true, readings == 1 && track_cell(track, row, query_high(route) - 1) > 0);
    if (question->kind == QUESTION_RECOVER_VALUE) /* a cheap step costs 1 at most */
        return grade(cost > 1 || back > 1, readings == 0);
    const int64_t near = track_cell(track, row, query_low(route));
    if (near == 0 || near == cost)
        return MERIT_NONE;
    const int64_t before = track_cell(track, row, query_low(route) - 1);
    return grade(true, readings == 0 && cost != back && near != before);
}

static enum merit rate(const struct practice *practice, const struct question *question,
                       const struct track *track)
{
    const struct query route = question->route;
    if (practice->topic == TOPIC_ROWS)
        return rate_rows(question, track);
    if (practice->topic == TOPIC_SUMS)
        return grade(true, route.from == 0 ||
                               track_cell(track, ROW_SUM, route.from - 1) != question->answer);
    if (question->kind != QUESTION_STEP)
        return grade(true, question_tells_mistakes_apart(question, track));
    /* On a single step most mistakes give the same answer, so less is asked of it. */
    const int64_t back = prefix_cost(track->table, route.to, route.from);
    const bool is_free_step_right = question->answer == 0 && route.from <= route.to;
    return grade(true, question->answer != back && !is_free_step_right);
}

/* An ERROR_INVALID says that the what-if breaks the model's rules. */
static bool pose_edit(struct exercise *exercise, struct track track, struct prefix_table *table,
                      enum merit *merit, struct error *error)
{
    struct question *question = &exercise->question;
    const int64_t cost = prefix_cost(table, exercise->route.from, exercise->route.to);
    int64_t edited[LONGEST_EXERCISE];
    memcpy(edited, exercise->values, sizeof edited);
    edited[exercise->position] = exercise->value;
    track.values = edited;
    if (!track_sum(&track, table, error))
        return false;
    question_on_edit(question, &track, exercise->route, exercise->position, cost);
    const bool is_change = exercise->value != exercise->values[exercise->position];
    *merit = grade(is_change && llabs(exercise->value) <= VALUE_LIMIT,
                   question_tells_mistakes_apart(question, &track));
    return true;
}

static bool pose(struct practice *practice, size_t index, enum merit *merit, struct error *error)
{
    struct exercise *exercise = &practice->exercises[index];
    struct track track = practice_track(practice, index);
    struct prefix_table table = {0};
    bool is_posed = sum_rows(practice, &track, &table, error);
    if (is_posed && exercise->kind == QUESTION_EDIT) {
        is_posed = pose_edit(exercise, track, &table, merit, error);
    } else if (is_posed) {
        question_on_route(&exercise->question, exercise->kind, &track, exercise->route);
        *merit = rate(practice, &exercise->question, &track);
    }
    prefix_free(&table);
    return is_posed;
}

static bool is_same_question(const struct exercise *one, const struct exercise *other)
{
    return one->kind == other->kind && one->route.from == other->route.from &&
           one->route.to == other->route.to &&
           (one->kind != QUESTION_EDIT ||
            (one->position == other->position && one->value == other->value));
}

static bool is_new(const struct practice *practice, size_t index)
{
    const struct exercise *exercise = &practice->exercises[index];
    for (const struct exercise *other = practice->exercises; other < exercise; other++)
        if (*practice->array ? is_same_question(other, exercise)
                             : memcmp(other->values, exercise->values, sizeof other->values) == 0)
            return false;
    return true;
}

static bool add_exercise(struct practice *practice, size_t index,
                         const struct question_recipe *recipe, const struct track *given,
                         struct random *random, struct error *error)
{
    struct exercise *exercise = &practice->exercises[index];
    struct exercise best = {0};
    enum merit best_merit = MERIT_NONE;
    for (size_t i = 0; best_merit < MERIT_TELLING && (!given || i < DRAWS_ON_GIVEN_ARRAY); i++) {
        enum merit merit = MERIT_NONE;
        if (!draw(exercise, practice, recipe, given, random, error))
            return false;
        /* A draw that breaks the model's rules has no merit, and the next is tried. */
        if (!pose(practice, index, &merit, error) && error->kind != ERROR_INVALID)
            return false;
        const bool should_be_inside = query_low(exercise->route) == 0 && !recipe->is_from_first;
        if (merit == MERIT_TELLING && should_be_inside)
            merit = MERIT_SOUND;
        if (merit > best_merit && is_new(practice, index)) {
            best = *exercise;
            best_merit = merit;
        }
    }
    *exercise = best;
    struct track track = practice_track(practice, index);
    if (best_merit > MERIT_NONE)
        return sum_rows(practice, &track, &exercise->table, error);
    error_set(error, "found too few different '%s' questions on '%s' for a set of %zu",
              question_kinds[recipe->kind].name, practice->array, practice->count);
    error_hint(error, "take a longer or more varied array, or leave array= out");
    return false;
}

static bool check_given(const struct practice *practice, struct track given, struct error *error)
{
    struct prefix_table table = {0};
    if (given.length < SHORTEST_EXERCISE || given.length > LONGEST_EXERCISE)
        return FAIL(
            error, "'%s' is too %s: it has %zu %s, and a set takes %d to %d", practice->array,
            given.length < SHORTEST_EXERCISE ? "short to ask about" : "long to print", given.length,
            text_plural(given.length, "value", "values"), SHORTEST_EXERCISE, LONGEST_EXERCISE);
    bool fits = sum_rows(practice, &given, &table, error);
    if (fits && practice->topic != TOPIC_SUMS && count_readings(&given, 0) == 2 * given.length)
        fits = FAIL(error, "'%s' is too flat to ask about: every step is free", practice->array);
    prefix_free(&table);
    return fits;
}

bool practice_make(struct practice *practice, const struct track *track, struct error *error)
{
    const struct track *given = *practice->array ? track : NULL;
    const struct question_recipe *round = recipes[practice->topic];
    struct random random = {text_hash(practice->seed)};
    size_t made = 0;
    practice->rules = (struct track){track->model, .ties = track->ties, .first = track->first};
    if (given && !check_given(practice, *given, error))
        return false;
    practice->exercises = memory_allocate_zeroed(practice->count, sizeof(struct exercise), error);
    bool is_made = practice->exercises != NULL;
    for (const struct question_recipe *recipe = round; recipe < round + ROUND; recipe++)
        for (size_t i = recipe->rank; is_made && i < practice->count; i += ROUND)
            is_made = add_exercise(practice, made++, recipe, given, &random, error);
    if (!is_made)
        practice_free(practice);
    return is_made;
}

void practice_free(struct practice *practice)
{
    for (size_t i = 0; practice->exercises && i < practice->count; i++)
        prefix_free(&practice->exercises[i].table);
    memory_free(practice->exercises);
    *practice = (struct practice){0};
}
