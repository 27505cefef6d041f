#include "lessons/question.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "lessons/question_slips.h"
#include "syntax/expression.h"
#include "views/building.h"
#include "views/steps.h"

const struct question_traits question_kinds[] = {
    [QUESTION_STEP] = {"step", true, "what one step costs: 'walk' takes one at a time"},
    [QUESTION_CELL] = {"cell", false, "how the rows are filled: 'build right', 'build left'"},
    [QUESTION_QUERY] = {"query", true, "queries, each way: 'path' and 'explain'"},
    [QUESTION_WALK] = {"query", true, "adding up the steps: 'path'"},
    [QUESTION_EDIT] = {"edit", true, "what an edit changes: 'set' reports it"},
    [QUESTION_FILL] = {"fill", false,
                       "how a cell follows from the one before: 'build right', 'build left'"},
    [QUESTION_LOOKUP] = {"lookup", true, "which two readings to subtract: 'explain'"},
    [QUESTION_RECOVER_STEP] = {"recover", true,
                               "how a row grows by each step: 'prefix' shows both"},
    [QUESTION_RECOVER_VALUE] = {"recover", false,
                                "what the steps tell of the values: 'prefix' shows both"},
    [QUESTION_RANGE] = {"range", true, "which two cells give a range's total: 'explain sum'"},
    [QUESTION_TOTAL] = {"total", false, "how sum[] is filled: 'build sum'"},
    [QUESTION_FORMULA] = {"formula", false, "the notation: 'help print'"},
};
_Static_assert(COUNT_OF(question_kinds) == QUESTION_KIND_COUNT, "every kind needs its traits");

PRINTF_LIKE(2) static void add_hint(struct question *question, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(question->hints[question->hint_count++], REASON_SIZE, format, arguments);
    va_end(arguments);
}

static void word_route(struct question *question, const struct track *track, const char *opening)
{
    const struct model *model = track->model;
    const struct query route = question->route;
    const bool is_step = question->kind == QUESTION_STEP || question->kind == QUESTION_RECOVER_STEP;
    const bool has_choice =
        query_steps(route) > 1 && model->move_cost(track, route.from, route.to) >= 0;
    text_append(question->text, sizeof question->text,
                "%s the %s%s%s from %s %" PRId64 " to %s %" PRId64 "?", opening,
                has_choice ? "least " : "", model->cost, is_step ? " of the step" : "",
                model->position, track_index(track, route.from), model->position,
                track_index(track, route.to));
}

static int64_t evaluate_part(const struct track *track, const char *text, size_t length)
{
    char part[FORMULA_LIMIT + 1];
    struct error ignored; /* the whole has a value, and so has each part */
    int64_t value = 0;
    snprintf(part, sizeof part, "%.*s", (int)length, text);
    expression_evaluate(part, track, &value, &ignored);
    return value;
}

/* Writes "a[3] - a[4] = 9 - 6 = 3", without the middle if that would say nothing new. */
static void work_formula(struct question *question, const struct track *track, const char *text)
{
    char *into = question->working;
    const size_t size = sizeof question->working;
    const char *const formula = text;
    const bool is_one_reading = expression_reading_length(text, text) == strlen(text);
    const bool has_middle = expression_need(text) != EXPRESSION_NEEDS_NOTHING && !is_one_reading;
    text_append(into, size, "%s%s", text, has_middle ? " = " : "");
    while (has_middle && *text) {
        const size_t length = expression_reading_length(formula, text);
        const int64_t value = length > 0 ? evaluate_part(track, text, length) : 0;
        if (length > 0)
            text_append(into, size, value < 0 ? "(%" PRId64 ")" : "%" PRId64, value);
        else
            text_append(into, size, "%c", *text);
        text += length > 0 ? length : 1;
    }
    text_append(into, size, " = %" PRId64, question->answer);
}

/* The last two hints, on what a step costs. */
static void hint_at_step(struct question *question, const struct track *track, struct query route)
{
    const struct step_working step = building_step(track, route.from, route.to);
    add_hint(question, "The step goes from %s %" PRId64 " to %" PRId64 ". %s",
             track->model->position, track_index(track, route.from), track_index(track, route.to),
             *step.nudge ? step.nudge : "Is that up or down?");
    add_hint(question, "%s", track->model->rule);
    snprintf(question->nudge, sizeof question->nudge, "%s", step.nudge);
}

static void pose_step(struct question *question, const struct track *track)
{
    const struct query route = question->route;
    const struct step_working step = building_step(track, route.from, route.to);
    const bool has_cells = strchr(step.formula, '[') != NULL;
    word_route(question, track, "What is");
    if (has_cells)
        work_formula(question, track, step.formula);
    text_append(question->working, QUESTION_TEXT_SIZE, "%s%s",
                has_cells && *step.reason ? "  # " : "", step.reason);
    add_hint(question, "One step needs no row: look only at the %s.", track->model->values);
    hint_at_step(question, track, route);
}

