#include "lessons/givens.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "syntax/expression.h"
#include "views/building.h"
#include "views/plain.h"
#include "views/prose.h"
#include "views/sideways.h"

enum {
    LINES_AROUND = 6, /* the command, the question, a reply and the prompts */
    LINES_IN_BLOCK = 3,
    MOST_LISTED = FORMULA_LIMIT / 4, /* a formula has no room for more cells */
    CELL_SIZE = 2 * DIGITS_SIZE + 16,
};

/* False, with nothing printed, if the values from `low` to `high` would fill the screen. */
static bool print_values(struct sink *sink, const struct track *track, size_t low, size_t high)
{
    struct sideways table = sideways_open(sink, track, LINE_VALUES);
    if (!sideways_frame(&table, low, high)) {
        const size_t most = size_max((sink->height - LINES_AROUND) / LINES_IN_BLOCK, 3);
        return sideways_print_blocks(&table, low, high, most);
    }
    sideways_print(&table);
    return true;
}

/* The positions whose values decide a route's steps. The first step of a route between servers also
 * depends on the server behind the start. */
static struct query values_needed(const struct track *track, struct query route)
{
    if (route.from == route.to)
        return route;
    const struct step_working step = building_step(track, route.from, query_position(route, 1));
    return query_between(size_min(step.low, query_low(route)),
                         size_max(step.high, query_high(route)));
}

static void print_cell(struct sink *sink, const struct track *track, enum prefix_row row,
                       size_t position)
{
    prose_line(sink, "  %s[%" PRId64 "] = %" PRId64, row_names[row], track_index(track, position),
               track_cell(track, row, position));
}

/* The last step of a cell, and the cell before it. */
static void print_for_far_cell(struct sink *sink, const struct track *track,
                               const struct question *question)
{
    const size_t cell = query_high(question->route);
    const struct step_working step = building_cell_step(track, question->row, cell);
    print_values(sink, track, step.low, step.high);
    print_cell(sink, track, question->row, cell - 1);
}

/* More cells than the answer takes, since choosing among them is the question. */
static void print_for_long_route(struct sink *sink, const struct track *track,
                                 const struct question *question)
{
    const size_t low = query_low(question->route);
    const size_t high = query_high(question->route);
    prose_line(sink, "  The %s are too many to show. The prefix sums at the two ends are:",
               track->model->values);
    if (question->row == ROW_SUM) {
        print_cell(sink, track, ROW_SUM, plain_cell_before(question->route));
        print_cell(sink, track, ROW_SUM, low);
        print_cell(sink, track, ROW_SUM, high - 1);
        print_cell(sink, track, ROW_SUM, high);
        return;
    }
    for (enum prefix_row row = ROW_RIGHT; row <= ROW_LEFT; row++) {
        print_cell(sink, track, row, low);
        print_cell(sink, track, row, high);
    }
}

static void print_for_route(struct sink *sink, const struct track *track,
                            const struct question *question)
{
    const bool is_plain = question->row == ROW_SUM;
    const struct track shown = is_plain ? plain_track(track) : *track;
    const struct query needed = is_plain ? question->route : values_needed(track, question->route);
    if (print_values(sink, &shown, needed.from, needed.to))
        return;
    if (question->kind == QUESTION_CELL || question->kind == QUESTION_TOTAL)
        print_for_far_cell(sink, &shown, question);
    else
        print_for_long_route(sink, &shown, question);
}

/* The different cells that a formula reads, each as "a[3] = 9". */
struct readings {
    char cells[MOST_LISTED][CELL_SIZE];
    size_t count;
};

static void note_reading(void *data, const char *name, int64_t index, int64_t value)
{
    struct readings *readings = data;
    char cell[CELL_SIZE];
    snprintf(cell, sizeof cell, "%s[%" PRId64 "] = %" PRId64, name, index, value);
    for (size_t i = 0; i < readings->count; i++)
        if (strcmp(readings->cells[i], cell) == 0)
            return;
    if (readings->count < MOST_LISTED)
        memcpy(readings->cells[readings->count++], cell, sizeof cell);
}

static bool reads_length(const char *formula)
{
    for (const char *place = formula; *place; place++)
        if (expression_reading_length(formula, place) == 1) /* only n is so short */
            return true;
    return false;
}

static void print_for_formula(struct sink *sink, const struct track *track, const char *formula)
{
    const bool is_plain = expression_need(formula) != EXPRESSION_NEEDS_SUMS;
    const struct track shown = is_plain ? plain_track(track) : *track;
    struct readings readings = {0};
    if (print_values(sink, &shown, 0, track->length - 1))
        return;
    expression_visit(formula, track, note_reading, &readings);
    if (reads_length(formula))
        prose_line(sink, "  n = %zu", track->length);
    for (size_t i = 0; i < readings.count; i++)
        prose_line(sink, "  %s", readings.cells[i]);
}

void givens_print(struct sink *sink, const struct track *track, const struct question *question)
{
    if (question->kind == QUESTION_FORMULA)
        print_for_formula(sink, track, question->formula);
    else
        print_for_route(sink, track, question);
}
