#include "views/listing.h"

#include <string.h>

#include "io/digits.h"
#include "views/grid.h"
#include "views/prose.h"

static void fill_value(const void *data, size_t row, struct cell *cells)
{
    const struct track *part = data;
    cells[0] = cell_number(track_index(part, row));
    cells[1] = cell_number(part->values[row]);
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
    if (!view->is_short) {
        print_wrapped(sink, part->values, part->length, prose_limit(sink));
    } else if (count_fitting(part, false, view_rows(view, 4), sink->width) == part->length) {
        print_wrapped(sink, part->values, part->length, sink->width);
    } else {
        const size_t lines = size_min(LINES_AT_EACH_END, view_rows(view, 4) / 2 - 1);
        const size_t head = count_fitting(part, false, lines, sink->width);
        const size_t tail = count_fitting(part, true, lines, sink->width);
        print_wrapped(sink, part->values, head, sink->width);
        prose_hidden(sink, part->length - head - tail, part->model->values);
        print_wrapped(sink, part->values + part->length - tail, tail, sink->width);
    }
}

void listing_values(const struct view *view, const char *name, const struct track *track,
                    struct query range)
{
    static const struct column columns[] = {{.name = "index"}, {.name = "value"}};
    const struct track part = {.model = track->model,
                               .values = track->values + query_low(range),
                               .length = query_steps(range) + 1,
                               .first = track_index(track, query_low(range))};
    const struct grid grid = {columns, COUNT_OF(columns), part.length, "values", fill_value, &part};
    if (view->format == FORMAT_TEXT) {
        print_values(view, &part);
    } else if (view->format == FORMAT_CSV) {
        grid_print(view, &grid, 0);
    } else {
        const struct field fields[] = {{"name", cell_text(name)},
                                       {"first", cell_number(part.first)}};
        fields_open_json(view->sink, fields, COUNT_OF(fields));
        sink_text(view->sink, ",\"values\":");
        grid_print_json_column(view->sink, &grid, 1);
        sink_text(view->sink, "}\n");
    }
}

static void fill_array(const void *data, size_t row, struct cell *cells)
{
    const struct workspace *workspace = data;
    const struct slot *slot = &workspace->slots[row];
    const struct track track = workspace_track(workspace, slot->array);
    cells[0] = cells[5] = cell_flag(row == workspace->current);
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
                              "arrays", fill_array,        workspace};
    if (grid.row_count > 0 || view->format != FORMAT_TEXT)
        grid_print(view, &grid, 3);
}

struct stored_queries {
    const struct track *track;
    const struct queries *queries;
};

static void fill_query(const void *data, size_t row, struct cell *cells)
{
    const struct stored_queries *stored = data;
    cells[0] = cell_number(stored->track->first);
    cells[1] = cell_number(track_index(stored->track, stored->queries->items[row].from));
    cells[2] = cell_number(track_index(stored->track, stored->queries->items[row].to));
}

void listing_queries(const struct view *view, const struct track *track,
                     const struct queries *queries)
{
    static const struct column columns[] = {
        {.name = "first"}, {.name = "from", .title = "from"}, {.name = "to", .title = "to"}};
    const struct stored_queries stored = {track, queries};
    const struct grid grid = {columns,   COUNT_OF(columns), queries->count,
                              "queries", fill_query,        &stored};
    if (grid.row_count > 0 || view->format != FORMAT_TEXT)
        grid_print(view, &grid, 3);
}

void listing_setting(const struct view *view, const char *name, const char *value)
{
    if (view->format == FORMAT_TEXT)
        prose_line(view->sink, "%s", value);
    else
        fields_print(view, &(struct field){name, cell_text(value)}, 1, true);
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
