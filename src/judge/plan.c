#include "judge/plan.h"

#include <stdio.h>
#include <string.h>

#include "judge/checker.h"

const char *const plan_group_names[] = {"sample", "small", "large-values", "full-size"};
_Static_assert(COUNT_OF(plan_group_names) == GROUP_COUNT, "every group needs its name");

enum asking {
    ASK_EVERY_PAIR,
    ASK_ONCE, /* from one end to the other */
    ASK_REPEATEDLY,
    ASK_RANDOM,
    ASK_LONG, /* from near one end to near the other, which a loop over each route cannot afford */
};

enum range {
    RANGE_SMALL,  /* easy to read */
    RANGE_WHOLE,  /* all that the statement allows, both limits included */
    RANGE_BOTTOM, /* small, and starting at the lower limit */
    RANGE_TOP,    /* close together, and ending at the upper limit */
};

enum { FEWEST = 0, MOST = -1 };

struct recipe {
    const char *name;
    enum shape shape;
    int length; /* of each case, or FEWEST or MOST */
    enum range range;
    enum asking asking;
    int cases; /* 0 is one; MOST is as many as allowed */
};

/* These follow the sample. A row that is added or dropped before a numbered one would overwrite it,
 * which the compiler reports, or leave a gap, on which every test fails. */
static const struct recipe before_random[] = {
    {"shortest", SHAPE_DESCENDING, FEWEST, RANGE_SMALL, ASK_EVERY_PAIR, 0},
    [PLAN_ONE_QUERY - 1] = {"one-query", SHAPE_RANDOM, 5, RANGE_SMALL, ASK_ONCE, 0},
    {"ascending", SHAPE_ASCENDING, 6, RANGE_SMALL, ASK_EVERY_PAIR, 0},
    {"descending", SHAPE_DESCENDING, 6, RANGE_SMALL, ASK_EVERY_PAIR, 0},
    {"flat", SHAPE_FLAT, 6, RANGE_SMALL, ASK_EVERY_PAIR, 0},
    {"mountain", SHAPE_MOUNTAIN, 7, RANGE_SMALL, ASK_EVERY_PAIR, 0},
    {"zigzag", SHAPE_SAWTOOTH, 8, RANGE_SMALL, ASK_EVERY_PAIR, 0},
    [PLAN_EVERY_PAIR - 1] = {"every-pair", SHAPE_RANDOM, 10, RANGE_SMALL, ASK_EVERY_PAIR, 0},
    {"repeated-query", SHAPE_RANDOM, 6, RANGE_SMALL, ASK_REPEATEDLY, 0},
    {"several-cases", SHAPE_RANDOM, 7, RANGE_SMALL, ASK_EVERY_PAIR, 6},
    {"lowest-values", SHAPE_RANDOM, 6, RANGE_BOTTOM, ASK_EVERY_PAIR, 0},
    {"highest-values", SHAPE_RANDOM, 6, RANGE_TOP, ASK_EVERY_PAIR, 0},
    {"widest-step", SHAPE_DESCENDING, 2, RANGE_WHOLE, ASK_EVERY_PAIR, 0},
    {"widest-steps", SHAPE_DESCENDING, 3, RANGE_WHOLE, ASK_EVERY_PAIR, 0},
    {"sawtooth", SHAPE_SAWTOOTH, 6, RANGE_WHOLE, ASK_EVERY_PAIR, 0},
    {"long-sawtooth", SHAPE_SAWTOOTH, 12, RANGE_WHOLE, ASK_EVERY_PAIR, 0},
};

static const struct recipe after_random[] = {
    {"medium", SHAPE_RANDOM, 2000, RANGE_WHOLE, ASK_RANDOM, 0},
    {"full-size-random", SHAPE_RANDOM, MOST, RANGE_WHOLE, ASK_RANDOM, 0},
    {"full-size-sawtooth", SHAPE_SAWTOOTH, MOST, RANGE_WHOLE, ASK_LONG, 0},
    {"full-size-ascending", SHAPE_ASCENDING, MOST, RANGE_WHOLE, ASK_LONG, 0},
    {"full-size-descending", SHAPE_DESCENDING, MOST, RANGE_WHOLE, ASK_LONG, 0},
    {"full-size-flat", SHAPE_FLAT, MOST, RANGE_TOP, ASK_LONG, 0},
    {"most-cases", SHAPE_RANDOM, MOST, RANGE_WHOLE, ASK_RANDOM, MOST},
};

struct maker {
    const struct layout *layout;
    struct random random;
    struct problem *problem;
};

static bool suits(const struct recipe *recipe, const struct layout *layout)
{
    return recipe->cases == 0 || layout->bounds.most_cases > 1;
}

