#include "views/building.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "views/prose.h"
#include "views/record.h"
#include "views/steps.h"

enum { FORMULA_SIZE = 256, MARGIN = 11, MOST_LISTED = 16 };

static const char *const row_titles[] = {"right[]", "left[]", "sum[]"};

struct step_working building_step(const struct track *track, size_t from, size_t to)
{
    struct step_working working = {.low = size_min(from, to), .high = size_max(from, to)};
    track->model->work_step(track, from, to, &working);
    return working;
}

/* What a cell adds to the cell before it. The first of a row of costs uses no values. */
static struct step_working step_of(const struct track *track, enum prefix_row row, size_t position)
{
    const struct query step = steps_added(row, position);
    if (row != ROW_SUM)
        return position > 0 ? building_step(track, step.from, step.to)
                            : (struct step_working){.low = 1};
    struct step_working value = {.low = position, .high = position};
    snprintf(value.formula, sizeof value.formula, "a[%" PRId64 "]", track_index(track, position));
    return value;
}

void building_formula(const struct track *track, enum prefix_row row, size_t position, char *into,
                      size_t size)
{
    const int64_t index = track_index(track, position);
    snprintf(into, size, "%s[%" PRId64 "] = ", row_names[row], index);
    if (position == (row == ROW_SUM ? BEFORE_FIRST : 0)) {
        text_append(into, size, "0");
        return;
    }
    const struct step_working step = step_of(track, row, position);
    const int64_t sum = track_cell(track, row, position);
    const int64_t before = track_cell(track, row, position - 1);
    text_append(into, size, "%s[%" PRId64 "] + %s = %" PRId64 " + ", row_names[row], index - 1,
                step.formula, before);
    text_append(into, size, sum < before ? "(%" PRId64 ")" : "%" PRId64, sum - before);
    text_append(into, size, " = %" PRId64 "%s%s", sum, *step.reason ? "  # " : "", step.reason);
}

static void print_formula(struct sink *sink, const struct track *track, enum prefix_row row,
                          size_t position)
{
    char formula[FORMULA_SIZE];
    building_formula(track, row, position, formula, sizeof formula);
    prose_formula(sink, formula);
}

/* At most, since a break may leave half a line unused. */
static size_t formula_lines(const struct sink *sink, const struct track *track, enum prefix_row row,
                            size_t position)
{
    char formula[FORMULA_SIZE];
    building_formula(track, row, position, formula, sizeof formula);
    return (2 + strlen(formula) + sink->width - 1) / sink->width +
           (strcspn(formula, "#") > sink->width);
}

const char *building_meaning(const struct track *track, enum prefix_row row,
                             char into[MEANING_SIZE])
{
    const struct model *model = track->model;
    if (row == ROW_SUM)
        snprintf(into, MEANING_SIZE, "sum[i] is the total of the values up to and including i.");
    else
        snprintf(into, MEANING_SIZE,
                 row == ROW_LEFT ? "left[i] is the %s from %s i back to %" PRId64 "."
                                 : "right[i] is the %s from %s %" PRId64 " to i.",
                 model->cost, model->position, track->first);
    return into;
}

void building_print_meaning(struct sink *sink, const struct track *track, enum prefix_row row)
{
    char meaning[MEANING_SIZE];
    prose_line(sink, "  # %s", building_meaning(track, row, meaning));
}

void building_print_row(const struct view *view, const struct track *track, enum prefix_row row,
                        size_t spare)
{
    enum { AROUND = 6 };
    struct sink *sink = view->sink;
    size_t head = view->is_short ? 0 : track->length; /* the cells from here to `tail` are hidden */
    size_t tail = track->length;
    for (size_t lines = 0; head < tail;) {
        const bool is_head = head <= track->length - tail;
        lines += formula_lines(sink, track, row, is_head ? head : tail - 1);
        if (lines > view_rows(view, AROUND + spare) && head + 1 < tail)
            break;
        head += is_head;
        tail -= !is_head;
    }
    building_print_meaning(sink, track, row);
    if (row == ROW_LEFT)
        prose_line(sink, "  # It is filled rightwards; each cell adds a step left.");
    if (row == ROW_SUM)
        print_formula(sink, track, row, BEFORE_FIRST);
    for (size_t position = 0; position < track->length && sink_may_go_on(sink); position++) {
        if (position == head && head < tail) {
            prose_hidden(sink, tail - head, "cells");
            position = tail - 1;
        } else {
            print_formula(sink, track, row, position);
        }
    }
}

