#include "judge/shrink.h"

#include <string.h>

/* Lowering values one at a time is worth its runs only once few are left. */
enum { FEW_VALUES = 24 };

/* One change to try on a copy of the problem. */
struct edit {
    bool (*apply)(struct problem *problem, const struct edit *edit); /* false: it changes nothing */
    size_t case_index;
    size_t begin, end;
    int64_t amount;
};

static void cut(void *items, size_t *count, size_t size, size_t begin, size_t end)
{
    memmove((char *)items + begin * size, (char *)items + end * size, (*count - end) * size);
    *count -= end - begin;
}

static bool remove_cases(struct problem *problem, const struct edit *edit)
{
    for (size_t i = edit->begin; i < edit->end; i++)
        problem_case_free(&problem->cases[i]);
    cut(problem->cases, &problem->count, sizeof *problem->cases, edit->begin, edit->end);
    return edit->begin < edit->end;
}

static bool remove_queries(struct problem *problem, const struct edit *edit)
{
    struct queries *queries = &problem->cases[edit->case_index].queries;
    cut(queries->items, &queries->count, sizeof *queries->items, edit->begin, edit->end);
    return edit->begin < edit->end;
}

/* Where an end of a route is after a cut. An end that was cut moves towards the other end. */
static size_t moved(size_t end, size_t other, const struct edit *edit, size_t length)
{
    if (end >= edit->end)
        return end - (edit->end - edit->begin);
    if (end < edit->begin)
        return end;
    return size_min(edit->begin - (other < end && edit->begin > 0), length - 1);
}

static bool remove_values(struct problem *problem, const struct edit *edit)
{
    struct problem_case *item = &problem->cases[edit->case_index];
    cut(item->values.items, &item->values.count, sizeof(int64_t), edit->begin, edit->end);
    const size_t length = item->values.count;
    for (size_t i = 0; i < item->queries.count && length > 0; i++) {
        const struct query old = item->queries.items[i];
        item->queries.items[i] = query_between(moved(old.from, old.to, edit, length),
                                               moved(old.to, old.from, edit, length));
    }
    return true;
}

/* The same, but the values after the cut move down to close it, which keeps their gaps. */
static bool remove_values_and_gaps(struct problem *problem, const struct edit *edit)
{
    struct numbers *values = &problem->cases[edit->case_index].values;
    if (edit->begin == 0 || edit->end == values->count)
        return false;
    const int64_t drop = values->items[edit->end - 1] - values->items[edit->begin - 1];
    for (size_t i = edit->end; i < values->count; i++)
        values->items[i] -= drop;
    return drop > 0 && remove_values(problem, edit);
}

/* Takes `amount` off the values from `begin` to `end` - 1. */
static bool lower_values(struct problem *problem, const struct edit *edit)
{
    int64_t *values = problem->cases[edit->case_index].values.items;
    for (size_t i = edit->begin; i < edit->end; i++)
        values[i] -= edit->amount;
    return edit->amount > 0;
}

static bool divide_values(struct problem *problem, const struct edit *edit)
{
    struct numbers *values = &problem->cases[edit->case_index].values;
    bool changed = false;
    for (size_t i = 0; i < values->count; i++) {
        changed = changed || values->items[i] > 1;
        values->items[i] = (values->items[i] + edit->amount - 1) / edit->amount;
    }
    return changed;
}

/* Keeps the edit if the statement allows the result and it still fails. */
static bool attempt(struct shrinker *shrinker, struct edit edit, bool *kept, struct error *error)
{
    struct problem candidate = {0};
    struct error ignored;
    bool done = true;
    *kept = false;
    if (shrinker->runs_left == 0)
        return true;
    for (size_t i = 0; done && i < shrinker->problem->count; i++)
        done = problem_add_copy(&candidate, &shrinker->problem->cases[i], error);
    if (done && candidate.cases && edit.apply(&candidate, &edit) &&
        layout_allows(shrinker->layout, &candidate, &ignored)) {
        shrinker->runs_left--;
        done = shrinker->test(shrinker, &candidate, kept, error);
    }
    if (*kept) {
        problem_free(shrinker->problem);
        *shrinker->problem = candidate;
        shrinker->successes++;
    } else {
        problem_free(&candidate);
    }
    return done;
}

static size_t count_for(const struct shrinker *shrinker, const struct edit *edit)
{
    if (edit->apply == remove_cases)
        return shrinker->problem->count;
    const struct problem_case *item = &shrinker->problem->cases[edit->case_index];
    return edit->apply == remove_queries ? item->queries.count : item->values.count;
}

/* Tries to remove halves, then quarters, and so on down to single items. A failure that needs its
 * size resists every cut, so among many items only the first few cuts of each size are tried. */
