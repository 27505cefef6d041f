#include "engine/problem.h"

#include "base/memory.h"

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
