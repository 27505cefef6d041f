#include "views/steps.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "views/answers.h"
#include "views/prose.h"

enum { FROM, TO, FROM_VALUE, TO_VALUE, EXTRA, KIND, COST, TOTAL, COLUMN_COUNT };

/* The last stop before a move. O(log stops). */
static const struct stop *stop_before(const struct trip *trip, size_t move)
{
    size_t low = 0;
    size_t high = trip->count - 1;
    while (low + 1 < high) {
        const size_t middle = low + (high - low) / 2;
        if (trip->stops[middle].moves <= move)
            low = middle;
        else
            high = middle;
    }
    return &trip->stops[low];
}

static void fill_move(const struct grid *grid, size_t move, struct cell *cells)
{
    const struct track *track = grid->track;
    const struct model *model = track->model;
    const struct stop *start = stop_before(grid->data, move);
    const struct stop *end = start + 1;
    const bool is_direct = end->moves == start->moves + 1;
    const struct query leg = query_between(start->position, end->position);
    const size_t from = query_position(leg, move - start->moves);
    const size_t to = is_direct ? leg.to : query_position(leg, move - start->moves + 1);
    cells[FROM] = cell_number(track_index(track, from));
    cells[TO] = cell_number(track_index(track, to));
    cells[FROM_VALUE] = cell_number(track->values[from]);
    cells[TO_VALUE] = cell_number(track->values[to]);
    if (model->extra)
        cells[EXTRA] = cell_number(model->extra(track, from, to));
    cells[KIND] = cell_text(model->step_kind(track, from, to));
    cells[KIND].style = model->is_cheap(track, from, to) ? STYLE_CHEAP : STYLE_COSTLY;
    cells[COST] =
        cell_number(is_direct ? end->cost - start->cost : prefix_cost(track->table, from, to));
    cells[TOTAL] =
        cell_number(is_direct ? end->cost : start->cost + prefix_cost(track->table, leg.from, to));
}

static void name_columns(const struct model *model, struct column *columns)
{
    columns[FROM] = (struct column){.name = "from", .title = "step"};
    columns[TO] = (struct column){.name = "to", .is_joined = true};
    columns[FROM_VALUE] = (struct column){.name = "from_value", .title = model->value, .drop = 2};
    columns[TO_VALUE] = (struct column){.name = "to_value", .is_joined = true, .drop = 2};
    columns[EXTRA] = (struct column){.title = model->extra_title, .drop = 3};
    columns[KIND] = (struct column){.name = "kind", .title = "move", .is_left = true, .drop = 1};
    columns[COST] = (struct column){.name = "cost", .title = model->cost};
    columns[TOTAL] = (struct column){.name = "total", .title = "total"};
}

const char *steps_equation(const struct track *track, struct query route,
                           char into[SUBTRACTION_SIZE])
{
    const enum prefix_row row = steps_row(route);
    const int64_t far = track_cell(track, row, query_high(route));
    const int64_t near = track_cell(track, row, query_low(route));
    snprintf(into, SUBTRACTION_SIZE,
             "%s[%" PRId64 "] - %s[%" PRId64 "] = %" PRId64 " - %" PRId64 " = %" PRId64,
             row_names[row], track_index(track, query_high(route)), row_names[row],
             track_index(track, query_low(route)), far, near, far - near);
    return into;
}

