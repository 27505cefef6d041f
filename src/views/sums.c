#include "views/sums.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "views/plot/strip.h"
#include "views/prose.h"
#include "views/record.h"
#include "views/steps.h"

enum { INDEX, VALUE, RIGHT_STEP, RIGHT, LEFT_STEP, LEFT, MARK, COLUMN_COUNT };
enum { ROOMY_CELL = 5 };

/* The rows are the positions of the whole array, or else those of the route. */
static size_t first_position(const struct grid *grid)
{
    return grid->row_count == grid->track->length ? 0 : query_low(grid->route);
}

static void fill_position(const struct grid *grid, size_t row, struct cell *cells)
{
    const struct track *track = grid->track;
    const size_t position = first_position(grid) + row;
    const struct prefix_pair sums = prefix_sums(track->table, position);
    cells[INDEX] = cell_number(track_index(track, position));
    cells[VALUE] = cell_number(track->values[position]);
    cells[RIGHT] = cell_number(sums.right);
    cells[LEFT] = cell_number(sums.left);
    if (position > 0) {
        cells[RIGHT_STEP] = cell_number(prefix_cost(track->table, position - 1, position));
        cells[LEFT_STEP] = cell_number(prefix_cost(track->table, position, position - 1));
    }
    cells[MARK] = cell_text(position == grid->route.from ? "<from"
                            : position == grid->route.to ? "<to"
                                                         : "");
}

