#include "views/plot/figure.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "views/building.h"
#include "views/plain.h"
#include "views/plot/description.h"
#include "views/plot/landscape.h"
#include "views/sideways.h"
#include "views/steps.h"

enum { CHECK_SIZE = 400 };

/* The three lines of a subtraction, each of which gets a bar. */
enum term { TERM_FAR, TERM_NEAR, TERM_RESULT, TERM_COUNT };

struct figure {
    struct slide slide;
    struct track track; /* the scene's */
    enum prefix_row row;
    size_t filled;                               /* how many of its cells are shown */
    char terms[TERM_COUNT][SLIDE_SENTENCE_SIZE]; /* of `explain` */
    char formula[SLIDE_SENTENCE_SIZE];           /* of the cell that `build` fills */
    const char *reason;                          /* for that formula; may be empty */
};

static const struct figure *figure_of(const struct slide *slide)
{
    return slide->subject;
}

static struct scene *open_figure(struct figure *figure, struct sink *sink,
                                 const struct track *track, enum prefix_row row)
{
    const bool is_plain = row == ROW_SUM;
    *figure = (struct figure){.track = is_plain ? plain_track(track) : *track,
                              .row = row,
                              .filled = is_plain ? plain_exact_cells(track) : track->length};
    figure->slide.subject = figure;
    figure->slide.scene = (struct scene){sink, &figure->track, .is_plain = is_plain};
    return &figure->slide.scene;
}

static void frame_route(struct slide *slide)
{
    slide_frame(slide, query_low(slide->scene.route), query_high(slide->scene.route));
}

static void name_route(struct slide *slide)
{
    const struct track *track = slide->scene.track;
    const struct model *model = track->model;
    const struct query route = slide->scene.route;
    slide->names_ends = true;
    text_append(slide->title, sizeof slide->title, "From %s %" PRId64 " to %s %" PRId64 ": ",
                model->position, track_index(track, route.from), model->position,
                track_index(track, route.to));
    if (slide->scene.hides_costs)
        text_append(slide->title, sizeof slide->title, "what is the %s?", model->cost);
    else
        text_append(slide->title, sizeof slide->title, "%s %" PRId64, model->cost,
                    prefix_cost(track->table, route.from, route.to));
}

static void draw_plot(struct slide *slide)
{
    landscape_draw(slide);
    if (!slide->scene.hides_costs)
        landscape_draw_costs(slide);
}

void figure_plot(struct sink *sink, const struct track *track, struct query route,
                 enum plot_detail detail)
{
    struct figure figure;
    struct slide *slide = &figure.slide;
    struct scene *scene = open_figure(&figure, sink, track, steps_row(route));
    scene->route = route;
    scene->hides_costs = detail == PLOT_QUESTION;
    if (detail != PLOT_QUESTION)
        scene->taken = route;
    if (detail == PLOT_SUBTRACTION)
        steps_equation(track, route, slide->caption);
    slide->picture_height = 240;
    name_route(slide);
    frame_route(slide);
    description_add_values(slide);
    description_add_steps(slide, scene->taken);
    description_add(slide, slide->caption);
    slide_write(slide, draw_plot);
}

void figure_bare(struct sink *sink, const struct track *track)
{
    struct figure figure;
    struct slide *slide = &figure.slide;
    struct scene *scene = open_figure(&figure, sink, track, ROW_RIGHT);
    scene->route = query_between(0, track->length - 1);
    scene->hides_costs = true;
    slide->is_inset = true;
    slide->picture_height = 130;
    text_append(slide->title, sizeof slide->title, "The %s of the %s", track->model->values,
                track->model->positions);
    frame_route(slide);
    description_add_values(slide);
    slide_write(slide, landscape_draw);
}

static void draw_walk(struct slide *slide)
{
    const struct scene *scene = &slide->scene;
    const struct query taken = scene->taken;
    const size_t low = size_max(query_low(taken), scene->begin);
    const size_t end = size_min(query_high(taken) + 1, scene->begin + scene->count);
    draw_plot(slide);
    if (slide->font == 0)
        return;
    slide_start_row(slide, "total");
    for (size_t at = low; at < end; at++)
        slide_number(slide, slide_middle(slide, at), slide->y,
                     prefix_cost(scene->track->table, taken.from, at),
                     at == taken.to ? LETTERS_BOLD : LETTERS_CENTRED);
}

/* A route that fits stays in its place from frame to frame. Otherwise the scene follows the walk.
 */