/* Finds the recipe that is `*index` places into a list, or else takes the list's length off it. */
static const struct recipe *find_recipe(const struct recipe *recipes, size_t count,
                                        const struct layout *layout, size_t *index)
{
    for (size_t i = 0; i < count; i++)
        if (suits(&recipes[i], layout) && (*index)-- == 0)
            return &recipes[i];
    return NULL;
}

static size_t count_recipes(const struct recipe *recipes, size_t count, const struct layout *layout)
{
    size_t left = SIZE_MAX;
    find_recipe(recipes, count, layout, &left);
    return SIZE_MAX - left;
}

size_t plan_count_small(const struct plan *plan)
{
    return 1 + count_recipes(before_random, COUNT_OF(before_random), plan->layout) + plan->rounds;
}

size_t plan_first_full_size(const struct plan *plan)
{
    size_t smaller = 0;
    while (after_random[smaller].length != MOST)
        smaller++;
    return plan_count_small(plan) + smaller;
}

size_t plan_count(const struct plan *plan)
{
    return plan_count_small(plan) +
           count_recipes(after_random, COUNT_OF(after_random), plan->layout);
}

static void shift_values(struct numbers *values, int64_t shift)
{
    for (size_t i = 0; i < values->count; i++)
        values->items[i] += shift;
}

/* Moves the values to the limits that `range` asks for. Generated values start from 1. */
static void reach_limits(const struct layout *layout, enum range range, struct numbers *values)
{
    int64_t *lowest = values->items;
    int64_t *highest = values->items;
    for (int64_t *value = values->items; value < values->items + values->count; value++) {
        lowest = *value < *lowest ? value : lowest;
        highest = *value > *highest ? value : highest;
    }
    if (range == RANGE_TOP)
        shift_values(values, layout->bounds.highest - *highest);
    else if (range != RANGE_SMALL)
        shift_values(values, layout->bounds.lowest - *lowest);
    if (range != RANGE_WHOLE)
        return;
    struct error ignored;
    const struct track track = layout_track(layout, values);
    const int64_t was = *highest;
    *highest = layout->bounds.highest;
    if (!track_fits(&track, &ignored))
        *highest = was;
}

static bool ask(struct problem_case *item, size_t from, size_t to, struct error *error)
{
    const struct query query = query_between(from, to);
    return queries_append(&item->queries, &query, 1, error);
}

static bool ask_every_pair(const struct layout *layout, struct problem_case *item,
                           struct error *error)
{
    const size_t length = item->values.count;
    for (size_t from = 0; from < length; from++)
        for (size_t to = 0; to < length; to++)
            if ((from != to || !layout->bounds.distinct_ends) && !ask(item, from, to, error))
                return false;
    return true;
}

static bool add_queries(struct maker *maker, struct problem_case *item, enum asking asking,
                        struct error *error)
{
    const size_t length = item->values.count;
    if (asking == ASK_EVERY_PAIR)
        return ask_every_pair(maker->layout, item, error);
    if (asking == ASK_RANDOM)
        return queries_append_random(&item->queries, length, length, &maker->random, error);
    const size_t slack = asking == ASK_LONG ? length / 50 + 1 : 1;
    for (size_t i = 0; i < (asking == ASK_ONCE ? 1 : length); i++) {
        const size_t near = i < 2 ? 0 : random_below(&maker->random, slack);
        const size_t far = length - 1 - (i < 2 ? 0 : random_below(&maker->random, slack));
        const bool leftward = asking == ASK_LONG ? i % 2 == 1 : i >= length / 2;
        if (!ask(item, leftward ? far : near, leftward ? near : far, error))
            return false;
    }
    return true;
}

static bool add_case(struct maker *maker, const struct recipe *recipe, size_t length,
                     struct error *error)
{
    const struct layout *layout = maker->layout;
    const int64_t small = layout->model->default_max(length);
    const int64_t max = recipe->range == RANGE_WHOLE ? layout->bounds.highest : small;
    struct problem_case *item = problem_add_case(maker->problem, error);
    if (!item || !numbers_reserve(&item->values, length, error) ||
        !layout->model->generate(recipe->shape, item->values.items, length, max, &maker->random,
                                 error))
        return false;
    item->values.count = length;
    reach_limits(layout, recipe->range, &item->values);
    return add_queries(maker, item, recipe->asking, error);
}

static bool follow(struct maker *maker, const struct recipe *recipe, struct error *error)
{
    const struct bounds *bounds = &maker->layout->bounds;
    const size_t cases =
        recipe->cases == MOST ? bounds->most_cases : size_max((size_t)recipe->cases, 1);
    for (size_t i = 0; i < cases; i++) {
        size_t length =
            recipe->length == MOST ? bounds->most_items / cases : (size_t)recipe->length;
        /* Longer cases before shorter ones, and the reverse, show up state that is left over. */
        if (i > 0 && recipe->length != MOST)
            length = 1 + random_below(&maker->random, length + 2);
        if (!add_case(maker, recipe, size_max(length, bounds->fewest_values), error))
            return false;
    }
    return true;
}

