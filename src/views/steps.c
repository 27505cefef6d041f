#include "views/steps.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "views/answers.h"
#include "views/prose.h"

enum { FROM, TO, FROM_VALUE, TO_VALUE, EXTRA, KIND, COST, TOTAL, COLUMN_COUNT };

static void fill_step(const struct grid *grid, size_t step, struct cell *cells)
{
    const struct track *track = grid->track;
    const struct model *model = track->model;
    const size_t from = query_position(grid->route, step);
    const size_t to = query_position(grid->route, step + 1);
    cells[FROM] = cell_number(track_index(track, from));
    cells[TO] = cell_number(track_index(track, to));
    cells[FROM_VALUE] = cell_number(track->values[from]);
    cells[TO_VALUE] = cell_number(track->values[to]);
    if (model->extra)
        cells[EXTRA] = cell_number(model->extra(track, from, to));
    cells[KIND] = cell_text(model->step_kind(track, from, to));
    cells[KIND].style = model->is_cheap(track, from, to) ? STYLE_CHEAP : STYLE_COSTLY;
    cells[COST] = cell_number(prefix_cost(track->table, from, to));
    cells[TOTAL] = cell_number(prefix_cost(track->table, grid->route.from, to));
}

const char *steps_subtraction(const struct track *track, struct query route,
                              char into[SUBTRACTION_SIZE])
{
    const bool leftward = route.from > route.to;
    const char *row = leftward ? "left" : "right";
    const struct prefix_pair far = prefix_sums(track->table, query_high(route));
    const struct prefix_pair near = prefix_sums(track->table, query_low(route));
    snprintf(into, SUBTRACTION_SIZE, "%s[%" PRId64 "] - %s[%" PRId64 "] = %" PRId64 " - %" PRId64,
             row, track_index(track, query_high(route)), row, track_index(track, query_low(route)),
             leftward ? far.left : far.right, leftward ? near.left : near.right);
    return into;
}

static void print_summary(struct sink *sink, const struct track *track, struct query route)
{
    char subtraction[SUBTRACTION_SIZE];
    char summary[SUBTRACTION_SIZE + 64];
    char remark[128] = "(";
    snprintf(summary, sizeof summary, "%s %" PRId64 " = %s", track->model->cost,
             prefix_cost(track->table, route.from, route.to),
             steps_subtraction(track, route, subtraction));
    const int64_t direct =
        query_steps(route) > 1 ? track->model->move_cost(track, route.from, route.to) : -1;
    if (direct >= 0)
        text_append(remark, sizeof remark, "in one jump: %" PRId64 "; ", direct);
    text_append(remark, sizeof remark, "the way back: %" PRId64 ")",
                prefix_cost(track->table, route.to, route.from));
    prose_with_remark(sink, summary, 3, remark);
}

void steps_print(const struct view *view, const struct track *track, struct query route,
                 size_t spare)
{
    const struct model *model = track->model;
    const struct column columns[COLUMN_COUNT] = {
        [FROM] = {.name = "from", .title = "step"},
        [TO] = {.name = "to", .is_joined = true},
        [FROM_VALUE] = {.name = "from_value", .title = model->value, .drop = 2},
        [TO_VALUE] = {.name = "to_value", .is_joined = true, .drop = 2},
        [EXTRA] = {.title = model->extra_title, .drop = 3},
        [KIND] = {.name = "kind", .title = "move", .is_left = true, .drop = 1},
        [COST] = {.name = "cost", .title = model->cost},
        [TOTAL] = {.name = "total", .title = "total"},
    };
    const struct grid grid = {columns,   COLUMN_COUNT, query_steps(route), "steps",
                              fill_step, track,        .route = route};
    struct field fields[] = {[ANSWER_FIELDS] = {"steps", {CELL_ROWS, .grid = &grid}}};
    answer_fields(track, route, prefix_cost(track->table, route.from, route.to), fields);
    if (record_print(view, fields, COUNT_OF(fields)))
        return;
    if (grid.row_count == 0) {
        prose_line(view->sink, "  %s 0: the route starts and ends at %s %" PRId64, model->cost,
                   model->position, track_index(track, route.from));
    } else {
        grid_print(view, &grid, spare + 3);
        print_summary(view->sink, track, route);
    }
}
