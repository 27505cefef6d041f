#include "views/answers.h"

#include <inttypes.h>
#include <stdio.h>

#include "views/prose.h"

void answer_fields(const struct track *track, struct query query, int64_t cost,
                   struct field *fields)
{
    fields[0] = (struct field){"model", cell_text(track->model->name)};
    fields[1] = (struct field){"first", cell_number(track->first)};
    fields[2] = (struct field){"from", cell_number(track_index(track, query.from))};
    fields[3] = (struct field){"to", cell_number(track_index(track, query.to))};
    fields[4] = (struct field){"cost", cell_number(cost)};
}

void answer_print_value(const struct view *view, const char *expression, int64_t value)
{
    const struct field fields[] = {{"expression", cell_text(expression)},
                                   {"value", cell_number(value)}};
    if (!record_print(view, fields, COUNT_OF(fields)))
        digits_print_each(view->sink, &value, 1, '\n');
}

void answer_print_sum(const struct view *view, const struct track *track, struct query range,
                      int64_t sum)
{
    const struct field fields[] = {{"first", cell_number(track->first)},
                                   {"from", cell_number(track_index(track, range.from))},
                                   {"to", cell_number(track_index(track, range.to))},
                                   {"sum", cell_number(sum)}};
    if (!record_print(view, fields, COUNT_OF(fields)))
        digits_print_each(view->sink, &sum, 1, '\n');
}

void answer_list_start(struct answer_list *list, const struct view *view)
{
    list->view = view;
    list->count = 0;
    list->has_header = false;
    list->head = view->is_short ? size_min(view_rows(view, 4) / 2, ANSWER_TAIL - 1) : SIZE_MAX;
}

static void add_records(struct answer_list *list, const struct track *track, uint64_t case_number,
                        const struct query *queries, const int64_t *costs, size_t count)
{
    struct field fields[] = {[ANSWER_FIELDS] = {"case", cell_number((int64_t)case_number)}};
    const size_t field_count = ANSWER_FIELDS + (case_number > 0);
    if (!list->has_header) {
        answer_fields(track, query_between(0, 0), 0, fields);
        record_print_header(list->view, fields, field_count);
        list->has_header = true;
    }
    for (size_t i = 0; i < count; i++) {
        answer_fields(track, queries[i], costs[i], fields);
        record_print_row(list->view, fields, field_count);
    }
}

void answer_list_add(struct answer_list *list, const struct track *track, uint64_t case_number,
                     const struct query *queries, const int64_t *costs, size_t count)
{
    if (list->view->format != FORMAT_TEXT) {
        add_records(list, track, case_number, queries, costs, count);
        return;
    }
    const size_t printed =
        list->count < list->head ? size_min(list->head - (size_t)list->count, count) : 0;
    digits_print_each(list->view->sink, costs, printed, '\n');
    for (size_t i = printed; i < count; i++)
        list->tail[(list->count + i) % ANSWER_TAIL] = costs[i];
    list->count += count;
}

void answer_list_finish(struct answer_list *list)
{
    if (list->count <= list->head)
        return;
    uint64_t next = list->head;
    if (list->count - next > list->head + 1) {
        next = list->count - list->head;
        prose_hidden(list->view->sink, next - list->head, "answers");
    }
    for (; next < list->count; next++)
        digits_print_each(list->view->sink, &list->tail[next % ANSWER_TAIL], 1, '\n');
}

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
