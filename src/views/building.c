#include "views/building.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "io/digits.h"
#include "models/track.h"
#include "views/plot/strip.h"
#include "views/prose.h"

enum { FORMULA_SIZE = 256, MARGIN = 11, MOST_LISTED = 16 };

static const char *row_name(bool is_left)
{
    return is_left ? "left" : "right";
}

static int64_t row_at(const struct track *track, bool is_left, size_t position)
{
    return is_left ? prefix_cost(track->table, position, 0)
                   : prefix_cost(track->table, 0, position);
}

struct step_working building_step(const struct track *track, size_t from, size_t to)
{
    struct step_working working = {.low = size_min(from, to), .high = size_max(from, to)};
    track->model->work_step(track, from, to, &working);
    return working;
}

/* The step that a cell adds to the cell before it; for the first, one that uses no values. */
static struct step_working step_of(const struct track *track, bool is_left, size_t position)
{
    return position > 0 ? building_step(track, position - !is_left, position - is_left)
                        : (struct step_working){.low = 1};
}

void building_formula(const struct track *track, bool is_left, size_t position, char *into,
                      size_t size)
{
    const int64_t index = track_index(track, position);
    const int64_t sum = row_at(track, is_left, position);
    const struct step_working step = step_of(track, is_left, position);
    snprintf(into, size, "%s[%" PRId64 "] = ", row_name(is_left), index);
    if (position > 0) {
        const int64_t before = row_at(track, is_left, position - 1);
        text_append(into, size, "%s[%" PRId64 "] + %s = %" PRId64 " + %" PRId64 " = ",
                    row_name(is_left), index - 1, step.formula, before, sum - before);
    }
    text_append(into, size, "%" PRId64 "%s%s", sum, *step.reason ? "  # " : "", step.reason);
}

static void print_formula(struct sink *sink, const struct track *track, bool is_left,
                          size_t position)
{
    char formula[FORMULA_SIZE];
    building_formula(track, is_left, position, formula, sizeof formula);
    prose_formula(sink, formula);
}

/* At most, since a break may leave half a line unused. */
static size_t formula_lines(const struct sink *sink, const struct track *track, bool is_left,
                            size_t position)
{
    char formula[FORMULA_SIZE];
    building_formula(track, is_left, position, formula, sizeof formula);
    return (2 + strlen(formula) + sink->width - 1) / sink->width +
           (strcspn(formula, "#") > sink->width);
}

void building_print_meaning(struct sink *sink, const struct track *track, bool is_left)
{
    const struct model *model = track->model;
    prose_line(sink,
               is_left ? "  # left[i] is the %s from %s i back to %" PRId64 "."
                       : "  # right[i] is the %s from %s %" PRId64 " to i.",
               model->cost, model->position, track->first);
}

void building_print_row(const struct view *view, const struct track *track, bool is_left)
{
    struct sink *sink = view->sink;
    size_t head = view->is_short ? 0 : track->length; /* the cells from here to `tail` are hidden */
    size_t tail = track->length;
    for (size_t lines = 0; head < tail;) {
        const bool is_head = head <= track->length - tail;
        lines += formula_lines(sink, track, is_left, is_head ? head : tail - 1);
        if (lines > view_rows(view, 6) && head + 1 < tail)
            break;
        head += is_head;
        tail -= !is_head;
    }
    building_print_meaning(sink, track, is_left);
    if (is_left)
        prose_line(sink, "  # It is filled rightwards; each cell adds a step left.");
    for (size_t position = 0; position < track->length && sink_may_go_on(sink); position++) {
        if (position == head && head < tail) {
            prose_hidden(sink, tail - head, "cells");
            position = tail - 1;
        } else {
            print_formula(sink, track, is_left, position);
        }
    }
}

/* The positions that lie side by side on a line, each in `width` columns. */
struct window {
    size_t begin, end;
    size_t width;
};

/* Widens the window from the positions of `range` outwards. False if not even those fit. */
static bool frame(struct window *window, const struct sink *sink, const struct track *track,
                  struct query range, const bool *is_left)
{
    const size_t room = sink->width - MARGIN;
    *window = (struct window){query_low(range), query_low(range), 4};
    while (window->end - window->begin < track->length) {
        const bool grows_right =
            window->end <= query_high(range) || window->begin == 0 ||
            (window->end < track->length &&
             window->end - query_high(range) <= query_low(range) - window->begin);
        const size_t position = grows_right ? window->end : window->begin - 1;
        const size_t digits =
            size_max(size_max(digits_width(track->values[position]),
                              digits_width(track_index(track, position))),
                     is_left ? digits_width(row_at(track, *is_left, position)) : 0);
        const size_t width = size_max(window->width, digits + 2);
        if ((window->end - window->begin + 1) * width > room)
            break;
        *window = (struct window){window->begin - !grows_right, window->end + grows_right, width};
    }
    return window->end > query_high(range);
}

