/* An array with its stored queries. It is shared by counting references, and copied before a
 * shared one is changed, so that snapshots cost nothing until they differ. */
#ifndef WORKSPACE_ARRAY_H
#define WORKSPACE_ARRAY_H

#include "engine/problem.h"
#include "models/track.h"

struct array {
    size_t references;
    struct problem_case data;
    int64_t first; /* its own first index, or FIRST_UNSET */

    /* The sums under one model and tie rule, kept until another is asked for. */
    struct prefix_table table;
    const struct model *summed_model; /* NULL if the table is not valid */
    enum ties summed_ties;
};

/* Takes over `data`, which is left zeroed; on failure it is left as it was. One reference. */
struct array *array_create(struct problem_case *data, int64_t first, struct error *error);

/* Both accept NULL. */
struct array *array_retain(struct array *array);
void array_release(struct array *array);

/* A new array with the same values and first index, and the same queries if asked for. */
struct array *array_copy(const struct array *array, bool with_queries, struct error *error);

/* Replaces a shared *array with a copy that only the caller holds. */
bool array_unshare(struct array **array, struct error *error);

/* Points `track`, which must show this array, at its sums. O(1) if they are still valid. */
bool array_sum(struct array *array, struct track *track, struct error *error);

/* Exchanges *value with the one at `position` of an unshared array. O(sqrt(length)). */
void array_swap_value(struct array *array, size_t position, int64_t *value);

size_t array_bytes(const struct array *array);

/* Frees the sums of an array that is being put away. They are rebuilt when next needed. */
void array_forget_sums(struct array *array);

#endif
