/* Joins a model to the engine. */
#ifndef MODELS_TRACK_H
#define MODELS_TRACK_H

#include "models/model.h"

/* The rows of prefix sums: two of a model's costs, and one of the values themselves. */
enum prefix_row { ROW_RIGHT, ROW_LEFT, ROW_SUM };
extern const char *const row_names[]; /* ends in NULL */

/* What the code that fills them is shown in. */
enum code_language { CODE_C, CODE_PYTHON, CODE_LANGUAGE_COUNT };

/* The model's `flaw`, for any model and any `end`. */
unsigned track_flaw(const struct track *track, size_t begin, size_t end, struct error *error);

/* Whether the whole array obeys the model's rules. O(length). */
bool track_fits(const struct track *track, struct error *error);

/* Sums the track's costs into `table` and points the track at it. An ERROR_INVALID says why the
 * array does not fit the model. O(length). */
bool track_sum(struct track *track, struct prefix_table *table, struct error *error);

/* Says that the sums pass 2^63 - 1 at `position`, and returns false. */
bool track_refuse_total(const struct track *track, size_t position, struct error *error);

/* The steps whose cost the value at `position` can affect: *count of them from the one returned. */
size_t track_steps_near(const struct track *track, size_t position, size_t *count);

/* Corrects `table` after one value has changed. Returns false, with the table left as it was, if
 * the array no longer fits there. O(sqrt(length)). */
bool track_resum(const struct track *track, struct prefix_table *table, size_t position);

/* Points the track at `totals`, and adds up its values there unless that has been done. Any array
 * will do, but the table ends where it would no longer be exact. O(length). */
bool track_total(struct track *track, struct prefix_table *totals, struct error *error);

/* Fails unless that table reaches sum[position]. */
bool track_check_total(const struct track *track, size_t position, struct error *error);

/* Corrects it after one value has changed, or else leaves it empty. O(sqrt(length)). */
void track_retotal(const struct track *track, struct prefix_table *totals, size_t position);

/* The position of the 0 that sum[] starts with. Counting on from it wraps to position 0. */
#define BEFORE_FIRST SIZE_MAX

/* A cell of a row that the track has. O(1). */
int64_t track_cell(const struct track *track, enum prefix_row row, size_t position);

/* The number that users know a position by. */
static inline int64_t track_index(const struct track *track, size_t position)
{
    return track->first + (int64_t)position;
}

/* The reverse; false if there is no such index. */
static inline bool track_locate(const struct track *track, int64_t index, size_t *position)
{
    *position = (size_t)((uint64_t)index - (uint64_t)track->first);
    return index >= track->first && (uint64_t)(index - track->first) < track->length;
}

/* Fills in "column 9 is out of range: columns are 1 to 7". */
void track_refuse_index(const struct track *track, int64_t index, struct error *error);

#endif
