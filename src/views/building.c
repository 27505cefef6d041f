#include "views/building.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "views/prose.h"
#include "views/sideways.h"
#include "views/steps.h"

enum { FORMULA_SIZE = 256 };

struct step_working building_step(const struct track *track, size_t from, size_t to)
{
    struct step_working working = {.low = size_min(from, to), .high = size_max(from, to)};
    track->model->work_step(track, from, to, &working);
    return working;
}

struct step_working building_cell_step(const struct track *track, enum prefix_row row,
                                       size_t position)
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
    const struct step_working step = building_cell_step(track, row, position);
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

/* How many screen lines a formula takes at most. A line may be broken well before its end. */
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
        if (is_head)
            head++;
        else
            tail--;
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

void building_print_table(struct sink *sink, const struct track *track, unsigned lines,
                          size_t missing)
{
    struct sideways table = sideways_open(sink, track, lines);
    for (enum prefix_row row = 0; row_names[row] && missing > 0; row++)
        table.accents[row] = (struct accent){TIER_ROWS + row, missing, missing, "?"};
    sideways_print_blocks(&table, 0, track->length - 1, SIZE_MAX);
}

void building_print_beside(struct sink *sink, const struct track *track, enum prefix_row row,
                           const int64_t *own, size_t position)
{
    struct sideways table = sideways_open(sink, track, 1U << row);
    table.titles[TIER_VALUES] = "a[]";
    table.titles[TIER_OWN] = "yours";
    table.own = own;
    table.accents[0] = (struct accent){TIER_ROWS + row, position, position, "[]"};
    table.accents[1] = (struct accent){TIER_OWN, position, position, "[]"};
    if (sideways_frame(&table, position, position))
        sideways_print(&table);
}

static void print_filled_part(struct sink *sink, const struct track *track, enum prefix_row row,
                              size_t filled)
{
    const struct step_working step = building_cell_step(track, row, filled);
    const size_t before = filled > 0 ? filled - 1 : 0;
    struct sideways table = sideways_open(sink, track, 1U << row);
    table.titles[TIER_VALUES] = "a[]";
    table.unfilled = track->length - 1 - filled;
    table.accents[0] = (struct accent){TIER_VALUES, step.low, step.high, "()"};
    table.accents[1] = (struct accent){TIER_ROWS + row, filled - 1, filled - 1, "()"};
    table.accents[2] = (struct accent){TIER_ROWS + row, filled, filled, "[]"};
    if (!sideways_frame(&table, size_min(step.low, before), step.high))
        return;
    sideways_print_tiers(&table, TIER_INDEXES, TIER_VALUES);
    if (filled > 0 && row != ROW_SUM) {
        sink_format(sink, "%-*s%s", (int)sideways_column(&table, before), "  step",
                    row == ROW_LEFT ? "<" : "");
        sink_repeat(sink, "-", table.width);
        sink_text(sink, row == ROW_LEFT ? "\n" : ">\n");
    }
    sideways_print_tiers(&table, TIER_ROWS, TIER_OWN);
}

const char *building_word_cell(const struct track *track, enum prefix_row row, size_t position,
                               char *into, size_t size)
{
    const int64_t index = track_index(track, position);
    if (row == ROW_SUM)
        snprintf(into, size,
                 "The total up to %" PRId64 " is the total before it, and one more value.", index);
    else if (position == 0)
        snprintf(into, size, "From %" PRId64 " to itself there is no step.", index);
    else if (row == ROW_LEFT)
        snprintf(into, size,
                 "To get from %" PRId64 " back to %" PRId64 ", step to %" PRId64
                 ". The rest costs left[%" PRId64 "].",
                 index, track->first, index - 1, index - 1);
    else
        snprintf(into, size,
                 "Getting to %" PRId64 " costs right[%" PRId64 "]. Add the step from %" PRId64
                 " to %" PRId64 ".",
                 index - 1, index - 1, index - 1, index);
    return into;
}

void building_print_cell(struct sink *sink, const struct track *track, enum prefix_row row,
                         size_t position)
{
    char sentence[FORMULA_SIZE];
    print_filled_part(sink, track, row, position);
    prose_line(sink, "  %s", building_word_cell(track, row, position, sentence, sizeof sentence));
    print_formula(sink, track, row, position);
}