/* `marks` is the two characters to put around the number, or empty. */
static void draw_cell(struct strip *row, const struct window *window, size_t position,
                      int64_t number, const char *marks)
{
    const bool is_marked = *marks != '\0';
    char text[DIGITS_SIZE + 2];
    snprintf(text, sizeof text, "%.1s%" PRId64 "%s", marks, number, marks + is_marked);
    strip_text(row,
               MARGIN + (position - window->begin + 1) * window->width - strlen(text) - !is_marked,
               text, is_marked ? STYLE_STRONG : STYLE_PLAIN);
}

static void print_row(struct sink *sink, struct strip *row, const char *title)
{
    strip_text(row, 2, title, STYLE_PLAIN);
    strip_print(row, sink);
}

/* The values from `low` to `high` are marked as in use. */
static void print_values(struct sink *sink, const struct track *track, const struct window *window,
                         const char *title, size_t low, size_t high)
{
    struct strip indexes = {0};
    struct strip values = {0};
    for (size_t position = window->begin; position < window->end; position++) {
        draw_cell(&indexes, window, position, track_index(track, position), "");
        draw_cell(&values, window, position, track->values[position],
                  position >= low && position <= high ? "()" : "");
    }
    print_row(sink, &indexes, track->model->position);
    print_row(sink, &values, title);
}

void building_print_values(struct sink *sink, const struct track *track, struct query route)
{
    struct window window;
    char list[400] = "";
    if (frame(&window, sink, track, route, NULL)) {
        print_values(sink, track, &window, track->model->value, 1, 0);
    } else if (query_steps(route) < MOST_LISTED) {
        for (size_t position = query_low(route); position <= query_high(route); position++)
            text_append(list, sizeof list, " %" PRId64, track->values[position]);
        prose_line(sink, "  %s %" PRId64 " to %" PRId64 ":%s", track->model->values,
                   track_index(track, query_low(route)), track_index(track, query_high(route)),
                   list);
    }
}

static void print_filled_part(struct sink *sink, const struct track *track, bool is_left,
                              size_t filled)
{
    const struct step_working step = step_of(track, is_left, filled);
    struct window window;
    struct strip sums = {0};
    struct strip arrow = {0};
    if (!frame(&window, sink, track, query_between(size_min(step.low, filled), step.high),
               &is_left))
        return;
    print_values(sink, track, &window, "a[]", step.low, step.high);
    for (size_t position = window.begin; position < window.end; position++) {
        if (position <= filled)
            draw_cell(&sums, &window, position, row_at(track, is_left, position),
                      position == filled       ? "[]"
                      : position + 1 == filled ? "()"
                                               : "");
        else
            strip_text(&sums, MARGIN + (position - window.begin + 1) * window.width - 2, ".",
                       STYLE_FAINT);
    }
    if (filled > 0) {
        const size_t start = MARGIN + (filled - window.begin) * window.width - 2;
        strip_fill(&arrow, start, window.width + 1, '-', STYLE_PLAIN);
        strip_text(&arrow, is_left ? start : start + window.width, is_left ? "<" : ">",
                   STYLE_PLAIN);
        print_row(sink, &arrow, "step");
    }
    print_row(sink, &sums, is_left ? "left[]" : "right[]");
}

static void print_trip(struct sink *sink, const struct track *track, bool is_left, size_t position)
{
    const int64_t index = track_index(track, position);
    if (position == 0)
        prose_line(sink, "  From %" PRId64 " to itself there is no step.", index);
    else if (is_left)
        prose_line(sink,
                   "  From %" PRId64 " back to %" PRId64 " is the step left, %" PRId64
                   " -> %" PRId64 ", and then left[%" PRId64 "].",
                   index, track->first, index, index - 1, index - 1);
    else
        prose_line(sink,
                   "  From %" PRId64 " to %" PRId64 " is right[%" PRId64
                   "], and then the step %" PRId64 " -> %" PRId64 ".",
                   track->first, index, index - 1, index - 1, index);
}

static void print_loop(struct sink *sink, const struct track *track, bool is_left, size_t position)
{
    const char *row = row_name(is_left);
    const char *step = is_left ? track->model->left_code : track->model->right_code;
    char sum[48];
    char now[48] = "";
    snprintf(sum, sizeof sum, "        %s[i] = %s[i-1] +", row, row);
    if (position > 0 && sink->width >= 56)
        snprintf(now, sizeof now, "  // i is %" PRId64, track_index(track, position));
    prose_line(sink, "    %s[%" PRId64 "] = 0;", row, track->first);
    prose_line(sink, "    for (int i = %" PRId64 "; i %s n; i++)%s", track->first + 1,
               track->first == 0 ? "<" : "<=", now);
    if (strlen(sum) + strlen(step) + 2 <= sink->width) {
        prose_line(sink, "%s %s;", sum, step);
    } else {
        prose_line(sink, "%s", sum);
        prose_line(sink, "            %s;", step);
    }
}

void building_print_cell(struct sink *sink, const struct track *track, bool is_left,
                         size_t position)
{
    print_filled_part(sink, track, is_left, position);
    print_trip(sink, track, is_left, position);
    print_formula(sink, track, is_left, position);
    print_loop(sink, track, is_left, position);
}