/* The lines of a table that lies on its side. A prefix row is the line ROWS + row. */
enum line { INDEXES, VALUES, STEPS, ROWS, OWN = ROWS + ROW_SUM + 1, LINE_COUNT };

/* Two signs stand around the numbers from `low` to `high`; one stands in their place. */
struct mark {
    enum line line;
    size_t low, high;
    const char *signs;
};

/* The positions that lie side by side on the screen, each in `width` columns. */
struct window {
    struct sink *sink;
    const struct track *track;
    const char *titles[LINE_COUNT]; /* a line without one is not shown */
    struct mark marks[4];
    size_t unfilled;    /* how many cells the rows lack at their end */
    const int64_t *own; /* a learner's cells */
    size_t margin;
    size_t begin, end;
    size_t width;
};

static struct window open_window(struct sink *sink, const struct track *track, unsigned lines)
{
    struct window window = {sink, track, .margin = MARGIN};
    window.titles[INDEXES] = lines & LINE_SUM ? "index" : track->model->position;
    window.titles[VALUES] = lines & LINE_VALUES ? track->model->value : NULL;
    for (enum prefix_row row = 0; row <= ROW_SUM; row++)
        window.titles[ROWS + row] = lines & 1U << row ? row_titles[row] : NULL;
    return window;
}

/* 0 where a line has none. The steps are those of the one row that is shown. */
static int64_t number_at(const struct window *window, enum line line, size_t position)
{
    const struct track *track = window->track;
    const struct query step =
        steps_added(window->titles[ROWS + ROW_LEFT] ? ROW_LEFT : ROW_RIGHT, position);
    if (line == INDEXES)
        return track_index(track, position);
    if (line == VALUES || line == OWN)
        return (line == OWN ? window->own : track->values)[position];
    if (line == STEPS)
        return position > 0 ? prefix_cost(track->table, step.from, step.to) : 0;
    const bool is_filled = position < track->length - window->unfilled;
    return is_filled ? track_cell(track, (enum prefix_row)(line - ROWS), position) : 0;
}

static size_t width_at(const struct window *window, size_t position)
{
    size_t digits = 2;
    for (enum line line = 0; line < LINE_COUNT; line++)
        if (window->titles[line])
            digits = size_max(digits, digits_width(number_at(window, line, position)));
    return digits + 2;
}

/* How many positions fit on a line, beside the 0 that sum[] starts with. */
static size_t room_for(const struct window *window, size_t width)
{
    const size_t cells = (window->sink->width - window->margin) / width;
    return cells - (cells > 0 && window->titles[ROWS + ROW_SUM]);
}

/* Widens the window from positions `low` to `high` outwards. False if not even those fit. */
static bool frame(struct window *window, size_t low, size_t high)
{
    const size_t length = window->track->length;
    window->begin = window->end = low;
    while (window->end - window->begin < length) {
        const bool grows_right =
            window->end <= high || window->begin == 0 ||
            (window->end < length && window->end - high <= low - window->begin);
        const size_t position = grows_right ? window->end : window->begin - 1;
        const size_t width = size_max(window->width, width_at(window, position));
        if (window->end - window->begin >= room_for(window, width))
            break;
        window->begin -= !grows_right;
        window->end += grows_right;
        window->width = width;
    }
    return window->end > high;
}

static size_t first_shown(const struct window *window)
{
    return window->begin == 0 && window->titles[ROWS + ROW_SUM] ? BEFORE_FIRST : window->begin;
}

/* The screen column of a cell's last digit. */
static size_t column_of(const struct window *window, size_t position)
{
    return window->margin + (position - first_shown(window) + 1) * window->width - 2;
}

static const char *signs_at(const struct window *window, enum line line, size_t position)
{
    for (const struct mark *mark = window->marks; mark < window->marks + COUNT_OF(window->marks);
         mark++)
        if (mark->signs && mark->line == line && mark->low <= position && position <= mark->high)
            return mark->signs;
    return "";
}

static void print_line(const struct window *window, enum line line)
{
    struct sink *sink = window->sink;
    size_t column = 2 + strlen(window->titles[line]);
    sink_format(sink, "  %s", window->titles[line]);
    for (size_t at = line == VALUES ? window->begin : first_shown(window); at != window->end;
         at++) {
        const char *signs = signs_at(window, line, at);
        const bool is_around = strlen(signs) == 2;
        const size_t end = column_of(window, at) + 1 + is_around;
        char text[DIGITS_SIZE + 2] = {*signs};
        if (strlen(signs) != 1)
            text_append(text, sizeof text, "%" PRId64 "%s", number_at(window, line, at),
                        signs + is_around);
        sink_format(sink, "%s%*s%s", is_around ? sink_style_code(sink, STYLE_STRONG) : "",
                    (int)(end - column), text, is_around ? sink_style_code(sink, STYLE_PLAIN) : "");
        column = end;
    }
    sink_char(sink, '\n');
}

