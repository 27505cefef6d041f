#include "views/building.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "io/sink.h"
#include "views/plot/strip.h"
#include "views/prose.h"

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
    const bool is_left = row == ROW_LEFT;
    if (row != ROW_SUM)
        return position > 0 ? building_step(track, position - !is_left, position - is_left)
                            : (struct step_working){.low = 1};
    struct step_working value = {.low = position, .high = position};
    snprintf(value.formula, sizeof value.formula, "a[%" PRId64 "]", track_index(track, position));
    return value;
}

/* Where a row has the 0 that it starts from. */
static size_t start_of(enum prefix_row row)
{
    return row == ROW_SUM ? BEFORE_FIRST : 0;
}

void building_formula(const struct track *track, enum prefix_row row, size_t position, char *into,
                      size_t size)
{
    const int64_t index = track_index(track, position);
    snprintf(into, size, "%s[%" PRId64 "] = ", row_names[row], index);
    if (position == start_of(row)) {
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

/* The positions that lie side by side on a line, each in `width` columns. */
struct window {
    const struct track *track;
    unsigned lines;
    size_t filled;      /* the rows have no cell after this one yet */
    const int64_t *own; /* a learner's cells, or NULL */
    size_t begin, end;
    size_t width;
};

static size_t width_at(const struct window *window, size_t position)
{
    const struct track *track = window->track;
    size_t digits = size_max(2, digits_width(track_index(track, position)));
    if (window->lines & LINE_VALUES)
        digits = size_max(digits, digits_width(track->values[position]));
    if (window->own)
        digits = size_max(digits, digits_width(window->own[position]));
    for (enum prefix_row row = 0; row_names[row] && position <= window->filled; row++)
        if (window->lines & 1U << row)
            digits = size_max(digits, digits_width(track_cell(track, row, position)));
    return digits + 2;
}

/* How many positions fit on a line, beside the 0 that sum[] starts with. */
static size_t room_for(const struct window *window, const struct sink *sink, size_t width)
{
    const size_t cells = (sink->width - MARGIN) / width;
    return cells - (cells > 0 && (window->lines & LINE_SUM));
}

/* Widens the window from the positions of `range` outwards. False if not even those fit. */
static bool frame(struct window *window, const struct sink *sink, struct query range)
{
    const size_t length = window->track->length;
    window->begin = window->end = query_low(range);
    while (window->end - window->begin < length) {
        const bool grows_right = window->end <= query_high(range) || window->begin == 0 ||
                                 (window->end < length && window->end - query_high(range) <=
                                                              query_low(range) - window->begin);
        const size_t position = grows_right ? window->end : window->begin - 1;
        const size_t width = size_max(window->width, width_at(window, position));
        if (window->end - window->begin >= room_for(window, sink, width))
            break;
        window->begin -= !grows_right;
        window->end += grows_right;
        window->width = width;
    }
    return window->end > query_high(range);
}

static size_t first_shown(const struct window *window)
{
    return window->begin == 0 && (window->lines & LINE_SUM) ? BEFORE_FIRST : window->begin;
}

/* The screen column of a cell's last digit. */
static size_t column_of(const struct window *window, size_t position)
{
    return MARGIN + (position - first_shown(window) + 1) * window->width - 2;
}

/* `marks` is the two characters to put around the number, or empty. */
static void draw_cell(struct strip *line, const struct window *window, size_t position,
                      int64_t number, const char *marks)
{
    const bool is_marked = *marks != '\0';
    char text[DIGITS_SIZE + 2];
    snprintf(text, sizeof text, "%.1s%" PRId64 "%s", marks, number, marks + is_marked);
    strip_text(line, column_of(window, position) + 1 + is_marked - strlen(text), text,
               is_marked ? STYLE_STRONG : STYLE_PLAIN);
}

static void print_line(struct sink *sink, struct strip *line, const char *title)
{
    strip_text(line, 2, title, STYLE_PLAIN);
    strip_print(line, sink);
}

static void print_indexes(struct sink *sink, const struct window *window, bool are_plain)
{
    struct strip line = {0};
    for (size_t position = first_shown(window); position != window->end; position++)
        draw_cell(&line, window, position, track_index(window->track, position), "");
    print_line(sink, &line, are_plain ? "index" : window->track->model->position);
}

/* The values from `low` to `high` are marked as in use. */
static void print_values(struct sink *sink, const struct window *window, const char *title,
                         size_t low, size_t high)
{
    struct strip line = {0};
    for (size_t position = window->begin; position < window->end; position++)
        draw_cell(&line, window, position, window->track->values[position],
                  position >= low && position <= high ? "()" : "");
    print_line(sink, &line, title);
}

/* A row that `is_filling` has its newest cell marked, and the one that this is made from. */
static void print_cells(struct sink *sink, const struct window *window, enum prefix_row row,
                        bool is_filling, size_t missing)
{
    struct strip line = {0};
    for (size_t position = first_shown(window); position != window->end; position++) {
        const char *marks = position == window->filled       ? "[]"
                            : position + 1 == window->filled ? "()"
                                                             : "";
        if (position != BEFORE_FIRST && position > window->filled)
            strip_text(&line, column_of(window, position), ".", STYLE_FAINT);
        else if (missing > 0 && position == missing)
            strip_text(&line, column_of(window, position), "?", STYLE_STRONG);
        else
            draw_cell(&line, window, position, track_cell(window->track, row, position),
                      is_filling ? marks : "");
    }
    print_line(sink, &line, row_titles[row]);
}

void building_print_values(struct sink *sink, const struct track *track, struct query route,
                           bool are_plain)
{
    struct window window = {track, .lines = LINE_VALUES};
    char list[400] = "";
    if (frame(&window, sink, route)) {
        print_indexes(sink, &window, are_plain);
        print_values(sink, &window, are_plain ? "value" : track->model->value, 1, 0);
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
    struct window window = {track, lines, .filled = track->length};
    window.width = width_at(&window, 0);
    for (size_t position = 1; position < track->length; position++)
        window.width = size_max(window.width, width_at(&window, position));
    const size_t room = size_max(room_for(&window, sink, window.width), 1);
    for (; window.begin < track->length; window.begin = window.end) {
        window.end = size_min(window.begin + room, track->length);
        sink_text(sink, window.begin > 0 ? "\n" : "");
        print_indexes(sink, &window, lines & LINE_SUM);
        if (lines & LINE_VALUES)
            print_values(sink, &window, track->model->value, 1, 0);
        for (enum prefix_row row = 0; row_names[row]; row++)
            if (lines & 1U << row)
                print_cells(sink, &window, row, false, missing);
    }
}

void building_print_beside(struct sink *sink, const struct track *track, enum prefix_row row,
                           const int64_t *own, size_t position)
{
    struct window window = {track, LINE_VALUES | 1U << row, track->length, .own = own};
    struct strip true_line = {0};
    struct strip own_line = {0};
    if (!frame(&window, sink, query_between(position, position)))
        return;
    for (size_t i = window.begin; i < window.end; i++) {
        draw_cell(&true_line, &window, i, track_cell(track, row, i), i == position ? "[]" : "");
        draw_cell(&own_line, &window, i, own[i], i == position ? "[]" : "");
    }
    print_indexes(sink, &window, false);
    print_values(sink, &window, "a[]", 1, 0);
    print_line(sink, &true_line, row_titles[row]);
    print_line(sink, &own_line, "yours");
}

static void print_filled_part(struct sink *sink, const struct track *track, enum prefix_row row,
                              size_t filled)
{
    const struct step_working step = step_of(track, row, filled);
    struct window window = {track, LINE_VALUES | 1U << row, .filled = filled};
    const size_t low = size_min(step.low, filled - (filled > 0));
    if (!frame(&window, sink, query_between(low, step.high)))
        return;
    print_indexes(sink, &window, row == ROW_SUM);
    print_values(sink, &window, "a[]", step.low, step.high);
    if (filled > 0 && row != ROW_SUM) {
        struct strip arrow = {0};
        strip_fill(&arrow, column_of(&window, filled - 1), window.width + 1, '-', STYLE_PLAIN);
        strip_text(&arrow, column_of(&window, filled - (row == ROW_LEFT)),
                   row == ROW_LEFT ? "<" : ">", STYLE_PLAIN);
        print_line(sink, &arrow, "step");
    }
    print_cells(sink, &window, row, true, 0);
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