static void pose_cell(struct question *question, const struct track *track)
{
    const enum prefix_row row = question->row;
    const size_t cell = query_high(question->route);
    const int64_t index = track_index(track, cell);
    char meaning[MEANING_SIZE];
    text_append(question->formula, sizeof question->formula, "%s[%" PRId64 "]", row_names[row],
                index);
    text_append(question->text, sizeof question->text, "What is %s?", question->formula);
    if (question->kind == QUESTION_CELL)
        steps_sum(track, question->route, true, question->working, QUESTION_TEXT_SIZE);
    building_formula(track, row, cell, question->working_rows, QUESTION_TEXT_SIZE);
    add_hint(question, "%s So take the cell before, %s[%" PRId64 "], and add one %s.",
             building_meaning(track, row, meaning), row_names[row], index - 1,
             row == ROW_SUM ? "value" : "step");
    if (row == ROW_SUM)
        add_hint(question, "The value to add is a[%" PRId64 "].", index);
    else
        hint_at_step(question, track, steps_added(row, cell));
}

static void pose_query(struct question *question, const struct track *track)
{
    const char *row = row_names[question->row];
    const int64_t low = track_index(track, query_low(question->route));
    const int64_t high = track_index(track, query_high(question->route));
    char meaning[MEANING_SIZE];
    word_route(question, track, "What is");
    if (question->kind == QUESTION_QUERY)
        steps_sum(track, question->route, true, question->working, QUESTION_TEXT_SIZE);
    steps_equation(track, question->route, question->working_rows);
    if (low == high) {
        add_hint(question, "How many steps does it take to get there?");
        return;
    }
    snprintf(question->subtraction, sizeof question->subtraction,
             "%s[%" PRId64 "] - %s[%" PRId64 "]", row, high, row, low);
    add_hint(question, "The trip goes to the %s, so use the row %s[]. %s", row, row,
             building_meaning(track, question->row, meaning));
    add_hint(question, "Read it at the two ends: subtract %s[%" PRId64 "] from %s[%" PRId64 "].",
             row, low, row, high);
}

/* For a route whose rows are not at hand. */
static void pose_walk(struct question *question, const struct track *track, const char *opening)
{
    const struct query route = question->route;
    word_route(question, track, opening);
    steps_sum(track, route, true, question->working, QUESTION_TEXT_SIZE);
    add_hint(question,
             "Take one step at a time, from %s %" PRId64 " to %" PRId64 ", and add them up.",
             track->model->position, track_index(track, route.from), track_index(track, route.to));
    add_hint(question, "%s", track->model->rule);
}

static void pose_range(struct question *question, const struct track *track)
{
    const struct query range = question->route;
    const int64_t low = track_index(track, range.from);
    const int64_t high = track_index(track, range.to);
    char meaning[MEANING_SIZE];
    if (low == high)
        text_append(question->text, QUESTION_TEXT_SIZE, "What is the value at %" PRId64 "?", low);
    else
        text_append(question->text, QUESTION_TEXT_SIZE,
                    "What is the total of the values from %" PRId64 " to %" PRId64
                    ", both included?",
                    low, high);
    text_append(question->subtraction, sizeof question->subtraction,
                "sum[%" PRId64 "] - sum[%" PRId64 "]", high, low - 1);
    work_formula(question, track, question->subtraction);
    add_hint(question, "Use the row sum[]. %s", building_meaning(track, ROW_SUM, meaning));
    add_hint(question,
             "The value at %" PRId64 " must stay in, so subtract sum[%" PRId64 "] from sum[%" PRId64
             "].",
             low, low - 1, high);
}

static void pose_value(struct question *question, const struct track *track)
{
    const struct model *model = track->model;
    const struct query route = question->route;
    const int64_t known = track_index(track, route.from);
    const int64_t asked = track_index(track, route.to);
    const int64_t high = track_index(track, query_high(route));
    const bool is_greater = question->answer > track->values[route.from];
    const bool is_right_cheap = model->is_cheap(track, query_low(route), query_high(route));
    const char *row = row_names[is_right_cheap ? ROW_LEFT : ROW_RIGHT];
    char formula[FORMULA_LIMIT + 1];
    text_append(question->text, QUESTION_TEXT_SIZE,
                "The %s of %s %" PRId64 " is %" PRId64 ". What is that of %s %" PRId64 "?",
                model->value, model->position, known, track->values[route.from], model->position,
                asked);
    text_append(question->formula, sizeof question->formula, "a[%" PRId64 "]", asked);
    snprintf(formula, sizeof formula, "a[%" PRId64 "] %c (%s[%" PRId64 "] - %s[%" PRId64 "])",
             known, is_greater ? '+' : '-', row, high, row, high - 1);
    work_formula(question, track, formula);
    add_hint(question,
             "From %" PRId64 " to %" PRId64 ", each row grows by the %s of one step. Which of the "
             "two steps pays the difference of the %s?",
             high - 1, high, model->cost, model->values);
    add_hint(question, "The step to the %s does: subtract %s[%" PRId64 "] from %s[%" PRId64 "].",
             row, row, high - 1, row, high);
    add_hint(question, "So %s %" PRId64 " has the %s %s, by that much.", model->position, asked,
             is_greater ? "greater" : "smaller", model->value);
}