static void frame_walk(struct slide *slide)
{
    const struct scene *scene = &slide->scene;
    const size_t here = scene->taken.to;
    slide_frame(slide, here, here);
    if (query_steps(scene->route) >= scene->room)
        return;
    frame_route(slide);
    if (!scene_has_room_for_labels(scene))
        slide_frame(slide, here, here);
}

void figure_walk(struct sink *sink, const struct track *track, const struct walk *walk)
{
    struct figure figure;
    struct slide *slide = &figure.slide;
    struct scene *scene = open_figure(&figure, sink, track, steps_row(walk->route));
    scene->route = walk->route;
    scene->taken = query_between(walk->route.from, query_position(walk->route, walk->steps));
    scene->is_walk = scene->shows_sums = scene->prefers_labels = true;
    scene->keeps_room_for_steps = query_steps(walk->route) > 0;
    slide->names_ends = true;
    slide->picture_height = 200;
    steps_word_standing(track, walk, slide->title, sizeof slide->title);
    slide->title[0] = 'A'; /* of "at" or "arrived" */
    steps_word_last(track, walk, slide->caption, sizeof slide->caption);
    frame_walk(slide);
    description_add_values(slide);
    text_append(slide->description, sizeof slide->description,
                " The walk goes from %" PRId64 " to %" PRId64 ".",
                track_index(track, walk->route.from), track_index(track, walk->route.to));
    description_add_steps(slide, scene->taken);
    description_add(slide, slide->caption);
    slide_write(slide, draw_walk);
}

/* The cost of each step, between the two cells that differ by it. */
static void draw_row_steps(struct slide *slide, enum prefix_row row, size_t end)
{
    const struct track *track = slide->scene.track;
    const int middle = slide->edge + 66;
    const int half = row == ROW_LEFT ? -14 : 14;
    slide_start_row(slide, track->model->step);
    svg_arrow(slide->scene.sink, middle - half, slide->y - 6, middle + half, slide->y - 6,
              PEN_THIN);
    for (size_t at = slide->scene.begin + 1; at < end; at++) {
        const int between = (slide_middle(slide, at - 1) + slide_middle(slide, at)) / 2;
        const int64_t cost = track_cell(track, row, at) - track_cell(track, row, at - 1);
        slide_number(slide, between, slide->y, cost, LETTERS_CENTRED);
    }
}

static void draw_row(struct slide *slide, enum prefix_row row)
{
    const struct scene *scene = &slide->scene;
    const size_t end = size_min(scene->begin + scene->count, figure_of(slide)->filled);
    if (slide->font > 0 && row != ROW_SUM)
        draw_row_steps(slide, row, end);
    slide_start_row(slide, sideways_row_titles[row]);
    if (slide->font > 0 && scene_has_leading_zero(scene))
        slide_number(slide, slide_middle(slide, BEFORE_FIRST), slide->y, 0, LETTERS_BOLD);
    for (size_t at = scene_first_round(scene, slide->stride); at < end; at += slide->stride)
        slide_number(slide, slide_middle(slide, at), slide->y, track_cell(scene->track, row, at),
                     LETTERS_BOLD);
}

/* A bar that is hatched from `start` to `shared` and filled from there to `end`, over its term. */
static void draw_term(struct slide *slide, enum term term, int start, int shared, int end)
{
    struct sink *sink = slide->scene.sink;
    const bool is_result = term == TERM_RESULT;
    const int top = slide->y + (term == TERM_FAR ? 15 : 12);
    const int bottom = top + 13;
    svg_hatch(sink, start, top, shared, bottom);
    svg_box(sink, start, top, shared, bottom, PAINT_OUTLINE);
    svg_box(sink, shared, top, end, bottom, is_result ? PAINT_GREY : PAINT_WHITE);
    slide->y = bottom - 1;
    slide_paragraph(slide, (start + end) / 2, is_result ? SLIDE_FONT : SLIDE_FONT - 4,
                    is_result ? LETTERS_BOLD : LETTERS_CENTRED, figure_of(slide)->terms[term]);
}

/* Where the bar of a reading ends. A route's costs lie between positions, so it ends at the middle
 * of a cell. A total includes the value at its position, so it ends after the cell. */
static int end_of_reading(const struct slide *slide, size_t position)
{
    const int beyond = slide->scene.is_plain ? slide->pitch - slide->pitch / 2 : 0;
    return slide_middle(slide, position) + beyond;
}