void sums_print(const struct view *view, const struct track *track, struct query range)
{
    const struct model *model = track->model;
    const struct column columns[COLUMN_COUNT] = {
        [INDEX] = {.name = "index", .title = model->position},
        [VALUE] = {.name = "value", .title = model->value, .drop = 1},
        [RIGHT_STEP] = {.title = "->", .drop = 2},
        [RIGHT] = {.name = "right", .title = "right[]"},
        [LEFT_STEP] = {.title = "<-", .drop = 2},
        [LEFT] = {.name = "left", .title = "left[]"},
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
        return;
    grid_print(view, &grid, 5);
    prose_line(view->sink, "  right[] adds up the %s of each step ->, and left[] of each step <-",
               model->cost);
}

/* The grid's shown columns, turned on their side. */
struct band {
    const struct grid *grid;
    size_t label_width;
    size_t first_width;
    size_t cell_width;
};

static bool plan_band(struct band *band, const struct grid *grid, size_t width)
{
    if (grid->row_count > width / 2)
        return false;
    *band = (struct band){.grid = grid};
    for (size_t row = 0; row < grid->row_count; row++) {
        struct cell cells[GRID_COLUMNS];
        char digits[DIGITS_SIZE];
        grid_fill(grid, row, cells);
        for (size_t i = 0; i < MARK; i++) {
            if (!grid->columns[i].title)
                continue;
            band->label_width = size_max(band->label_width, strlen(grid->columns[i].title));
            size_t *widest = row == 0 ? &band->first_width : &band->cell_width;
            *widest = size_max(*widest, strlen(grid_spell(&cells[i], digits)) + 1);
        }
    }
    const size_t fixed = 2 + band->label_width + band->first_width;
    if (fixed + (grid->row_count - 1) * ROOMY_CELL + strlen("from") <= width)
        band->cell_width = size_max(band->cell_width, ROOMY_CELL);
    return fixed + (grid->row_count - 1) * band->cell_width <= width;
}

/* The screen column of the last digit of a position's cells. */
static size_t column_of(const struct band *band, size_t position)
{
    return 2 + band->label_width + band->first_width - 1 +
           (position - first_position(band->grid)) * band->cell_width;
}

/* Marks the two ends. A mark's name goes after it if there is room, and else before it. */
static void print_marks(struct sink *sink, const struct band *band)
{
    const struct query route = band->grid->route;
    const char *near_name = route.from < route.to ? "from" : "to";
    const char *far_name = route.from < route.to ? "to" : "from";
    const size_t near = column_of(band, query_low(route));
    const size_t far = column_of(band, query_high(route));
    const bool far_fits = far + 1 + strlen(far_name) <= sink->width;
    const size_t far_start = far_fits ? far : far - strlen(far_name);
    const bool near_fits = near + 1 + strlen(near_name) < far_start;
    if (far_start <= near + 1) {
        sink_format(sink, "%*s^\n%*s^\n", (int)near, near_name, (int)far, far_name);
        return;
    }
    sink_format(sink, "%*s^%-*s%s^%s\n", (int)near, near_fits ? "" : near_name,
                (int)(far_start - near - 1), near_fits ? near_name : "", far_fits ? "" : far_name,
                far_fits ? far_name : "");
}

static void print_band(struct sink *sink, const struct band *band)
{
    const struct grid *grid = band->grid;
    for (size_t i = 0; i < MARK; i++) {
        if (!grid->columns[i].title)
            continue;
        sink_format(sink, "  %-*s", (int)band->label_width, grid->columns[i].title);
        for (size_t row = 0; row < grid->row_count; row++) {
            struct cell cells[GRID_COLUMNS];
            char digits[DIGITS_SIZE];
            grid_fill(grid, row, cells);
            const bool stands_out = (i == RIGHT || i == LEFT) && *cells[MARK].text != '\0';
            sink_format(sink, "%s%*s%s", stands_out ? sink_style_code(sink, STYLE_STRONG) : "",
                        (int)(row == 0 ? band->first_width : band->cell_width),
                        grid_spell(&cells[i], digits),
                        stands_out ? sink_style_code(sink, STYLE_PLAIN) : "");
        }
        sink_char(sink, '\n');
    }
    print_marks(sink, band);
}

/* Why subtracting works: a bar from the first position to each end of a route, with the part that
 * they share crossed out.
 *
 *       right[7]  |xxxxxxxxx|===================>
 *     - right[3]  |xxxxxxxxx> 1 to 3 cancels
 *
 * These are the screen columns of the first position, and of the route's ends. */
struct bars {
    size_t origin, near, far;
};

/* Roughly to scale, but neither part too short for its label. */
static struct bars scale_bars(const struct sink *sink, struct query route, size_t origin)
{
    enum { LONGEST = 36 };
    const size_t length = size_min(sink->width - origin - 1, LONGEST);
    const size_t shortest = size_min(digits_width((int64_t)query_high(route)) + 2, length / 2);
    const uint64_t spare = length - 2 * shortest;
    const size_t shared = shortest + (size_t)(spare * query_low(route) / query_high(route));
    return (struct bars){origin, origin + (query_low(route) > 0 ? shared : 0), origin + length};
}

/* Bars on a scale of their own do not line up with the table, so they name their positions. */
static void print_ruler(struct sink *sink, const struct track *track, struct query route,
                        struct bars bars)
{
    struct strip row = {0};
    char digits[DIGITS_SIZE];
    strip_text(&row, 2, track->model->position, STYLE_PLAIN);
    strip_text(&row, bars.origin, digits_format(track->first, digits), STYLE_PLAIN);
    digits_format(track_index(track, query_high(route)), digits);
    strip_text(&row, bars.far + 1 - strlen(digits), digits, STYLE_PLAIN);
    digits_format(track_index(track, query_low(route)), digits);
    if (bars.near > bars.origin)
        strip_label(&row, bars.near + 1 - strlen(digits), digits, STYLE_PLAIN);
    strip_print(&row, sink);
}

static void draw_bar(struct strip *row, struct bars bars, size_t end, bool leftward)
{
    strip_fill(row, bars.origin, end - bars.origin, '=', STYLE_STRONG);
    strip_fill(row, bars.origin, bars.near - bars.origin, 'x', STYLE_FAINT);
    strip_fill(row, bars.near, 1, '|', STYLE_PLAIN);
    strip_fill(row, bars.origin, 1, '|', STYLE_PLAIN);
    strip_fill(row, end, 1, '|', STYLE_PLAIN);
    if (end > bars.origin)
        strip_fill(row, leftward ? bars.origin : end, 1, leftward ? '<' : '>', STYLE_PLAIN);
}

/* The route must take a step. If `bars` is zeroed, or leaves no room for the labels, they get a
 * scale of their own. */
static void print_bars(struct sink *sink, const struct track *track, struct query route,
                       struct bars bars)
{
    const bool leftward = route.from > route.to;
    const char *name = leftward ? "left" : "right";
    const int64_t near = track_index(track, query_low(route));
    struct strip rows[2] = {0};
    char text[80];
    snprintf(text, sizeof text, "  %s[%" PRId64 "]", name, track_index(track, query_high(route)));
    strip_text(&rows[0], 0, text, STYLE_PLAIN);
    if (bars.origin <= strlen(text)) {
        bars = scale_bars(sink, route, strlen(text) + 2);
        print_ruler(sink, track, route, bars);
    }
    snprintf(text, sizeof text, "- %s[%" PRId64 "]", name, near);
    strip_text(&rows[1], 0, text, STYLE_PLAIN);
    draw_bar(&rows[0], bars, bars.far, leftward);
    draw_bar(&rows[1], bars, bars.near, leftward);

    if (near == track->first)
        snprintf(text, sizeof text, "nothing to cancel");
    else
        snprintf(text, sizeof text, "%" PRId64 " to %" PRId64 " cancels",
                 leftward ? near : track->first, leftward ? track->first : near);
    const bool is_beside = bars.near + 2 + strlen(text) <= sink->width;
    if (is_beside)
        strip_text(&rows[1], bars.near + 2, text, STYLE_PLAIN);
    strip_print(&rows[0], sink);
    strip_print(&rows[1], sink);
    if (!is_beside)
        prose_line(sink, "%*s%s", (int)size_min(bars.origin, sink->width - strlen(text)), "", text);
}

/* Lying down if the whole array fits, or at least the route; otherwise standing up. */
static void print_row_in_use(const struct view *view, const struct track *track, struct query route)
{
    const struct model *model = track->model;
    const bool leftward = route.from > route.to;
    char step_title[32];
    snprintf(step_title, sizeof step_title, "%s %s", model->step,
             view->sink->width < 60 ? (leftward ? "<-" : "->")
                                    : (leftward ? "to the left" : "from the left"));
    struct column columns[COLUMN_COUNT] = {
        [INDEX] = {.title = model->position},
        [VALUE] = {.title = model->value, .drop = 3},
        [MARK] = {.title = "", .is_left = true, .drop = 1},
    };
    columns[leftward ? LEFT_STEP : RIGHT_STEP] = (struct column){.title = step_title, .drop = 2};
    columns[leftward ? LEFT : RIGHT] = (struct column){.title = leftward ? "left[]" : "right[]"};

    struct grid grid = {columns,       COLUMN_COUNT, track->length, model->positions,
                        fill_position, track,        .route = route};
    struct band band;
    if (!plan_band(&band, &grid, view->sink->width))
        grid.row_count = query_steps(route) + 1;
    struct bars bars = {0};
    if (plan_band(&band, &grid, view->sink->width)) {
        print_band(view->sink, &band);
        if (first_position(&grid) == 0)
            bars = (struct bars){column_of(&band, 0), column_of(&band, query_low(route)),
                                 column_of(&band, query_high(route))};
    } else {
        grid_print(view, &grid, 15);
    }
    print_bars(view->sink, track, route, bars);
}

void sums_explain(const struct view *view, const struct track *track, struct query route)
{
    const struct model *model = track->model;
    char result[SUBTRACTION_SIZE];
    char steps[400];
    steps_equation(track, route, result);
    if (route.from == route.to) {
        prose_with_remark(view->sink, "No step is taken, so there is nothing to add up:", 1,
                          result);
        return;
    }
    if (route.from < route.to)
        prose_line(view->sink,
                   "  Going right, so use right[]: right[i] is the %s from %s %" PRId64 " to i.",
                   model->cost, model->position, track->first);
    else
        prose_line(view->sink,
                   "  Going left, so use left[]: left[i] is the %s from %s i back to %" PRId64 ".",
                   model->cost, model->position, track->first);
    print_row_in_use(view, track, route);
    steps_sum(track, route, false, steps, sizeof steps);
    prose_with_remark(view->sink, result, 5, steps);
}
