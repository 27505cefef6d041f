#include "views/listing.h"

#include <inttypes.h>
#include <string.h>

#include "views/prose.h"
#include "views/record.h"

static void fill_value(const struct grid *grid, size_t row, struct cell *cells)
{
    cells[0] = cell_number(track_index(grid->track, row));
    cells[1] = cell_number(grid->track->values[row]);
}

/* How many values fit in `lines` lines, taken from the front or from the back. */
static size_t count_fitting(const struct track *part, bool from_back, size_t lines, size_t width)
{
    size_t count = 0;
    for (size_t column = 0; count < part->length; count++) {
        const size_t size =
            digits_width(part->values[from_back ? part->length - 1 - count : count]);
        if (column + size > width) {
            if (--lines == 0)
                break;
            column = 0;
        }
        column += size + 1;
    }
    return count;
}

static void print_wrapped(struct sink *sink, const int64_t *values, size_t count, size_t width)
{
    size_t column = 0;
    for (size_t i = 0; i < count && sink_may_go_on(sink); i++) {
        const size_t size = digits_width(values[i]);
        if (i > 0) {
            const bool wraps = column + 1 + size > width;
            sink_char(sink, wraps ? '\n' : ' ');
            column = wraps ? 0 : column + 1;
        }
        digits_print(sink, values[i]);
        column += size;
    }
    sink_char(sink, '\n');
}

static void print_values(const struct view *view, const struct track *part)
{
    enum { LINES_AT_EACH_END = 4 };
    struct sink *sink = view->sink;
    const size_t width = view->is_short ? sink->width : prose_limit(sink);
    const size_t most = view_rows(view, 4);
    if (!view->is_short || count_fitting(part, false, most, width) == part->length) {
        print_wrapped(sink, part->values, part->length, width);
        return;
    }
    const size_t lines = size_min(LINES_AT_EACH_END, most / 2 - 1);
    const size_t head = count_fitting(part, false, lines, width);
    const size_t tail = count_fitting(part, true, lines, width);
    print_wrapped(sink, part->values, head, width);
    prose_hidden(sink, part->length - head - tail, part->model->values);
    print_wrapped(sink, part->values + part->length - tail, tail, width);
}

void listing_values(const struct view *view, const char *name, const struct track *track,
                    struct query range)
{
    static const struct column columns[] = {{.name = "index"}, {.name = "value"}};
    const struct track part = {.model = track->model,
                               .values = track->values + query_low(range),
                               .length = query_steps(range) + 1,
                               .first = track_index(track, query_low(range))};
    const struct grid grid = {columns,  COUNT_OF(columns), part.length,
                              "values", fill_value,        .track = &part};
    const struct field fields[] = {{"name", cell_text(name)},
                                   {"first", cell_number(part.first)},
                                   {"values", {CELL_COLUMN, .grid = &grid, .number = 1}}};
    if (!record_print(view, fields, COUNT_OF(fields)))
        print_values(view, &part);
}

static void fill_array(const struct grid *grid, size_t row, struct cell *cells)
{
    const struct workspace *workspace = grid->data;
    const struct slot *slot = &workspace->slots[row];
    const struct track track = workspace_track(workspace, slot->array);
    cells[0] = cells[5] = (struct cell){CELL_FLAG, .number = row == workspace->current};
    cells[1] = cell_text(slot->name);
    cells[2] = cell_number((int64_t)track.length);
    cells[3] = cell_number(track.first);
    cells[4] = cell_number((int64_t)slot->array->data.queries.count);
}

void listing_arrays(const struct view *view, const struct workspace *workspace)
{
    static const struct column columns[] = {
        {.title = ""},
        {.name = "name", .title = "name", .is_left = true},
        {.name = "length", .title = "length"},
        {.name = "first", .title = "first", .drop = 1},
        {.name = "queries", .title = "queries"},
        {.name = "current"},
    };
    const struct grid grid = {columns,  COUNT_OF(columns), workspace->slot_count,
                              "arrays", fill_array,        .data = workspace};
    if (!record_print_rows(view, &grid) && grid.row_count > 0)
        grid_print(view, &grid, 3);
}