static void draw_explanation(struct slide *slide)
{
    const struct figure *figure = figure_of(slide);
    const struct scene *scene = &slide->scene;
    const size_t first = scene->is_plain ? BEFORE_FIRST : 0;
    const size_t readings[] = {scene->is_plain ? plain_cell_before(scene->route)
                                               : query_low(scene->route),
                               query_high(scene->route)};
    landscape_draw(slide);
    draw_row(slide, figure->row);
    for (size_t i = 0; i < COUNT_OF(readings); i++) {
        const int x = slide_middle(slide, readings[i]);
        slide_frame_label(slide, readings[i], PAINT_OUTLINE);
        if (!scene->is_plain)
            svg_line(scene->sink, x, slide->y + 6, x, slide->y + SLIDE_ROW - 2, PEN_THIN);
    }
    const int origin = scene->begin > 0 ? slide->edge : end_of_reading(slide, first);
    const int near = end_of_reading(slide, readings[0]);
    const int far = end_of_reading(slide, readings[1]);
    draw_term(slide, TERM_FAR, origin, near, far);
    draw_term(slide, TERM_NEAR, origin, near, near);
    draw_term(slide, TERM_RESULT, near, near, far);
}

/* Starts a term as "right[7] = 10". */
static void word_reading(struct figure *figure, enum term term, size_t position)
{
    text_append(figure->terms[term], SLIDE_SENTENCE_SIZE, "%s[%" PRId64 "] = %" PRId64,
                row_names[figure->row], track_index(&figure->track, position),
                track_cell(&figure->track, figure->row, position));
}

/* `check` adds up the same total step by step. */
static void write_explanation(struct figure *figure, const char *check)
{
    struct slide *slide = &figure->slide;
    description_add_values(slide);
    description_add_row(slide, figure->row, figure->filled);
    for (enum term term = 0; term < TERM_COUNT; term++)
        description_add(slide, figure->terms[term]);
    description_add(slide, check);
    slide_write(slide, draw_explanation);
}

void figure_explain(struct sink *sink, const struct track *track, struct query route)
{
    struct figure figure;
    struct scene *scene = open_figure(&figure, sink, track, steps_row(route));
    scene->route = scene->taken = route;
    scene->shows_sums = true;
    figure.slide.picture_height = 106;
    name_route(&figure.slide);
    word_reading(&figure, TERM_FAR, query_high(route));
    word_reading(&figure, TERM_NEAR, query_low(route));
    if (query_low(route) > 0)
        text_append(figure.terms[TERM_NEAR], SLIDE_SENTENCE_SIZE,
                    ": the steps between %" PRId64 " and %" PRId64 " cancel", track->first,
                    track_index(track, query_low(route)));
    else
        text_append(figure.terms[TERM_NEAR], SLIDE_SENTENCE_SIZE, ": nothing to cancel");
    steps_equation(track, route, figure.terms[TERM_RESULT]);
    frame_route(&figure.slide);
    char check[CHECK_SIZE];
    steps_sum(track, route, false, check, sizeof check);
    write_explanation(&figure, check);
}

void figure_explain_sum(struct sink *sink, const struct track *track, struct query range)
{
    struct figure figure;
    struct slide *slide = &figure.slide;
    struct scene *scene = open_figure(&figure, sink, track, ROW_SUM);
    char cancelling[SLIDE_SENTENCE_SIZE];
    scene->route = range;
    scene->shows_sums = true;
    slide->picture_height = 150;
    text_append(slide->title, sizeof slide->title,
                "From index %" PRId64 " to index %" PRId64 ": total %" PRId64,
                track_index(track, range.from), track_index(track, range.to),
                track_range_sum(track, range));
    word_reading(&figure, TERM_FAR, range.to);
    word_reading(&figure, TERM_NEAR, plain_cell_before(range));
    text_append(figure.terms[TERM_NEAR], SLIDE_SENTENCE_SIZE, ": %s",
                plain_cancelling(track, range, cancelling, sizeof cancelling));
    plain_equation(track, range, figure.terms[TERM_RESULT], SLIDE_SENTENCE_SIZE);
    slide_frame(slide, range.from > 0 ? range.from - 1 : 0, range.to);
    char check[CHECK_SIZE];
    write_explanation(&figure, plain_addition(track, range, check, sizeof check));
}

static void note_stride(struct slide *slide)
{
    if (slide->stride > 1)
        scene_note(&slide->scene, "one cell in %zu is written out", slide->stride);
}

static void draw_both_rows(struct slide *slide)
{
    landscape_draw(slide);
    draw_row(slide, ROW_RIGHT);
    draw_row(slide, ROW_LEFT);
    note_stride(slide);
}