static void print_summary(struct sink *sink, const struct track *track, struct query route)
{
    char equation[SUBTRACTION_SIZE];
    char summary[SUBTRACTION_SIZE + 64];
    char remark[128] = "(";
    const char *result = strrchr(steps_equation(track, route, equation), '=');
    snprintf(summary, sizeof summary, "%s %s = %.*s", track->model->cost, result + 2,
             (int)(result - 1 - equation), equation);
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
    const int64_t cost = prefix_cost(track->table, route.from, route.to);
    const struct stop ends[] = {{.position = route.from}, {route.to, query_steps(route), cost}};
    const struct trip trip = {ends, COUNT_OF(ends)};
    struct column columns[COLUMN_COUNT];
    name_columns(model, columns);
    const struct grid grid = {columns,   COLUMN_COUNT, query_steps(route), "steps",
                              fill_move, track,        .data = &trip};
    struct field fields[] = {[ANSWER_FIELDS] = {"steps", {CELL_ROWS, .grid = &grid}}};
    answer_fields(track, route, cost, fields);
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

static void fill_stop(const struct grid *grid, size_t index, struct cell *cells)
{
    const struct trip *trip = grid->data;
    cells[0] = cell_number(track_index(grid->track, trip->stops[index].position));
}

void steps_print_trip(const struct view *view, const struct track *track, const struct trip *trip)
{
    const struct stop end = trip->stops[trip->count - 1];
    const size_t start = trip->stops[0].position;
    const int64_t best = prefix_cost(track->table, start, end.position);
    struct column columns[COLUMN_COUNT];
    name_columns(track->model, columns);
    columns[FROM].title = "move";
    columns[EXTRA].title = NULL;
    columns[KIND].title = "kind";
    const struct grid moves = {columns,   COLUMN_COUNT, end.moves,   "moves",
                               fill_move, track,        .data = trip};
    const struct grid stops = {columns, 1, trip->count, "stops", fill_stop, track, .data = trip};
    const struct field fields[] = {
        {"model", cell_text(track->model->name)}, {"first", cell_number(track->first)},
        {"stops", {CELL_COLUMN, .grid = &stops}}, {"moves", {CELL_ROWS, .grid = &moves}},
        {"cost", cell_number(end.cost)},          {"best", cell_number(best)},
    };
    if (view->format == FORMAT_CSV ? record_print_rows(view, &moves)
                                   : record_print(view, fields, COUNT_OF(fields)))
        return;
    if (end.moves > 0)
        grid_print(view, &moves, 4);
    prose_line(view->sink, "  %s %" PRId64 "; the best from %" PRId64 " to %" PRId64 " is %" PRId64,
               track->model->cost, end.cost, track_index(track, start),
               track_index(track, end.position), best);
}

static void print_way(struct sink *sink, const struct track *track, struct query way, bool leftward)
{
    const struct model *model = track->model;
    const size_t next = leftward ? (size_t)way.to - 1 : (size_t)way.to + 1;
    char beyond[96] = "the array ends there";
    if (next < track->length)
        snprintf(beyond, sizeof beyond, "the step to %" PRId64 " would add %" PRId64,
                 track_index(track, next), prefix_cost(track->table, way.to, next));
    prose_line(sink, "  %s %s %" PRId64 ", %s %" PRId64 "; %s",
               leftward ? "left: " : "right:", model->position, track_index(track, way.to),
               model->cost, prefix_cost(track->table, way.from, way.to), beyond);
}

void steps_print_reach(const struct view *view, const struct track *track, size_t from,
                       int64_t budget)
{
    const struct query reach = prefix_reach(track->table, from, budget);
    const struct field fields[] = {
        {"model", cell_text(track->model->name)},
        {"first", cell_number(track->first)},
        {"from", cell_number(track_index(track, from))},
        {"budget", cell_number(budget)},
        {"leftmost", cell_number(track_index(track, reach.from))},
        {"rightmost", cell_number(track_index(track, reach.to))},
    };
    if (record_print(view, fields, COUNT_OF(fields)))
        return;
    print_way(view->sink, track, query_between(from, reach.from), true);
    print_way(view->sink, track, query_between(from, reach.to), false);
}

void steps_sum(const struct track *track, struct query route, bool names_kinds, char *into,
               size_t size)
{
    const size_t steps = query_steps(route);
    const size_t each_end = steps <= 12 ? steps : 3;
    snprintf(into, size, "%s", steps > 0 ? "step by step:" : "no step");
    for (size_t step = 0; step < steps; step++) {
        if (step == each_end) {
            step = steps - each_end;
            text_append(into, size, " + (%zu more)", step - each_end);
        }
        const size_t from = query_position(route, step);
        const size_t to = query_position(route, step + 1);
        text_append(into, size, "%s%s%s%" PRId64, step > 0 ? " + " : " ",
                    names_kinds ? track->model->step_kind(track, from, to) : "",
                    names_kinds ? " " : "", prefix_cost(track->table, from, to));
    }
    text_append(into, size, " = %" PRId64, prefix_cost(track->table, route.from, route.to));
}

const char *steps_word_standing(const struct track *track, const struct walk *walk, char *into,
                                size_t size)
{
    const struct query route = walk->route;
    const size_t here = query_position(route, walk->steps);
    snprintf(into, size, "%s %s %" PRId64 ", total %s %" PRId64,
             here == route.to ? "arrived at" : "at", track->model->position,
             track_index(track, here), track->model->cost,
             prefix_cost(track->table, route.from, here));
    return into;
}

const char *steps_word_last(const struct track *track, const struct walk *walk, char *into,
                            size_t size)
{
    const struct model *model = track->model;
    const size_t steps = query_steps(walk->route);
    if (walk->steps == 0) {
        snprintf(into, size, "no step yet: the walk to %s %" PRId64 " takes %zu %s",
                 model->position, track_index(track, walk->route.to), steps,
                 text_plural(steps, "step", "steps"));
        return into;
    }
    const size_t from = query_position(walk->route, walk->steps - 1);
    const size_t to = query_position(walk->route, walk->steps);
    snprintf(into, size,
             "step %zu of %zu: %s %" PRId64 " -> %" PRId64 ", %s %" PRId64 " -> %" PRId64
             ", %s, %s %" PRId64,
             walk->steps, steps, model->position, track_index(track, from), track_index(track, to),
             model->value, track->values[from], track->values[to],
             model->step_kind(track, from, to), model->cost, prefix_cost(track->table, from, to));
    return into;
}
