#include "views/comparison.h"

#include <inttypes.h>
#include <stdio.h>

#include "views/prose.h"
#include "views/record.h"

enum { MODEL, FIRST, FROM, TO, COST, BACK, REASON, COLUMN_COUNT };

static void fill_model(const struct grid *grid, size_t index, struct cell *cells)
{
    const struct comparison_row *row = (const struct comparison_row *)grid->data + index;
    cells[MODEL] = cell_text(row->model->name);
    cells[FIRST] = cell_number(grid->track->first);
    cells[FROM] = cell_number(track_index(grid->track, grid->route.from));
    cells[TO] = cell_number(track_index(grid->track, grid->route.to));
    if (row->fits) {
        cells[COST] = cell_number(row->cost);
        cells[BACK] = cell_number(row->back);
    } else {
        cells[REASON] = cell_text(row->reason.message);
    }
}

void comparison_print(const struct view *view, const struct track *track, struct query route,
                      const struct comparison_row *rows, size_t count)
{
    const int64_t from = track_index(track, route.from);
    const int64_t to = track_index(track, route.to);
    char there[48];
    char back[48];
    snprintf(there, sizeof there, "%" PRId64 " -> %" PRId64, from, to);
    snprintf(back, sizeof back, "%" PRId64 " -> %" PRId64, to, from);
    const struct column columns[COLUMN_COUNT] = {
        [MODEL] = {.name = "model", .title = "model", .is_left = true},
        [FIRST] = {.name = "first"},
        [FROM] = {.name = "from"},
        [TO] = {.name = "to"},
        [COST] = {.name = "cost", .title = there},
        [BACK] = {.name = "back", .title = back},
        [REASON] = {.name = "reason"},
    };
    const struct grid grid = {columns,    COLUMN_COUNT, count, "models",
                              fill_model, track,        route, rows};
    if (record_print_rows(view, &grid))
        return;
    grid_print(view, &grid, 0);
    for (size_t i = 0; i < count; i++)
        if (!rows[i].fits)
            prose_line(view->sink, "  %s does not fit: %s", rows[i].model->name,
                       rows[i].reason.message);
}

void comparison_print_search(const struct view *view, const struct track *track,
                             const struct verification *result)
{
    const int64_t from = track_index(track, result->query.from);
    const int64_t to = track_index(track, result->query.to);
    const struct field fields[] = {
        {"verdict", cell_text(result->differs ? "wrong" : "ok")},
        {"pairs", cell_number((int64_t)result->pairs)},
        {"from", cell_number(from)},
        {"to", cell_number(to)},
        {"expected", cell_number(result->searched)},
        {"got", cell_number(result->summed)},
    };
    if (record_print(view, fields, result->differs ? COUNT_OF(fields) : 2))
        return;
    if (result->differs || result->pairs == 1)
        prose_line(view->sink,
                   "%s: from %" PRId64 " to %" PRId64
                   ", a search of every legal move gives %" PRId64 " and the prefix sums %" PRId64,
                   fields[0].cell.text, from, to, result->searched, result->summed);
    else
        prose_line(view->sink, "ok: a search of every legal move agrees on all %" PRIu64 " pairs",
                   result->pairs);
}
