#include "views/explanation.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "views/building.h"
#include "views/plain.h"
#include "views/prose.h"
#include "views/record.h"
#include "views/sideways.h"
#include "views/steps.h"

enum { REMARK_SIZE = 400, LINES_AROUND_TABLE = 14 };

/* The columns of an upright table. */
enum { INDEX, VALUE, RIGHT_STEP, RIGHT, LEFT_STEP, LEFT, COLUMN_COUNT };

static void fill_position(const struct grid *grid, size_t row, struct cell *cells)
{
    const struct track *track = grid->track;
    const size_t position = query_low(grid->route) + row;
    const struct prefix_pair sums = prefix_sums(track->table, position);
    cells[INDEX] = cell_number(track_index(track, position));
    cells[VALUE] = cell_number(track->values[position]);
    cells[RIGHT] = cell_number(sums.right);
    cells[LEFT] = cell_number(sums.left);
    if (position > 0) {
        cells[RIGHT_STEP] = cell_number(prefix_cost(track->table, position - 1, position));
        cells[LEFT_STEP] = cell_number(prefix_cost(track->table, position, position - 1));
    }
}

/* As text it has just the rows among `lines`. False if it was printed as data instead. */
static bool print_upright(const struct view *view, const struct track *track, struct query range,
                          unsigned lines, size_t spare)
{
    const struct model *model = track->model;
    const struct column columns[COLUMN_COUNT] = {
        [INDEX] = {.name = "index", .title = model->position},
        [VALUE] = {.name = "value", .title = model->value, .drop = 1},
        [RIGHT_STEP] = {.title = lines & LINE_RIGHT ? "->" : NULL, .drop = 2},
        [RIGHT] = {.name = "right", .title = lines & LINE_RIGHT ? "right[]" : NULL},
        [LEFT_STEP] = {.title = lines & LINE_LEFT ? "<-" : NULL, .drop = 2},
        [LEFT] = {.name = "left", .title = lines & LINE_LEFT ? "left[]" : NULL},
    };
    const struct grid grid = {columns,       COLUMN_COUNT, query_steps(range) + 1, model->positions,
                              fill_position, track,        .route = range};
    const struct field fields[] = {
        {"model", cell_text(model->name)},
        {"first", cell_number(track_index(track, query_low(range)))},
        {"values", {CELL_COLUMN, .grid = &grid, .number = VALUE}},
        {"right", {CELL_COLUMN, .grid = &grid, .number = RIGHT}},
        {"left", {CELL_COLUMN, .grid = &grid, .number = LEFT}},
    };
    if (record_print(view, fields, COUNT_OF(fields)))
        return false;
    grid_print(view, &grid, spare);
    return true;
}

void explanation_print_rows(const struct view *view, const struct track *track, struct query range)
{
    if (print_upright(view, track, range, LINE_RIGHT | LINE_LEFT, 5))
        prose_line(view->sink,
                   "  right[] adds up the %s of each step ->, and left[] of each step <-",
                   track->model->cost);
}

enum { TOTAL = VALUE + 1, TOTAL_COLUMN_COUNT };

static void fill_total(const struct grid *grid, size_t row, struct cell *cells)
{
    const size_t position = grid->route.from + row;
    cells[INDEX] = cell_number(track_index(grid->track, position));
    cells[VALUE] = cell_number(grid->track->values[position]);
    cells[TOTAL] = cell_number(track_cell(grid->track, ROW_SUM, position));
}

/* For people, the table starts with the cell before the range, which its total subtracts. */
static void fill_total_from_before(const struct grid *grid, size_t row, struct cell *cells)
{
    if (row > 0) {
        fill_total(grid, row - 1, cells);
        return;
    }
    const size_t before = plain_cell_before(grid->route);
    cells[INDEX] = cell_number(track_index(grid->track, before));
    cells[TOTAL] = cell_number(track_cell(grid->track, ROW_SUM, before));
    if (before != BEFORE_FIRST)
        cells[VALUE] = cell_number(grid->track->values[before]);
}

