#include "engine/problem.h"

#include <string.h>

#include "base/interrupt.h"
#include "base/memory.h"

bool queries_reserve(struct queries *list, size_t more, struct error *error)
{
    if (more > LENGTH_LIMIT - list->count)
        return FAIL(error, "too many queries to store: the limit is 10^8");
    struct query *grown =
        memory_grow(list->items, &list->capacity, list->count + more, sizeof *grown, error);
    if (grown)
        list->items = grown;
    return grown != NULL;
}

bool queries_append(struct queries *list, const struct query *items, size_t count,
                    struct error *error)
{
    if (count == 0)
        return true;
    if (!queries_reserve(list, count, error))
        return false;
    memcpy(list->items + list->count, items, count * sizeof *items);
    list->count += count;
    return true;
}

bool queries_append_random(struct queries *list, size_t count, size_t length, struct random *random,
                           struct error *error)
{
    for (size_t i = 0; i < count; i++) {
        const size_t from = random_below(random, length);
        const size_t offset = length > 1 ? 1 + random_below(random, length - 1) : 0;
        const struct query query = query_between(from, (from + offset) % length);
        if (!interrupt_check(error) || !queries_append(list, &query, 1, error))
            return false;
    }
    return true;
}

void queries_free(struct queries *list)
{
    memory_free(list->items);
    *list = (struct queries){0};
}

bool problem_case_copy(struct problem_case *copy, const struct problem_case *original,
                       struct error *error)
{
    return numbers_append(&copy->values, original->values.items, original->values.count, error) &&
           queries_append(&copy->queries, original->queries.items, original->queries.count, error);
}

void problem_case_free(struct problem_case *item)
{
    numbers_free(&item->values);
    queries_free(&item->queries);
}

struct problem_case *problem_add_case(struct problem *problem, struct error *error)
{
    struct problem_case *cases =
        memory_grow(problem->cases, &problem->capacity, problem->count + 1, sizeof *cases, error);
    if (!cases)
        return NULL;
    problem->cases = cases;
    cases[problem->count] = (struct problem_case){0};
    return &cases[problem->count++];
}

bool problem_add_copy(struct problem *problem, const struct problem_case *original,
                      struct error *error)
{
    struct problem_case *copy = problem_add_case(problem, error);
    return copy && problem_case_copy(copy, original, error);
}

size_t problem_values(const struct problem *problem)
{
    size_t total = 0;
    for (size_t i = 0; i < problem->count; i++)
        total += problem->cases[i].values.count;
    return total;
}

size_t problem_queries(const struct problem *problem)
{
    size_t total = 0;
    for (size_t i = 0; i < problem->count; i++)
        total += problem->cases[i].queries.count;
    return total;
}

void problem_free(struct problem *problem)
{
    for (size_t i = 0; i < problem->count; i++)
        problem_case_free(&problem->cases[i]);
    memory_free(problem->cases);
    *problem = (struct problem){0};
}
