#include "workspace/array.h"

#include "base/memory.h"

struct array *array_create(struct problem_case *data, int64_t first, struct error *error)
{
    struct array *array = memory_allocate(1, sizeof *array, error);
    if (array) {
        *array = (struct array){.references = 1, .data = *data, .first = first};
        *data = (struct problem_case){0};
    }
    return array;
}

struct array *array_retain(struct array *array)
{
    if (array)
        array->references++;
    return array;
}

void array_release(struct array *array)
{
    if (!array || --array->references > 0)
        return;
    problem_case_free(&array->data);
    prefix_free(&array->table);
    memory_free(array);
}

struct array *array_copy(const struct array *array, bool with_queries, struct error *error)
{
    struct problem_case original = array->data;
    struct problem_case data = {0};
    if (!with_queries)
        original.queries.count = 0;
    struct array *copy = problem_case_copy(&data, &original, error)
                             ? array_create(&data, array->first, error)
                             : NULL;
    problem_case_free(&data);
    return copy;
}

bool array_unshare(struct array **array, struct error *error)
{
    if ((*array)->references == 1)
        return true;
    struct array *copy = array_copy(*array, true, error);
    if (!copy)
        return false;
    array_forget_sums(*array);
    array_release(*array);
    *array = copy;
    return true;
}

bool array_sum(struct array *array, struct track *track, struct error *error)
{
    if (array->summed_model != track->model || array->summed_ties != track->ties) {
        array->summed_model = NULL;
        if (!track_sum(track, &array->table, error))
            return false;
        array->summed_model = track->model;
        array->summed_ties = track->ties;
    }
    track->table = &array->table;
    return true;
}

void array_swap_value(struct array *array, size_t position, int64_t *value)
{
    const struct numbers *values = &array->data.values;
    const int64_t old = values->items[position];
    values->items[position] = *value;
    *value = old;
    const struct track track = {.model = array->summed_model,
                                .values = values->items,
                                .length = values->count,
                                .ties = array->summed_ties};
    if (track.model && !track_resum(&track, &array->table, position))
        array->summed_model = NULL;
}

size_t array_bytes(const struct array *array)
{
    return array->data.values.count * sizeof(int64_t) +
           array->data.queries.count * sizeof(struct query);
}

void array_forget_sums(struct array *array)
{
    prefix_free(&array->table);
    array->summed_model = NULL;
}