void figure_prefix(struct sink *sink, const struct track *track, struct query range)
{
    const struct model *model = track->model;
    struct figure figure;
    struct slide *slide = &figure.slide;
    struct scene *scene = open_figure(&figure, sink, track, ROW_RIGHT);
    scene->route = range;
    scene->shows_sums = true;
    slide->picture_height = 160;
    text_append(slide->title, sizeof slide->title, "The two prefix rows");
    text_append(slide->caption, SLIDE_SENTENCE_SIZE,
                "right[i] is the %s from %s %" PRId64 " to i, and left[i] from i back to %" PRId64,
                model->cost, model->position, track->first, track->first);
    frame_route(slide);
    description_add_values(slide);
    description_add(slide, slide->caption);
    description_add_row(slide, ROW_RIGHT, figure.filled);
    description_add_row(slide, ROW_LEFT, figure.filled);
    slide_write(slide, draw_both_rows);
}

static void draw_one_row(struct slide *slide)
{
    landscape_draw(slide);
    draw_row(slide, figure_of(slide)->row);
    note_stride(slide);
}

void figure_row(struct sink *sink, const struct track *track, enum prefix_row row,
                struct query range)
{
    struct figure figure;
    struct slide *slide = &figure.slide;
    struct scene *scene = open_figure(&figure, sink, track, row);
    scene->route = range;
    scene->shows_sums = true;
    slide->picture_height = 220;
    text_append(slide->title, sizeof slide->title, "The prefix row %s", sideways_row_titles[row]);
    building_meaning(track, row, slide->caption);
    frame_route(slide);
    description_add_values(slide);
    description_add(slide, slide->caption);
    description_add_row(slide, row, figure.filled);
    slide_write(slide, draw_one_row);
}

static void draw_build(struct slide *slide)
{
    const struct figure *figure = figure_of(slide);
    const struct query used = slide->scene.route;
    const size_t cell = figure->filled - 1;
    const bool has_sources = cell > 0 || figure->row == ROW_SUM;
    landscape_draw(slide);
    for (size_t at = used.from; has_sources && at <= used.to; at++)
        slide_frame_label(slide, at, PAINT_DASHED_OUTLINE);
    draw_row(slide, figure->row);
    if (has_sources)
        slide_frame_label(slide, cell - 1, PAINT_DASHED_OUTLINE);
    slide_frame_label(slide, cell, PAINT_THICK_OUTLINE);
    slide->y += 18;
    slide_paragraph(slide, slide->edge, SLIDE_FONT, LETTERS_HEADING, figure->formula);
    slide_paragraph(slide, slide->edge, SLIDE_FONT - 4, LETTERS_LEFT, figure->reason);
    if (has_sources && slide->font > 0)
        scene_note(&slide->scene, "the new cell uses the numbers in dashed boxes");
}

void figure_build(struct sink *sink, const struct track *track, enum prefix_row row,
                  size_t position)
{
    struct figure figure;
    struct slide *slide = &figure.slide;
    struct scene *scene = open_figure(&figure, sink, track, row);
    const struct step_working step = building_cell_step(track, row, position);
    figure.filled = position + 1;
    scene->shows_sums = scene->prefers_labels = true;
    if (position > 0)
        scene->route = query_between(step.low, step.high);
    if (position > 0 && row != ROW_SUM)
        scene->taken = steps_added(row, position);
    scene->keeps_room_for_steps = row != ROW_SUM;
    slide->picture_height = 150;
    slide->values_title = "a[]"; /* as in the formula */
    text_append(slide->title, sizeof slide->title, "Filling %s[%" PRId64 "]", row_names[row],
                track_index(track, position));
    building_word_cell(track, row, position, slide->caption, SLIDE_SENTENCE_SIZE);
    building_formula(track, row, position, figure.formula, SLIDE_SENTENCE_SIZE);
    figure.formula[text_trimmed_length(figure.formula, strcspn(figure.formula, "#"))] = '\0';
    figure.reason = step.reason;
    slide_frame(slide, size_min(scene->route.from, position > 0 ? position - 1 : 0),
                scene->route.to);
    description_add_values(slide);
    char meaning[MEANING_SIZE];
    description_add(slide, building_meaning(track, row, meaning));
    description_add(slide, slide->caption);
    description_add(slide, figure.formula);
    description_add(slide, figure.reason);
    description_add_row(slide, row, figure.filled);
    slide_write(slide, draw_build);
}
