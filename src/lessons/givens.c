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
    MOST_ADDED = 12,  /* steps that a learner is left to add up without the rows */
    LINES_AROUND = 6, /* the command, the rows' cells, the question and the prompt */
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

static const char *spell_cell(const struct track *track, enum prefix_row row, size_t position,
                              char into[CELL_SIZE])
{
    snprintf(into, CELL_SIZE, "%s[%" PRId64 "] = %" PRId64, row_names[row],
             track_index(track, position), track_cell(track, row, position));
    return into;
}

/* The cell before the one asked for, and the values of its last step unless they are shown. */
static void print_cell_before(struct sink *sink, const struct track *track,
                              const struct question *question, bool has_values)
{
    const size_t cell = query_high(question->route);
    const struct step_working step = building_cell_step(track, question->row, cell);
    char before[CELL_SIZE];
    if (!has_values)
        print_values(sink, track, step.low, step.high);
    prose_line(sink, "  %s", spell_cell(track, question->row, cell - 1, before));
}

static void print_two_cells(struct sink *sink, const struct track *track, enum prefix_row row,
                            size_t one, size_t other)
{
    char cells[2][CELL_SIZE];
    prose_with_remark(sink, spell_cell(track, row, one, cells[0]), 3,
                      spell_cell(track, row, other, cells[1]));
}

/* More cells than the answer takes, since choosing among them is the question. */
static void print_ends(struct sink *sink, const struct track *track,
                       const struct question *question)
{
    const size_t low = query_low(question->route);
    const size_t high = query_high(question->route);
    if (question->row == ROW_SUM) {
        print_two_cells(sink, track, ROW_SUM, plain_cell_before(question->route), low);
        print_two_cells(sink, track, ROW_SUM, high - 1, high);
    } else {
        print_two_cells(sink, track, ROW_RIGHT, low, high);
        print_two_cells(sink, track, ROW_LEFT, low, high);
    }
}

static void print_for_route(struct sink *sink, const struct track *track,
                            const struct question *question)
{
    const bool is_plain = question->row == ROW_SUM;
    const struct track shown = is_plain ? plain_track(track) : *track;
    const struct query needed = is_plain ? question->route : values_needed(track, question->route);
    const bool is_cell = question->kind == QUESTION_CELL || question->kind == QUESTION_TOTAL;
    const bool has_values = print_values(sink, &shown, needed.from, needed.to);
    if (has_values && query_steps(question->route) <= MOST_ADDED)
        return;
    if (is_cell) {
        print_cell_before(sink, &shown, question, has_values);
        return;
    }
    if (!has_values)
        prose_line(sink, "  The %s are too many to show. The prefix sums at the two ends are:",
                   shown.model->values);
    print_ends(sink, &shown, question);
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
