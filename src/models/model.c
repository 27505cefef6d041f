#include "models/model.h"

#include <inttypes.h>

#include "base/interrupt.h"
#include "base/memory.h"
#include "io/progress.h"

const struct model *const models[] = {&minecraft_model, &server_model, NULL};
const char *const model_names[] = {"minecraft", "server", NULL};
const char *const ties_names[] = {"refuse", "left", "right", "both", "neither", NULL};
const char *const row_names[] = {"right", "left", "sum", NULL};

enum { STEP_BATCH = 512, STEPS_BETWEEN_REPORTS = 1 << 20 };

unsigned track_flaw(const struct track *track, size_t begin, size_t end, struct error *error)
{
    const struct model *model = track->model;
    return model->flaw ? model->flaw(track, begin, size_min(end, track->length), error) : 0;
}

bool track_fits(const struct track *track, struct error *error)
{
    return track_flaw(track, 0, track->length, error) == 0;
}

/* If this part has a flaw, the rest of the array is searched too, so that the error names the
 * gravest flaw and not just the first. */
static bool part_fits(const struct track *track, size_t begin, size_t end, struct error *error)
{
    return track_flaw(track, begin, end, error) == 0 ||
           track_flaw(track, begin, track->length, error) == 0;
}

bool track_refuse_total(const struct track *track, size_t position, struct error *error)
{
    const struct model *model = track->model;
    error_set(error, "the total %s passes the limit of 2^63 - 1 at %s %" PRId64, model->cost,
              model->position, track_index(track, position));
    error_hint(error, "'set' can bring the %s closer together, and 'sort' can order them",
               model->values);
    return false;
}

bool track_sum(struct track *track, struct prefix_table *table, struct error *error)
{
    struct prefix_pair steps[STEP_BATCH];
    const size_t step_count = track->length - 1;
    /* Most arrays that do not fit show it at once, before a large table is allocated. */
    if (!part_fits(track, 0, STEP_BATCH + 1, error) || !prefix_start(table, track->length, error))
        return false;
    for (size_t done = 0; done < step_count; done += STEP_BATCH) {
        const size_t count = size_min(step_count - done, STEP_BATCH);
        if (done > 0 && !part_fits(track, done + 1, done + count + 1, error))
            return false;
        track->model->price(track, done, count, steps);
        if (prefix_append(table, steps, count) < count)
            return track_refuse_total(track, table->length, error);
        if ((done + count) % STEPS_BETWEEN_REPORTS == 0) {
            progress_show("summing", done, step_count);
            if (!interrupt_check(error))
                return false;
        }
    }
    track->table = table;
    return true;
}

size_t track_steps_near(const struct track *track, size_t position, size_t *count)
{
    const size_t first = position - size_min(position, MODEL_INFLUENCE);
    *count = size_min(position + MODEL_INFLUENCE, track->length - 1) - first;
    return first;
}

bool track_resum(const struct track *track, struct prefix_table *table, size_t position)
{
    struct prefix_pair steps[2 * MODEL_INFLUENCE];
    struct error ignored;
    size_t count;
    const size_t first = track_steps_near(track, position, &count);
    if (track_flaw(track, first, first + count + 1, &ignored) > 0)
        return false;
    track->model->price(track, first, count, steps);
    return prefix_update(table, first, steps, count);
}

/* For sum[], each value is one step of the engine. That takes no negative cost, so one direction
 * adds up the positive values, and the other the negative ones. */
static struct prefix_pair value_as_step(int64_t value)
{
    return value > 0 ? (struct prefix_pair){.right = value} : (struct prefix_pair){.left = -value};
}

bool track_total(struct track *track, struct prefix_table *totals, struct error *error)
{
    track->totals = totals;
    if (totals->length > 0)
        return true;
    if (!prefix_start(totals, track->length + 1, error))
        return false;
    for (size_t i = 0; i < track->length && !interrupt_pending(); i++) {
        const struct prefix_pair step = value_as_step(track->values[i]);
        if (prefix_append(totals, &step, 1) == 0)
            break;
    }
    if (interrupt_check(error))
        return true;
    totals->length = 0;
    return false;
}

bool track_check_total(const struct track *track, size_t position, struct error *error)
{
    const size_t known = track->totals->length - 1;
    if (position == BEFORE_FIRST || position < known)
        return true;
    return FAIL(error, "at sum[%" PRId64 "] the %s values add up past the limit of +-(2^63 - 1)",
                track_index(track, known), track->values[known] > 0 ? "positive" : "negative");
}

void track_retotal(const struct track *track, struct prefix_table *totals, size_t position)
{
    const struct prefix_pair step = value_as_step(track->values[position]);
    if (totals->length <= track->length || !prefix_update(totals, position, &step, 1))
        totals->length = 0;
}

int64_t track_cell(const struct track *track, enum prefix_row row, size_t position)
{
    const struct prefix_pair sums = row == ROW_SUM ? prefix_sums(track->totals, position + 1)
                                                   : prefix_sums(track->table, position);
    if (row == ROW_SUM)
        return sums.right - sums.left;
    return row == ROW_RIGHT ? sums.right : sums.left;
}

int64_t track_range_sum(const struct track *track, struct query range)
{
    const size_t before = range.from > 0 ? range.from - 1 : BEFORE_FIRST;
    return track_cell(track, ROW_SUM, range.to) - track_cell(track, ROW_SUM, before);
}

void track_refuse_index(const struct track *track, int64_t index, struct error *error)
{
    const struct model *model = track->model;
    if (track->length == 1)
        error_set(error, "%s %" PRId64 " is out of range: the only %s is %" PRId64, model->position,
                  index, model->position, track->first);
    else
        error_set(error, "%s %" PRId64 " is out of range: %s are %" PRId64 " to %" PRId64,
                  model->position, index, model->positions, track->first,
                  track_index(track, track->length - 1));
}

bool search_from(const struct track *track, size_t from, int64_t *costs, struct error *error)
{
    bool *settled = memory_allocate_zeroed(track->length, sizeof *settled, error);
    if (!settled)
        return false;
    for (size_t i = 0; i < track->length; i++)
        costs[i] = i == from ? 0 : INT64_MAX;
    for (size_t here = from; here != SIZE_MAX && !interrupt_pending();) {
        size_t cheapest = SIZE_MAX;
        settled[here] = true;
        for (size_t there = 0; there < track->length; there++) {
            if (settled[there])
                continue;
            const int64_t move = track->model->move_cost(track, here, there);
            if (move >= 0 && move < costs[there] - costs[here])
                costs[there] = costs[here] + move;
            if (cheapest == SIZE_MAX || costs[there] < costs[cheapest])
                cheapest = there;
        }
        here = cheapest;
    }
    memory_free(settled);
    return interrupt_check(error);
}
