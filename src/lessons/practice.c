#include "lessons/practice.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

struct recipe {
    enum question_kind kind;
    bool goes_left;
    size_t length;
    size_t steps; /* at least */
    size_t rank;  /* a set that has no room for all takes the lowest */
};

static const struct recipe recipes[] = {
    {QUESTION_STEP, false, 5, 1, 3},  {QUESTION_STEP, true, 5, 1, 6},
    {QUESTION_CELL, false, 7, 3, 2},  {QUESTION_CELL, true, 7, 3, 4},
    {QUESTION_QUERY, false, 8, 3, 0}, {QUESTION_QUERY, true, 8, 3, 1},
    {QUESTION_QUERY, true, 9, 7, 7},  {QUESTION_EDIT, false, 8, 3, 5},
};

enum { LINE_PER_STEP = 10, LARGEST_EDIT = 5 };

static uint64_t hash(const char *text)
{
    uint64_t state = UINT64_C(0xcbf29ce484222325); /* FNV-1a */
    for (; *text; text++)
        state = (state ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    return state;
}

struct track practice_track(const struct practice *practice, size_t index)
{
    const struct exercise *exercise = &practice->exercises[index];
    return (struct track){practice->model, exercise->values, exercise->length,
                          .first = practice->model->first};
}

static bool draw(struct exercise *exercise, const struct model *model, const struct recipe *recipe,
                 struct random *random, struct error *error)
{
    const size_t last = recipe->length - 1;
    const int64_t max =
        model->picture == PICTURE_LINE ? LINE_PER_STEP * (int64_t)last : HIGHEST_TERRAIN;
    /* A query starts inside the array, where subtracting matters. */
    const size_t low =
        recipe->kind == QUESTION_CELL ? 0 : 1 + random_below(random, last - recipe->steps);
    const size_t spare = recipe->kind == QUESTION_STEP ? 0 : last - low - recipe->steps;
    const size_t high = low + recipe->steps + random_below(random, spare + 1);
    *exercise = (struct exercise){recipe->kind, .length = recipe->length,
                                  .route = recipe->goes_left ? query_between(high, low)
                                                             : query_between(low, high)};
    exercise->position = low + 1 + random_below(random, high - low);
    if (!model->generate(SHAPE_RANDOM, exercise->values, exercise->length, max, random, error))
        return false;
    const int64_t old = exercise->values[exercise->position];
    exercise->value =
        random_between(random, old > LARGEST_EDIT ? old - LARGEST_EDIT : 1, old + LARGEST_EDIT);
    return true;
}

/* An ERROR_INVALID says that the what-if breaks the model's rules. */
static bool pose(const struct practice *practice, size_t index, struct question *question,
                 bool *is_telling, struct error *error)
{
    const struct exercise *exercise = &practice->exercises[index];
    const struct query route = exercise->route;
    struct exercise edited = *exercise;
    struct track track = practice_track(practice, index);
    struct prefix_table table = {0};
    bool is_posed = track_sum(&track, &table, error);
    const int64_t cost = is_posed ? prefix_cost(&table, route.from, route.to) : 0;
    if (is_posed && exercise->kind == QUESTION_EDIT) {
        edited.values[exercise->position] = exercise->value;
        track.values = edited.values;
        is_posed = track_sum(&track, &table, error);
    }
    if (is_posed && exercise->kind == QUESTION_EDIT) {
        question_on_edit(question, &track, route, exercise->position, cost);
        *is_telling =
            question_reason(question, cost) && question_tells_mistakes_apart(question, &track);
    } else if (is_posed) {
        question_on_route(question, exercise->kind, &track, route);
        /* On a single step most mistakes come to the same. */
        *is_telling = exercise->kind == QUESTION_STEP
                          ? cost != prefix_cost(&table, route.to, route.from) &&
                                (cost > 0 || route.from > route.to)
                          : question_tells_mistakes_apart(question, &track);
    }
    prefix_free(&table);
    return is_posed;
}

static bool is_new(const struct practice *practice, size_t index)
{
    const struct exercise *exercises = practice->exercises;
    for (size_t i = 0; i < index; i++)
        if (memcmp(exercises[i].values, exercises[index].values, sizeof exercises->values) == 0)
            return false;
    return true;
}

static bool add_exercise(struct practice *practice, const struct recipe *recipe,
                         struct random *random, struct error *error)
{
    const size_t index = practice->count++;
    struct question question;
    for (bool is_telling = false; !is_telling || !is_new(practice, index);) {
        is_telling = false;
        if (!draw(&practice->exercises[index], practice->model, recipe, random, error) ||
            (!pose(practice, index, &question, &is_telling, error) && error->kind != ERROR_INVALID))
            return false;
    }
    return true;
}

bool practice_make(struct practice *practice, const struct model *model, const char *seed,
                   size_t count, struct error *error)
{
    const size_t kinds = COUNT_OF(recipes);
    struct random random = {hash(seed)};
    *practice = (struct practice){
        model, .exercises = memory_allocate(count, sizeof(struct exercise), error)};
    snprintf(practice->seed, sizeof practice->seed, "%s", seed);
    bool is_made = practice->exercises != NULL;
    for (const struct recipe *recipe = recipes; recipe < recipes + kinds; recipe++)
        for (size_t i = recipe->rank; is_made && i < count; i += kinds)
            is_made = add_exercise(practice, recipe, &random, error);
    if (!is_made)
        practice_free(practice);
    return is_made;
}

bool practice_question(const struct practice *practice, size_t index, struct question *question,
                       struct error *error)
{
    bool is_telling;
    return pose(practice, index, question, &is_telling, error);
}

void practice_free(struct practice *practice)
{
    memory_free(practice->exercises);
    *practice = (struct practice){0};
}
