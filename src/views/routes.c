#include "views/routes.h"

#include <inttypes.h>

#include "base/memory.h"
#include "io/progress.h"
#include "views/answers.h"
#include "views/grid.h"
#include "views/prose.h"

_Static_assert((int)ROUTES_LIMIT < (int)GRID_COLUMNS, "a grid holds the starts and every end");

static const char corner[] = "from \\ to";
static const char ellipsis[] = "...";

/* In place of an end: the column that stands for those that are hidden. */
#define HIDDEN_ENDS SIZE_MAX

struct dearest {
    struct query route; /* the first with that cost */
    int64_t cost;
    uint64_t count;
};

/* The columns of one grid: the starts, and then some of the ends. */
struct table {
    const struct track *track;
    struct query range;
    struct dearest dearest;
    size_t end_count;
    size_t ends[ROUTES_LIMIT];
    char titles[ROUTES_LIMIT][DIGITS_SIZE];
    struct column columns[1 + ROUTES_LIMIT];
};

static bool print_records(const struct view *view, const struct track *track, struct query range,
                          struct error *error)
{
    struct answer_list list;
    answer_list_start(&list, view);
    for (size_t from = range.from; from <= range.to && sink_may_go_on(view->sink); from++) {
        if (!view->sink->is_terminal)
            progress_show("answering", from - range.from, query_steps(range) + 1);
        for (size_t to = range.from; to <= range.to; to++) {
            const struct query route = query_between(from, to);
            const int64_t cost = prefix_cost(track->table, from, to);
            answer_list_add(&list, track, 0, &route, &cost, 1);
        }
    }
    return sink_check(view->sink, error);
}

static struct dearest find_dearest(const struct track *track, struct query range)
{
    struct dearest dearest = {.cost = -1};
    for (size_t from = range.from; from <= range.to; from++) {
        for (size_t to = range.from; to <= range.to; to++) {
            const int64_t cost = prefix_cost(track->table, from, to);
            if (cost > dearest.cost)
                dearest = (struct dearest){query_between(from, to), cost, 0};
            dearest.count += cost == dearest.cost;
        }
    }
    return dearest;
}

static struct cell cost_cell(const struct table *table, size_t from, size_t to)
{
    struct cell cell = cell_number(prefix_cost(table->track->table, from, to));
    if (from == to)
        cell.style = STYLE_FAINT;
    else if (cell.number == table->dearest.cost && cell.number > 0)
        cell.style = STYLE_COSTLY;
    return cell;
}

static void fill_start(const struct grid *grid, size_t row, struct cell *cells)
{
    const struct table *table = grid->data;
    const size_t from = table->range.from + row;
    cells[0] = cell_number(track_index(table->track, from));
    cells[0].style = STYLE_STRONG;
    for (size_t i = 0; i < table->end_count; i++)
        cells[1 + i] = table->ends[i] == HIDDEN_ENDS ? cell_text(ellipsis)
                                                     : cost_cell(table, from, table->ends[i]);
}

static void add_end(struct table *table, size_t end)
{
    const size_t i = table->end_count++;
    table->ends[i] = end;
    table->columns[1 + i] =
        (struct column){.title = end == HIDDEN_ENDS ? ellipsis
                                                    : digits_format(track_index(table->track, end),
                                                                    table->titles[i])};
}

static void add_ends(struct table *table, size_t first, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add_end(table, first + i);
}

/* Prints the ends that have been added, and forgets them. */
static void print_grid(const struct view *view, struct table *table)
{
    enum { LINES_AROUND = 5 };
    const struct grid grid = {.columns = table->columns,
                              .column_count = 1 + table->end_count,
                              .row_count = query_steps(table->range) + 1,
                              .things = "starts",
                              .fill = fill_start,
                              .data = table};
    table->columns[0] = (struct column){.title = corner};
    grid_print(view, &grid, LINES_AROUND);
    table->end_count = 0;
}