static bool remove_chunks(struct shrinker *shrinker, struct edit edit, struct error *error)
{
    enum { MANY = 64, PATIENCE = 4 };
    for (size_t size = (count_for(shrinker, &edit) + 1) / 2; size > 0;
         size = size / 2 + (size == 3)) {
        size_t refusals = 0;
        for (size_t end = count_for(shrinker, &edit); end > 0; end = edit.begin) {
            bool kept;
            edit.begin = end - size_min(end, size);
            edit.end = end;
            if (!attempt(shrinker, edit, &kept, error))
                return false;
            refusals += !kept;
            if (refusals == PATIENCE && count_for(shrinker, &edit) > MANY)
                break;
        }
    }
    return true;
}

/* Repeats an edit for as long as it works. */
static bool repeat(struct shrinker *shrinker, struct edit edit, struct error *error)
{
    for (bool kept = true; kept;)
        if (!attempt(shrinker, edit, &kept, error))
            return false;
    return true;
}

/* Lowers the values from `begin` to `end` - 1 together, bringing the first of them towards `floor`.
 * Only round targets are tried: 999999999 is no easier to read than 1000000000. */
static bool lower_towards(struct shrinker *shrinker, struct edit edit, int64_t floor,
                          struct error *error)
{
    for (bool kept = true; kept;) {
        const int64_t excess =
            shrinker->problem->cases[edit.case_index].values.items[edit.begin] - floor;
        const int64_t targets[] = {0,
                                   1,
                                   2,
                                   3,
                                   excess > 1000 ? excess / 1000 : excess / 2,
                                   excess > 20 ? excess / 10 : excess - 1};
        int64_t tried = -1;
        kept = false;
        for (size_t i = 0; i < COUNT_OF(targets) && !kept; i++) {
            if (targets[i] <= tried)
                continue;
            tried = targets[i];
            edit.amount = excess - targets[i];
            if (!attempt(shrinker, edit, &kept, error))
                return false;
        }
    }
    return true;
}

static bool lower_case(struct shrinker *shrinker, size_t case_index, struct error *error)
{
    const int64_t lowest = shrinker->layout->bounds.lowest;
    const size_t length = shrinker->problem->cases[case_index].values.count;
    if (!repeat(shrinker, (struct edit){divide_values, case_index, .amount = 1000}, error) ||
        !repeat(shrinker, (struct edit){divide_values, case_index, .amount = 10}, error))
        return false;
    for (size_t i = 0; i < length && length <= FEW_VALUES; i++) {
        const int64_t *values = shrinker->problem->cases[case_index].values.items;
        /* First with all that follow, which keeps their gaps, and then alone. */
        if (!lower_towards(shrinker, (struct edit){lower_values, case_index, i, length, 0},
                           i > 0 ? values[i - 1] : lowest, error) ||
            !lower_towards(shrinker, (struct edit){lower_values, case_index, i, i + 1, 0}, lowest,
                           error))
            return false;
    }
    return true;
}

static bool reduce_case(struct shrinker *shrinker, size_t case_index, struct error *error)
{
    return remove_chunks(shrinker, (struct edit){remove_queries, case_index, 0, 0, 0}, error) &&
           remove_chunks(shrinker, (struct edit){remove_values, case_index, 0, 0, 0}, error) &&
           remove_chunks(shrinker, (struct edit){remove_values_and_gaps, case_index, 0, 0, 0},
                         error);
}

bool shrink(struct shrinker *shrinker, struct error *error)
{
    size_t before;
    do {
        before = shrinker->successes;
        if (!remove_chunks(shrinker, (struct edit){.apply = remove_cases}, error))
            return false;
        for (size_t i = 0; i < shrinker->problem->count && shrinker->runs_left > 0; i++)
            if (!reduce_case(shrinker, i, error))
                return false;
        if (shrinker->successes > before)
            continue;
        for (size_t i = 0; i < shrinker->problem->count && shrinker->runs_left > 0; i++)
            if (!lower_case(shrinker, i, error))
                return false;
    } while (shrinker->successes > before);
    return true;
}

bool shrink_to_query(struct shrinker *shrinker, size_t case_index, size_t query_index,
                     struct error *error)
{
    const struct problem *problem = shrinker->problem;
    const size_t queries = problem->cases[case_index].queries.count;
    bool kept;
    return attempt(shrinker, (struct edit){remove_cases, 0, case_index + 1, problem->count, 0},
                   &kept, error) &&
           attempt(shrinker, (struct edit){remove_queries, case_index, query_index + 1, queries, 0},
                   &kept, error) &&
           attempt(shrinker, (struct edit){remove_queries, case_index, 0, query_index, 0}, &kept,
                   error) &&
           attempt(shrinker, (struct edit){remove_cases, 0, 0, case_index, 0}, &kept, error);
}