static void print_lines(const struct window *window, enum line first, enum line last)
{
    for (enum line line = first; line <= last; line++)
        if (window->titles[line])
            print_line(window, line);
}

void building_print_values(struct sink *sink, const struct track *track, struct query route,
                           bool are_plain)
{
    struct window window = open_window(sink, track, LINE_VALUES);
    char list[400] = "";
    if (are_plain) {
        window.titles[INDEXES] = "index";
        window.titles[VALUES] = "value";
    }
    if (frame(&window, query_low(route), query_high(route))) {
        print_lines(&window, INDEXES, VALUES);
    } else if (query_steps(route) < MOST_LISTED) {
        for (size_t position = query_low(route); position <= query_high(route); position++)
            text_append(list, sizeof list, " %" PRId64, track->values[position]);
        prose_line(
            sink, "  %s %" PRId64 " to %" PRId64 ":%s", are_plain ? "values" : track->model->values,
            track_index(track, query_low(route)), track_index(track, query_high(route)), list);
    }
}

void building_print_table(struct sink *sink, const struct track *track, unsigned lines,
                          size_t missing)
{
    struct window window = open_window(sink, track, lines);
    for (enum prefix_row row = 0; row_names[row] && missing > 0; row++)
        window.marks[row] = (struct mark){ROWS + row, missing, missing, "?"};
    window.width = width_at(&window, 0);
    for (size_t position = 1; position < track->length; position++)
        window.width = size_max(window.width, width_at(&window, position));
    const size_t room = size_max(room_for(&window, window.width), 1);
    for (; window.begin < track->length; window.begin = window.end) {
        window.end = size_min(window.begin + room, track->length);
        sink_text(sink, window.begin > 0 ? "\n" : "");
        print_lines(&window, INDEXES, OWN);
    }
}

void building_print_beside(struct sink *sink, const struct track *track, enum prefix_row row,
                           const int64_t *own, size_t position)
{
    struct window window = open_window(sink, track, 1U << row);
    window.titles[VALUES] = "a[]";
    window.titles[OWN] = "yours";
    window.own = own;
    window.marks[0] = (struct mark){ROWS + row, position, position, "[]"};
    window.marks[1] = (struct mark){OWN, position, position, "[]"};
    if (frame(&window, position, position))
        print_lines(&window, INDEXES, OWN);
}

static void print_filled_part(struct sink *sink, const struct track *track, enum prefix_row row,
                              size_t filled)
{
    const struct step_working step = step_of(track, row, filled);
    struct window window = open_window(sink, track, 1U << row);
    window.titles[VALUES] = "a[]";
    window.unfilled = track->length - 1 - filled;
    window.marks[0] = (struct mark){VALUES, step.low, step.high, "()"};
    window.marks[1] = (struct mark){ROWS + row, filled - 1, filled - 1, "()"};
    window.marks[2] = (struct mark){ROWS + row, filled, filled, "[]"};
    window.marks[3] = (struct mark){ROWS + row, filled + 1, track->length, "."};
    if (!frame(&window, size_min(step.low, filled - (filled > 0)), step.high))
        return;
    print_lines(&window, INDEXES, VALUES);
    if (filled > 0 && row != ROW_SUM) {
        sink_format(sink, "%-*s%s", (int)column_of(&window, filled - 1), "  step",
                    row == ROW_LEFT ? "<" : "");
        sink_repeat(sink, "-", window.width);
        sink_text(sink, row == ROW_LEFT ? "\n" : ">\n");
    }
    print_line(&window, ROWS + row);
}

void building_print_cell(struct sink *sink, const struct track *track, enum prefix_row row,
                         size_t position)
{
    const int64_t index = track_index(track, position);
    print_filled_part(sink, track, row, position);
    if (row == ROW_SUM)
        prose_line(sink,
                   "  The total up to %" PRId64 " is the total before it, and one more value.",
                   index);
    else if (position == 0)
        prose_line(sink, "  From %" PRId64 " to itself there is no step.", index);
    else if (row == ROW_LEFT)
        prose_line(sink,
                   "  From %" PRId64 " back to %" PRId64 " is the step left, %" PRId64
                   " -> %" PRId64 ", and then left[%" PRId64 "].",
                   index, track->first, index, index - 1, index - 1);
    else
        prose_line(sink,
                   "  From %" PRId64 " to %" PRId64 " is right[%" PRId64
                   "], and then the step %" PRId64 " -> %" PRId64 ".",
                   track->first, index, index - 1, index - 1, index);
    print_formula(sink, track, row, position);
}