/* The screen columns that an end takes, with one blank before it. No cost to it is higher than
 * both of those from the two ends of the range. */
static size_t end_width(const struct table *table, size_t end)
{
    const struct track *track = table->track;
    const size_t from_left = digits_width(prefix_cost(track->table, table->range.from, end));
    const size_t from_right = digits_width(prefix_cost(track->table, table->range.to, end));
    return 1 + size_max(digits_width(track_index(track, end)), size_max(from_left, from_right));
}

/* How many ends fit in `room`, along `way`; at least one. Takes what they need out of the room. */
static size_t fit_ends(const struct table *table, struct query way, size_t *room)
{
    size_t count = 0;
    for (; count <= query_steps(way); count++) {
        const size_t width = end_width(table, query_position(way, count));
        if (width > *room && count > 0)
            break;
        *room -= size_min(width, *room);
    }
    return count;
}

static size_t room_for_ends(size_t width)
{
    return width - size_min(width, sizeof corner - 1);
}

/* The whole table, in as many blocks of columns as the screen's width makes necessary. */
static void print_whole(const struct view *view, struct table *table)
{
    const struct query range = table->range;
    for (size_t first = range.from; first <= range.to && sink_may_go_on(view->sink);) {
        size_t room = room_for_ends(prose_limit(view->sink));
        const size_t count = fit_ends(table, query_between(first, range.to), &room);
        if (first > range.from)
            sink_char(view->sink, '\n');
        add_ends(table, first, count);
        print_grid(view, table);
        first += count;
    }
}

/* As many of the first and the last ends as fit on the screen. */
static void print_cut(const struct view *view, struct table *table)
{
    const struct query range = table->range;
    const size_t length = query_steps(range) + 1;
    const size_t whole_room = room_for_ends(view->sink->width);
    size_t room = whole_room;
    if (length <= 2 || fit_ends(table, range, &room) == length) {
        print_whole(view, table);
        return;
    }
    const size_t shared = whole_room - size_min(whole_room, sizeof ellipsis);
    room = shared / 2;
    const size_t tail = fit_ends(table, query_between(range.to, range.from + 2), &room);
    room += shared - shared / 2;
    const size_t head = fit_ends(table, query_between(range.from, range.to - tail - 1), &room);
    const size_t hidden = length - head - tail;
    add_ends(table, range.from, head);
    add_end(table, HIDDEN_ENDS);
    add_ends(table, range.to + 1 - tail, tail);
    print_grid(view, table);
    prose_hidden(view->sink, hidden, text_plural(hidden, "end", "ends"));
}

static void print_dearest(struct sink *sink, const struct track *track, struct dearest dearest)
{
    const uint64_t others = dearest.count - 1;
    char ties[48] = "";
    if (dearest.cost == 0) {
        prose_line(sink, "  every route has %s 0", track->model->cost);
        return;
    }
    if (others > 0)
        text_append(ties, sizeof ties, "; %" PRIu64 " %s as dear", others,
                    text_plural(others, "other is", "others are"));
    prose_line(sink, "  the dearest route is %" PRId64 " -> %" PRId64 ", with %s %" PRId64 "%s",
               track_index(track, dearest.route.from), track_index(track, dearest.route.to),
               track->model->cost, dearest.cost, ties);
}

bool routes_print(const struct view *view, const struct track *track, struct query range,
                  struct error *error)
{
    if (view->format != FORMAT_TEXT)
        return print_records(view, track, range, error);
    struct table *table = memory_allocate(1, sizeof *table, error);
    if (!table)
        return false;
    table->track = track;
    table->range = range;
    table->dearest = find_dearest(track, range);
    table->end_count = 0;
    (view->is_short ? print_cut : print_whole)(view, table);
    print_dearest(view->sink, track, table->dearest);
    memory_free(table);
    return sink_check(view->sink, error);
}