void question_on_route(struct question *question, enum question_kind kind,
                       const struct track *track, struct query route)
{
    const bool is_plain = kind == QUESTION_RANGE || kind == QUESTION_TOTAL;
    *question = (struct question){kind, route, .row = is_plain ? ROW_SUM : steps_row(route)};
    if (is_plain)
        question->answer = track_range_sum(track, route);
    else if (kind == QUESTION_RECOVER_VALUE)
        question->answer = track->values[route.to];
    else
        question->answer = prefix_cost(track->table, route.from, route.to);

    if (kind == QUESTION_STEP)
        pose_step(question, track);
    else if (kind == QUESTION_CELL || kind == QUESTION_FILL || kind == QUESTION_TOTAL)
        pose_cell(question, track);
    else if (kind == QUESTION_WALK)
        pose_walk(question, track, "What is");
    else if (kind == QUESTION_RANGE)
        pose_range(question, track);
    else if (kind == QUESTION_RECOVER_VALUE)
        pose_value(question, track);
    else
        pose_query(question, track);
    question_find_slips(question, track, question->answer);
}

void question_on_edit(struct question *question, const struct track *track, struct query route,
                      size_t position, int64_t old_cost)
{
    *question = (struct question){QUESTION_EDIT, route, steps_row(route),
                                  .answer = prefix_cost(track->table, route.from, route.to)};
    snprintf(question->text, sizeof question->text, "If %s %" PRId64 " had %s %" PRId64 ", ",
             track->model->position, track_index(track, position), track->model->value,
             track->values[position]);
    pose_walk(question, track, "what would be");
    steps_equation(track, route, question->working_rows);
    add_hint(question, "Only the steps near %s %" PRId64 " can differ from what they were.",
             track->model->position, track_index(track, position));
    question_find_slips(question, track, old_cost);
}

/* Whether the formula is one cell of a row, and not the 0 that the row starts with. */
static bool pose_if_cell(struct question *question, const struct track *track, const char *formula)
{
    const size_t length = strlen(formula);
    const size_t name = strcspn(formula, "[");
    size_t cell = 0;
    const bool is_one_cell = expression_reading_length(formula, formula) == length &&
                             name < length && formula[length - 1] == ']';
    if (!is_one_cell ||
        !track_locate(track, evaluate_part(track, formula + name + 1, length - name - 2), &cell))
        return false;
    if (text_starts_with(formula, row_names[ROW_SUM]))
        question_on_route(question, QUESTION_TOTAL, track, query_between(0, cell));
    else if (text_starts_with(formula, row_names[ROW_RIGHT]) && cell > 0)
        question_on_route(question, QUESTION_CELL, track, query_between(0, cell));
    else if (text_starts_with(formula, row_names[ROW_LEFT]) && cell > 0)
        question_on_route(question, QUESTION_CELL, track, query_between(cell, 0));
    else
        return false;
    return true;
}

static bool pose_if_route(struct question *question, const struct track *track, const char *formula)
{
    struct query route;
    if (!expression_is_route(formula, track, &route))
        return false;
    question_on_route(question, query_steps(route) == 1 ? QUESTION_STEP : QUESTION_QUERY, track,
                      route);
    return true;
}

static void hint_at_notation(struct question *question, const char *formula)
{
    if (text_contains(formula, "cost"))
        add_hint(question, "cost(s,t) is the cost of going from s to t, which 'query s t' gives. "
                           "Find each such number first.");
    else if (strchr(formula, '['))
        add_hint(question, "A name with an index stands for a number, as a[i] does for the value "
                           "at i. Find each such number first.");
    else if (expression_need(formula) != EXPRESSION_NEEDS_NOTHING)
        add_hint(question, "n is the number of values.");
    else
        add_hint(question, "Work out the brackets first, and then go from left to right.");
}

void question_on_formula(struct question *question, const struct track *track, const char *formula,
                         int64_t answer)
{
    char meaning[MEANING_SIZE];
    if (pose_if_cell(question, track, formula) || pose_if_route(question, track, formula))
        return;
    *question = (struct question){QUESTION_FORMULA, .answer = answer};
    text_append(question->formula, sizeof question->formula, "%s", formula);
    text_append(question->text, sizeof question->text, "What is %s?", formula);
    work_formula(question, track, formula);
    hint_at_notation(question, formula);
    for (enum prefix_row row = 0; row_names[row] && question->hint_count < MOST_HINTS; row++)
        if (track->model && expression_reads(formula, row))
            add_hint(question, "%s", building_meaning(track, row, meaning));
}