/* The columns of the same table when it stands upright. */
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

void building_print_prefix(const struct view *view, const struct track *track, struct query range)
{
    if (print_upright(view, track, range, LINE_RIGHT | LINE_LEFT, 5))
        prose_line(view->sink,
                   "  right[] adds up the %s of each step ->, and left[] of each step <-",
                   track->model->cost);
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

static void print_bar(struct sink *sink, char sign, enum prefix_row row, int64_t index,
                      struct bars bars)
{
    char bar[SINK_WIDEST + 1] = "";
    const int label = snprintf(bar, sizeof bar, "%c %s[%" PRId64 "]", sign, row_names[row], index);
    memset(bar + label, ' ', bars.origin - (size_t)label);
    memset(bar + bars.origin, 'x', bars.near - bars.origin);
    memset(bar + bars.near, '=', bars.far - bars.near);
    bar[bars.origin] = bar[bars.near] = bar[bars.far] = '|';
    if (bars.far > bars.origin)
        bar[row == ROW_LEFT ? bars.origin : bars.far] = row == ROW_LEFT ? '<' : '>';
    sink_text(sink, bar);
}

/* On its side if the route fits, and else upright. Returns where the bars go under it. */
static struct bars print_row_in_use(const struct view *view, const struct track *track,
                                    struct query route)
{
    enum { LONGEST_BAR = 36 };
    const enum prefix_row row = steps_row(route);
    const size_t low = query_low(route);
    const size_t high = query_high(route);
    const size_t origin = strlen("- right[] ") + digits_width(track_index(track, high));
    struct window window = open_window(view->sink, track, LINE_VALUES | 1U << row);
    char title[32];
    snprintf(title, sizeof title, "%s %s", track->model->step, row == ROW_LEFT ? "<-" : "->");
    window.titles[STEPS] = title;
    window.margin = origin;
    window.marks[0] = (struct mark){STEPS, 0, 0, "-"};
    window.marks[1] = (struct mark){ROWS + row, low, low, "[]"};
    window.marks[2] = (struct mark){ROWS + row, high, high, "[]"};
    if (frame(&window, low, high)) {
        print_lines(&window, INDEXES, OWN);
        return (struct bars){window.begin > 0 ? origin : column_of(&window, 0),
                             column_of(&window, low), column_of(&window, high)};
    }
    const struct view text = {view->sink, FORMAT_TEXT, .is_short = view->is_short};
    const size_t length = size_min(view->sink->width - origin - 1, LONGEST_BAR);
    const size_t shared = low > 0 ? 2 + (size_t)((uint64_t)(length - 4) * low / high) : 0;
    print_upright(&text, track, route, 1U << row, 14);
    return (struct bars){origin, origin + shared, origin + length};
}

void building_explain(const struct view *view, const struct track *track, struct query route)
{
    struct sink *sink = view->sink;
    const enum prefix_row row = steps_row(route);
    const int64_t near = track_index(track, query_low(route));
    char result[SUBTRACTION_SIZE];
    char meaning[MEANING_SIZE];
    char remark[400] = "nothing to cancel";
    steps_equation(track, route, result);
    if (route.from == route.to) {
        prose_with_remark(sink, "No step is taken, so there is nothing to add up:", 1, result);
        return;
    }
    prose_line(sink, "  Going %s, so use %s: %s", row_names[row], row_titles[row],
               building_meaning(track, row, meaning));

    const struct bars bars = print_row_in_use(view, track, route);
    print_bar(sink, ' ', row, track_index(track, query_high(route)), bars);
    sink_char(sink, '\n');
    print_bar(sink, '-', row, near, (struct bars){bars.origin, bars.near, bars.near});
    if (near > track->first)
        snprintf(remark, sizeof remark, "%" PRId64 " to %" PRId64 " cancels",
                 row == ROW_LEFT ? near : track->first, row == ROW_LEFT ? track->first : near);
    sink_format(sink, "%s%s\n", bars.near + 2 + strlen(remark) <= sink->width ? " " : "\n  ",
                remark);

    steps_sum(track, route, false, remark, sizeof remark);
    prose_with_remark(sink, result, 5, remark);
}