/* False if it was printed as data instead of text. */
static bool print_upright_totals(const struct view *view, const struct track *track,
                                 struct query range, size_t spare)
{
    static const struct column columns[TOTAL_COLUMN_COUNT] = {
        [INDEX] = {.name = "index", .title = "index"},
        [VALUE] = {.name = "value", .title = "value", .drop = 1},
        [TOTAL] = {.name = "sum", .title = "sum[]"},
    };
    struct grid grid = {columns, TOTAL_COLUMN_COUNT, query_steps(range) + 1, "values", fill_total,
                        track,   .route = range};
    const struct field fields[] = {
        {"first", cell_number(track_index(track, range.from))},
        {"values", {CELL_COLUMN, .grid = &grid, .number = VALUE}},
        {"sum", {CELL_COLUMN, .grid = &grid, .number = TOTAL}},
    };
    if (record_print(view, fields, COUNT_OF(fields)))
        return false;
    grid.fill = fill_total_from_before;
    grid.row_count++;
    grid_print(view, &grid, spare);
    return true;
}

void explanation_print_totals(const struct view *view, const struct track *track,
                              struct query range)
{
    char meaning[MEANING_SIZE];
    if (print_upright_totals(view, track, range, 5))
        prose_line(view->sink, "  %s", building_meaning(track, ROW_SUM, meaning));
}

/* One cell of a row minus another. It is drawn as a bar from the start of the row to each of the
 * two, with the part that they share crossed out.
 *
 *       right[7]  |xxxxxxxxx|===================>
 *     - right[3]  |xxxxxxxxx> 1 to 3 cancels
 */
struct subtraction {
    const struct track *track;
    enum prefix_row row;
    size_t start; /* the position of the 0 that the row starts with */
    size_t near, far;
};

/* The screen columns of those three positions. */
struct bars {
    size_t origin, near, far;
};

/* The room for the label of a bar, such as "- right[3] ". */
static size_t margin_for(const struct subtraction *subtraction)
{
    return strlen("- right[] ") + digits_width(track_index(subtraction->track, subtraction->far));
}

static void print_bar(struct sink *sink, char sign, enum prefix_row row, int64_t index,
                      struct bars bars)
{
    char bar[SINK_WIDEST + 1] = "";
    const int label = snprintf(bar, sizeof bar, "%c %s[%" PRId64 "]", sign, row_names[row], index);
    memset(bar + label, ' ', bars.origin - (size_t)label);
    memset(bar + bars.origin, 'x', bars.near - bars.origin);
    memset(bar + bars.near, '=', bars.far - bars.near);
    bar[bars.origin] = bar[bars.near] = bar[bars.far] = '|';
    if (bars.far > bars.origin && row != ROW_SUM) /* a total has no direction */
        bar[row == ROW_LEFT ? bars.origin : bars.far] = row == ROW_LEFT ? '<' : '>';
    sink_text(sink, bar);
}

static void print_bars(struct sink *sink, const struct subtraction *subtraction, struct bars bars,
                       const char *remark)
{
    const struct track *track = subtraction->track;
    const bool has_room = bars.near + 2 + strlen(remark) <= sink->width;
    print_bar(sink, ' ', subtraction->row, track_index(track, subtraction->far), bars);
    sink_char(sink, '\n');
    print_bar(sink, '-', subtraction->row, track_index(track, subtraction->near),
              (struct bars){bars.origin, bars.near, bars.near});
    sink_format(sink, "%s%s\n", has_room ? " " : "\n  ", remark);
}