struct query_listing {
    const struct query *queries;
    int64_t worst; /* the cost to mark; -1 if there is none */
};

static void fill_query(const struct grid *grid, size_t row, struct cell *cells)
{
    const struct query_listing *listing = grid->data;
    const struct query query = listing->queries[row];
    cells[0] = cell_number(grid->track->first);
    cells[1] = cell_number(track_index(grid->track, query.from));
    cells[2] = cell_number(track_index(grid->track, query.to));
    if (!grid->track->table)
        return;
    cells[3] = cell_number(prefix_cost(grid->track->table, query.from, query.to));
    cells[4] = cell_text(cells[3].number == listing->worst ? "<worst" : "");
    cells[4].style = STYLE_COSTLY;
}

/* The first query that costs the most. There must be one. */
static size_t find_worst(const struct track *track, const struct queries *queries, int64_t *highest)
{
    size_t worst = 0;
    for (size_t i = 0; i < queries->count; i++) {
        const int64_t cost =
            prefix_cost(track->table, queries->items[i].from, queries->items[i].to);
        if (i == 0 || cost > *highest) {
            *highest = cost;
            worst = i;
        }
    }
    return worst;
}

void listing_queries(const struct view *view, const struct track *track,
                     const struct queries *queries)
{
    enum { SPARE = 4 };
    const struct column columns[] = {
        {.name = "first"},
        {.name = "from", .title = "from"},
        {.name = "to", .title = "to"},
        {.title = track->table ? track->model->cost : NULL},
        {.title = track->table ? "" : NULL, .is_left = true, .drop = 1},
    };
    struct query_listing listing = {queries->items, -1};
    const struct grid grid = {columns, COUNT_OF(columns), queries->count, "queries", fill_query,
                              track,   .data = &listing};
    if (record_print_rows(view, &grid) || grid.row_count == 0)
        return;
    const bool has_worst = track->table && queries->count > 1;
    const struct query worst =
        queries->items[has_worst ? find_worst(track, queries, &listing.worst) : 0];
    grid_print(view, &grid, has_worst ? SPARE : SPARE - 1);
    if (has_worst && grid.row_count > view_rows(view, SPARE + 1)) /* it may be among the hidden */
        prose_line(view->sink, "  the worst is %" PRId64 " -> %" PRId64 ", with %s %" PRId64,
                   track_index(track, worst.from), track_index(track, worst.to), track->model->cost,
                   listing.worst);
}

void listing_setting(const struct view *view, const char *name, const char *value)
{
    if (!record_print(view, &(struct field){name, cell_text(value)}, 1))
        prose_line(view->sink, "%s", value);
}

void listing_lesson(const struct view *view, const char *name, const char *summary, bool is_first)
{
    const struct field fields[] = {{"name", cell_text(name)}, {"summary", cell_text(summary)}};
    if (!(is_first ? record_print : record_print_row)(view, fields, COUNT_OF(fields)))
        prose_entry(view->sink, name, 10, summary);
}

void listing_lines(const struct view *view, const char *text)
{
    size_t count = 0;
    for (const char *line = text; (line = strchr(line, '\n')); line++)
        count++;
    const size_t most = view_rows(view, 3);
    const size_t head = count > most ? most / 2 : count;
    const size_t tail = count > most ? count - (most - 1) / 2 : count;
    for (size_t line = 0; line < count; line++) {
        const size_t length = strcspn(text, "\n");
        if (line == tail)
            prose_hidden(view->sink, tail - head, "lines");
        if (line < head || line >= tail) {
            const size_t width = view->is_short ? view->sink->width : SIZE_MAX;
            const bool is_cut = prose_fitting(view->sink, text, length, width) < length;
            prose_escape(view->sink, text,
                         is_cut ? prose_fitting(view->sink, text, length, width - 3) : length);
            sink_text(view->sink, is_cut ? "...\n" : "\n");
        }
        text += length + 1;
    }
}