static enum range range_of_round(size_t round)
{
    static const enum range ranges[] = {RANGE_SMALL, RANGE_BOTTOM, RANGE_SMALL, RANGE_WHOLE};
    return ranges[round % COUNT_OF(ranges)];
}

static bool make_random(struct maker *maker, size_t round, struct error *error)
{
    struct recipe recipe = {.shape = SHAPE_RANDOM, .range = range_of_round(round)};
    recipe.length = 2 + (int)random_below(&maker->random, round % 10 == 9 ? 300 : 12);
    recipe.asking = recipe.length <= 8 && round % 3 != 0 ? ASK_EVERY_PAIR : ASK_RANDOM;
    if (maker->layout->bounds.most_cases > 1 && round % 5 == 4)
        recipe.cases = 2 + (int)random_below(&maker->random, 4);
    return follow(maker, &recipe, error);
}

static bool read_sample(const struct layout *layout, struct problem *problem, struct error *error)
{
    const struct reader_options options = checker_options(layout);
    struct source *source =
        source_open_text("sample", layout->sample, strlen(layout->sample), error);
    struct problem_case *item = problem_add_case(problem, error);
    struct reader reader = {0};
    bool found;
    const bool read = source && item && reader_open(&reader, source, &options, error) &&
                      reader_next_case(&reader, &found, error) &&
                      reader_store_queries(&reader, &item->queries, error) &&
                      numbers_append(&item->values, reader.values.items, reader.length, error);
    reader_close(&reader);
    source_close(source);
    return read;
}

/* Each test has a series of random numbers of its own, whatever the number of rounds. */
static struct maker start_maker(const struct plan *plan, const char *name, struct problem *problem)
{
    struct maker maker = {plan->layout, {plan->seed}, problem};
    for (; *name; name++)
        maker.random.state = random_next(&maker.random) + (unsigned char)*name;
    return maker;
}

/* For a test after the sample. NULL for a random one, whose round is then left in *index. */
static const struct recipe *recipe_of(const struct plan *plan, size_t *index)
{
    *index -= 1;
    const struct recipe *recipe =
        find_recipe(before_random, COUNT_OF(before_random), plan->layout, index);
    if (recipe || *index < plan->rounds)
        return recipe;
    *index -= plan->rounds;
    return find_recipe(after_random, COUNT_OF(after_random), plan->layout, index);
}

enum plan_group plan_group_of(const struct plan *plan, size_t index)
{
    if (index == PLAN_SAMPLE)
        return GROUP_SAMPLE;
    if (index >= plan_count_small(plan))
        return GROUP_FULL_SIZE;
    const struct recipe *recipe = recipe_of(plan, &index);
    const enum range range = recipe ? recipe->range : range_of_round(index);
    return range == RANGE_WHOLE || range == RANGE_TOP ? GROUP_LARGE_VALUES : GROUP_SMALL;
}

void plan_name(const struct plan *plan, size_t index, char name[PLAN_NAME_SIZE])
{
    const bool is_sample = index == PLAN_SAMPLE;
    const struct recipe *recipe = is_sample ? NULL : recipe_of(plan, &index);
    if (is_sample || recipe)
        snprintf(name, PLAN_NAME_SIZE, "%s", is_sample ? "sample" : recipe->name);
    else
        snprintf(name, PLAN_NAME_SIZE, "random-%zu", index + 1);
}

bool plan_make(const struct plan *plan, size_t index, struct problem *problem,
               char name[PLAN_NAME_SIZE], struct error *error)
{
    plan_name(plan, index, name);
    if (index == PLAN_SAMPLE)
        return read_sample(plan->layout, problem, error);
    const struct recipe *recipe = recipe_of(plan, &index);
    struct maker maker = start_maker(plan, name, problem);
    return recipe ? follow(&maker, recipe, error) : make_random(&maker, index, error);
}

bool plan_make_probe(const struct plan *plan, size_t index, struct problem *problem,
                     struct error *error)
{
    const struct recipe recipe = {
        "probe", SHAPE_RANDOM, 14, index % 2 == 0 ? RANGE_SMALL : RANGE_WHOLE, ASK_EVERY_PAIR, 0};
    struct maker maker = start_maker(plan, recipe.name, problem);
    maker.random.state += index;
    return follow(&maker, &recipe, error);
}

bool plan_make_pairs(const struct layout *layout, const struct numbers *values,
                     struct problem *problem, struct error *error)
{
    struct problem_case *item = problem_add_case(problem, error);
    return item && numbers_append(&item->values, values->items, values->count, error) &&
           ask_every_pair(layout, item, error);
}