/* Prints the row on its side, and says where the bars go under it. False if it does not fit. */
static bool print_sideways(struct sink *sink, const struct subtraction *subtraction,
                           struct bars *bars)
{
    const struct track *track = subtraction->track;
    const enum prefix_row row = subtraction->row;
    const size_t near = subtraction->near;
    const size_t far = subtraction->far;
    struct sideways table = sideways_open(sink, track, LINE_VALUES | 1U << row);
    char title[32];
    if (row == ROW_SUM) {
        table.unfilled = track->length - plain_exact_cells(track);
    } else {
        snprintf(title, sizeof title, "%s %s", track->model->step, row == ROW_LEFT ? "<-" : "->");
        table.titles[TIER_STEPS] = title;
    }
    table.margin = margin_for(subtraction);
    table.accents[0] = (struct accent){TIER_STEPS, 0, 0, "-"};
    table.accents[1] = (struct accent){TIER_ROWS + row, near, near, "[]"};
    table.accents[2] = (struct accent){TIER_ROWS + row, far, far, "[]"};
    if (!sideways_frame(&table, near == BEFORE_FIRST ? 0 : near, far))
        return false;
    sideways_print_tiers(&table, TIER_INDEXES, TIER_OWN);
    bars->origin = table.begin > 0 ? table.margin : sideways_column(&table, subtraction->start);
    bars->near = sideways_column(&table, near);
    bars->far = sideways_column(&table, far);
    return true;
}

/* Bars that stand under no table are drawn to scale. */
static struct bars scale_bars(const struct sink *sink, const struct subtraction *subtraction)
{
    enum { LONGEST_BAR = 36 };
    const size_t origin = margin_for(subtraction);
    const size_t length = size_min(sink->width - origin - 1, LONGEST_BAR);
    const uint64_t part = subtraction->near - subtraction->start;
    const uint64_t whole = subtraction->far - subtraction->start;
    const size_t shared = part > 0 ? 2 + (size_t)((length - 4) * part / whole) : 0;
    return (struct bars){origin, origin + shared, origin + length};
}

static struct view as_text(const struct view *view)
{
    return (struct view){view->sink, FORMAT_TEXT, .is_short = view->is_short};
}

void explanation_print_route(const struct view *view, const struct track *track, struct query route)
{
    const struct view text = as_text(view);
    const enum prefix_row row = steps_row(route);
    const struct subtraction subtraction = {track, row, 0, query_low(route), query_high(route)};
    const int64_t near = track_index(track, subtraction.near);
    struct bars bars;
    char result[SUBTRACTION_SIZE];
    char meaning[MEANING_SIZE];
    char remark[REMARK_SIZE] = "nothing to cancel";
    steps_equation(track, route, result);
    if (route.from == route.to) {
        prose_with_remark(text.sink, "No step is taken, so there is nothing to add up:", 1, result);
        return;
    }
    prose_line(text.sink, "  Going %s, so use %s: %s", row_names[row], sideways_row_titles[row],
               building_meaning(track, row, meaning));
    if (!print_sideways(text.sink, &subtraction, &bars)) {
        print_upright(&text, track, route, 1U << row, LINES_AROUND_TABLE);
        bars = scale_bars(text.sink, &subtraction);
    }
    if (near > track->first)
        snprintf(remark, sizeof remark, "%" PRId64 " to %" PRId64 " cancels",
                 row == ROW_LEFT ? near : track->first, row == ROW_LEFT ? track->first : near);
    print_bars(text.sink, &subtraction, bars, remark);
    steps_sum(track, route, false, remark, sizeof remark);
    prose_with_remark(text.sink, result, 5, remark);
}

void explanation_print_sum(const struct view *view, const struct track *track, struct query range)
{
    const struct view text = as_text(view);
    const struct track plain = plain_track(track);
    const struct subtraction subtraction = {&plain, ROW_SUM, BEFORE_FIRST, plain_cell_before(range),
                                            range.to};
    struct bars bars;
    char result[SUBTRACTION_SIZE];
    char meaning[MEANING_SIZE];
    char remark[REMARK_SIZE];
    prose_line(text.sink, "  %s", building_meaning(track, ROW_SUM, meaning));
    if (!print_sideways(text.sink, &subtraction, &bars)) {
        print_upright_totals(&text, track, range, LINES_AROUND_TABLE);
        bars = scale_bars(text.sink, &subtraction);
    }
    print_bars(text.sink, &subtraction, bars,
               plain_cancelling(track, range, remark, sizeof remark));
    prose_with_remark(text.sink, plain_equation(track, range, result, sizeof result), 5,
                      plain_addition(track, range, remark, sizeof remark));
}
