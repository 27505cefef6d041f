#include "views/plot/figure.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "views/plot/scene.h"
#include "views/plot/svg.h"
#include "views/steps.h"

enum {
    EDGE = 24,
    LEFT = 130, /* of the picture, after the rows' titles */
    RIGHT = SVG_WIDTH - EDGE,
    SPAN = RIGHT - LEFT,
    ROW = 30, /* from one row of labels to the next */
    FONT = 22,
    SMALL_FONT = 15,
    LEAST_FONT = 12,
    ROOM = SPAN * 3 / 2 / 18, /* characters side by side, in a font of 18 */
    MOST_ON_A_LINE = 21,
    MOST_WITH_ARROWS = 60,
    MOST_CELLS = 200,
    SENTENCE_SIZE = SUBTRACTION_SIZE,
};

/* A picture of the array, and under it rows of labels, which are drawn from the top down. */
struct slide {
    struct scene *scene; /* its `starts` and `width` are in pixels */
    struct sink *sink;
    int top, bottom;    /* of the picture */
    struct scale scale; /* of its bars; zeroed for a line */
    int pitch;          /* the least distance of two cells */
    int font;           /* of the labels under the cells; 0 if those do not fit */
    size_t stride;      /* 1 if they fit; else only every so many positions get a label */
    int y;              /* the baseline of the last row so far */
};

/* size * part / whole, for 0 <= part <= whole, without overflow. */
static int portion(int size, int64_t part, int64_t whole)
{
    for (; whole > INT32_MAX; whole /= 2)
        part /= 2;
    return whole > 0 ? (int)((size * part + whole / 2) / whole) : 0;
}

static int middle_of(const struct slide *slide, size_t position)
{
    return (int)scene_middle(slide->scene, position);
}

static void choose_font(struct slide *slide)
{
    const struct scene *scene = slide->scene;
    const struct track *track = scene->track;
    slide->font = scene->span == 1 ? svg_fit(scene_label_width(scene), slide->pitch, FONT) : 0;
    slide->stride = 1;
    if (slide->font >= LEAST_FONT)
        return;
    const size_t digits = size_max(digits_width(track_index(track, scene->begin + scene->count)),
                                   scene_widest_sum(scene));
    const size_t most = SPAN * 4 / 3 / (SMALL_FONT * (digits + 1));
    slide->font = 0;
    while (scene->count / slide->stride >= most)
        slide->stride = (size_t)scale_next_step((int64_t)slide->stride);
}

/* A long one is left out where it would reach the row's title or the edge. */
static void draw_number(const struct slide *slide, int x, int y, int64_t number, bool is_bold)
{
    char digits[DIGITS_SIZE];
    const struct svg_font font = {slide->font > 0 ? slide->font : SMALL_FONT, SVG_MIDDLE, is_bold};
    const int half = font.size * (int)strlen(digits_format(number, digits)) / 3;
    if (slide->font > 0 || (x - half > LEFT - EDGE && x + half < SVG_WIDTH))
        svg_text(slide->sink, (struct point){x, y}, font, digits);
}

static void draw_sentence(struct sink *sink, int y, struct svg_font font, const char *text)
{
    /* Prose is narrower than digits are. */
    font.size = svg_fit(strlen(text) * (font.is_bold ? 8 : 7) / 8, RIGHT - EDGE, font.size);
    svg_text(sink, (struct point){EDGE, y}, font, text);
}

static void draw_title(const struct slide *slide, int y, const char *title)
{
    svg_text(slide->sink, (struct point){EDGE, y}, (struct svg_font){.size = FONT - 2}, title);
}

static void start_row(struct slide *slide, const char *title)
{
    slide->y += ROW;
    draw_title(slide, slide->y, title);
}

/* Every index if they fit, and else the round ones, with ticks under the bars. */
static void draw_indexes(struct slide *slide)
{
    const struct scene *scene = slide->scene;
    start_row(slide, scene->track->model->position);
    for (size_t at = scene_first_round(scene, slide->stride); at < scene->begin + scene->count;
         at += slide->stride) {
        const int x = middle_of(slide, at);
        draw_number(slide, x, slide->y, track_index(scene->track, at), false);
        if (slide->font == 0)
            svg_line(slide->sink, (struct point){x, slide->bottom},
                     (struct point){x, slide->bottom + 6}, SVG_THIN);
    }
}

static void draw_values(struct slide *slide)
{
    const struct scene *scene = slide->scene;
    start_row(slide, scene->track->model->value);
    for (size_t at = scene->begin; at < scene->begin + scene->count; at++)
        draw_number(slide, middle_of(slide, at), slide->y, scene->track->values[at], false);
}

static void draw_closest(struct slide *slide)
{
    const struct scene *scene = slide->scene;
    const int reach = slide->pitch / 2 - 1;
    start_row(slide, "closest");
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const char arrow = scene_arrow(scene, cell);
        const struct point tail = {middle_of(slide, scene_position(scene, cell)), slide->y - 6};
        /* A narrow cell has no room for an arrow in one half. */
        const int behind = arrow == 'x' || slide->font > 0 ? 0 : reach;
        if (slide->font > 0)
            svg_dot(slide->sink, tail, 2, SVG_BLACK);
        if (arrow == '>' || arrow == 'x')
            svg_arrow(slide->sink, (struct point){tail.x - behind, tail.y},
                      (struct point){tail.x + reach, tail.y}, SVG_THIN);
        if (arrow == '<' || arrow == 'x')
            svg_arrow(slide->sink, (struct point){tail.x + behind, tail.y},
                      (struct point){tail.x - reach, tail.y}, SVG_THIN);
    }
}

static void draw_ends(const struct slide *slide)
{
    enum { WORD = 80 };
    const struct query route = slide->scene->route;
    const struct svg_font font = {FONT - 4, SVG_MIDDLE, true};
    const int y = slide->top - 46;
    const size_t high = scene_middle(slide->scene, query_high(route));
    if (route.from == route.to) {
        svg_text(slide->sink, (struct point){(int)size_min(high, SVG_WIDTH - WORD), y}, font,
                 "start = target");
        return;
    }
    const size_t far = size_min(high, SVG_WIDTH - WORD / 2);
    const size_t near = size_min(scene_middle(slide->scene, query_low(route)), far - WORD);
    svg_text(slide->sink, (struct point){(int)far, y}, font,
             route.from < route.to ? "target" : "start");
    svg_text(slide->sink, (struct point){(int)near, y}, font,
             route.from < route.to ? "start" : "target");
}

static int level_of(const struct slide *slide, int64_t value)
{
    const struct scale *scale = &slide->scale;
    return slide->bottom - portion(slide->bottom - slide->top, value - scale->floor,
                                   (scale->levels - 1) * scale->step);
}

/* Bars stand on 0 unless that would squash their differences. */
static struct scale choose_scale(struct extent all, int most_levels)
{
    const bool is_from_zero = all.low >= 0 && (all.high < 13 || all.low < all.high / 2);
    for (int64_t step = 1;; step = scale_next_step(step)) {
        const int64_t floor = is_from_zero ? 0 : scale_round_down(all.low - 1, step);
        const int64_t levels = (all.high - floor - 1) / step + 2;
        if (levels <= most_levels)
            return (struct scale){floor, step, levels < 2 ? 2 : levels};
    }
}

static void draw_scale(const struct slide *slide)
{
    const struct scale *scale = &slide->scale;
    const int64_t origin = scale_origin(scale);
    for (int64_t level = 0; level < scale->levels; level++) {
        const int64_t value = scale->floor + level * scale->step;
        const int y = level_of(slide, value);
        char label[DIGITS_SIZE];
        scale_spell(value - origin, label);
        svg_line(slide->sink, (struct point){LEFT - 4, y}, (struct point){RIGHT, y},
                 level == 0 ? SVG_THIN : SVG_FAINT);
        svg_text(slide->sink, (struct point){LEFT - 10, y + SMALL_FONT / 3},
                 (struct svg_font){SMALL_FONT, SVG_END, false}, label);
    }
    draw_title(slide, slide->top - FONT,
               scene_is_line(slide->scene) ? "gap" : slide->scene->track->model->value);
    scene_note_origin(slide->scene, origin);
}

static void draw_bar(const struct slide *slide, size_t cell, struct extent extent)
{
    const struct scene *scene = slide->scene;
    const int x = (int)scene->starts[cell];
    const struct point foot = {x + (int)scene->width, slide->bottom};
    if (extent.low > extent.high)
        return;
    const struct point top = {x, level_of(slide, extent.high)};
    if (scene->count <= MOST_WITH_ARROWS) {
        svg_box(slide->sink, top, foot, scene_is_on_route(scene, cell) ? SVG_GREY : SVG_WHITE,
                true);
        return;
    }
    if (extent.high > extent.low)
        svg_box(slide->sink, top, foot, SVG_GREY, false);
    svg_box(slide->sink, (struct point){x, level_of(slide, extent.low)}, foot, SVG_DARK, false);
}

/* The way from the top of one column to the top of the next: across and down, or up and across. */
static void draw_step(const struct slide *slide, size_t from, size_t to)
{
    enum { ABOVE = 8 };
    const struct scene *scene = slide->scene;
    const int aside = (from < to ? 1 : -1) * (int)scene->width / 5;
    const int64_t *values = scene->track->values;
    const struct point start = {middle_of(slide, from) + aside, level_of(slide, values[from])};
    const struct point end = {middle_of(slide, to) - aside, level_of(slide, values[to])};
    const bool falls = values[from] > values[to];
    const struct point corner = {falls ? end.x : start.x, (falls ? start.y : end.y) - ABOVE};
    svg_line(slide->sink, start, (struct point){start.x, corner.y}, SVG_DASHED);
    (falls ? svg_line : svg_arrow)(slide->sink, (struct point){start.x, corner.y},
                                   (struct point){end.x, corner.y}, SVG_DASHED);
    if (!falls)
        return;
    /* The arrow is as long as the fall, unless it would then be too short to see. */
    const struct point brink = {end.x, start.y < end.y - 3 * ABOVE ? start.y : corner.y};
    svg_line(slide->sink, corner, brink, SVG_DASHED);
    svg_arrow(slide->sink, brink, end, slide->font > 0 ? SVG_THICK : SVG_THIN);
    if (slide->font > 0)
        draw_number(slide, end.x, corner.y - 6, prefix_cost(scene->track->table, from, to), true);
}

static void place_bars(struct slide *slide)
{
    enum { WIDEST = 270 };
    struct scene *scene = slide->scene;
    scene_divide(scene, scene_is_line(scene) ? MOST_WITH_ARROWS : MOST_CELLS);
    scene->width = size_min(SPAN / scene->cells, WIDEST);
    const size_t left = LEFT + (SPAN - scene->cells * scene->width) / 2;
    for (size_t cell = 0; cell < scene->cells; cell++)
        scene->starts[cell] = left + cell * scene->width;
    slide->pitch = (int)scene->width;
    choose_font(slide);
}

/* Bars: the terrain with its falls, or the gaps between many servers. */
static void draw_chart(struct slide *slide)
{
    enum { LEVEL_HEIGHT = 19 };
    struct scene *scene = slide->scene;
    struct extent extents[MOST_CELLS];
    const struct query taken = scene->taken;
    place_bars(slide);
    slide->scale = choose_scale(scene_measure(scene, extents),
                                (slide->bottom - slide->top) / LEVEL_HEIGHT + 1);
    draw_scale(slide);
    for (size_t cell = 0; cell < scene->cells; cell++)
        draw_bar(slide, cell, extents[cell]);
    if (scene_is_line(scene)) {
        scene_note(scene, "bars are the gap before each %s", scene->track->model->position);
    } else if (scene->count <= MOST_WITH_ARROWS && query_steps(taken) > 0) {
        for (size_t step = 0; step < query_steps(taken); step++)
            draw_step(slide, query_position(taken, step), query_position(taken, step + 1));
        scene_note(scene, "solid arrows are falls; dashed ones cost nothing");
    }
    if (scene->span > 1)
        scene_note(scene, "%zu %s share a bar: dark up to the lowest, light to the highest",
                   scene->span, scene->track->model->positions);
}

enum { HOP_HEIGHT = 70 };

static void draw_hop(const struct slide *slide, int y, size_t from, size_t to)
{
    const struct track *track = slide->scene->track;
    const int start = middle_of(slide, from) + (from < to ? 10 : -10);
    const int end = middle_of(slide, to) + (from < to ? -2 : 2);
    const bool is_cheap = track->model->is_cheap(track, from, to);
    svg_arch(slide->sink, (struct point){start, y}, end, HOP_HEIGHT,
             is_cheap ? SVG_DASHED : SVG_THICK);
    draw_number(slide, (start + end) / 2, y - HOP_HEIGHT - 10, prefix_cost(track->table, from, to),
                !is_cheap);
}

/* Servers on a line. False, with nothing drawn, if there are too many to label. */
static bool draw_line(struct slide *slide)
{
    enum { ABOVE = 12 };
    struct scene *scene = slide->scene;
    const struct query taken = scene->taken;
    if (scene->count > MOST_ON_A_LINE)
        return false;
    scene_divide(scene, scene->count);
    slide->pitch = (int)size_min(scene_label_width(scene) * FONT * 2 / 3, SPAN / scene->count);
    choose_font(slide);
    if (slide->font == 0)
        return false;
    const size_t pitch = (size_t)slide->pitch;
    scene_spread(scene, LEFT + pitch / 2, RIGHT - pitch / 2, pitch, SPAN);

    /* A line is lower than bars are, and takes the middle of their room. */
    const int y = (slide->top + slide->bottom) / 2 + 15;
    slide->top = query_steps(taken) > 0 ? y - HOP_HEIGHT - 4 : y + 2 * ABOVE;
    slide->bottom = y + ABOVE;
    svg_line(slide->sink, (struct point){LEFT, y}, (struct point){RIGHT, y}, SVG_THIN);
    for (size_t cell = 0; cell < scene->cells; cell++)
        svg_dot(slide->sink, (struct point){(int)scene->starts[cell], y}, 9,
                scene_is_on_route(scene, cell) ? SVG_BLACK : SVG_WHITE);
    for (size_t step = 0; step < query_steps(taken); step++)
        draw_hop(slide, y - ABOVE, query_position(taken, step), query_position(taken, step + 1));
    if (query_steps(taken) > 0) {
        draw_title(slide, y - ABOVE - HOP_HEIGHT - 10, scene->track->model->cost);
        scene_note(scene, "dashed moves go to the closest, and cost 1; solid ones cost the gap");
    }
    return true;
}

/* Opens the figure, and draws the part of the array that the route lies in, with its labels. */
static void start_slide(struct slide *slide, const char *title)
{
    struct scene *scene = slide->scene;
    svg_open(slide->sink, title);
    draw_sentence(slide->sink, 40, (struct svg_font){28, SVG_START, true}, title);
    scene->room = ROOM;
    scene_frame(scene, query_low(scene->route), query_high(scene->route));
    if (!scene_is_line(scene) || !draw_line(slide))
        draw_chart(slide);
    slide->y = slide->bottom;
    if (scene_is_line(scene) && !scene->hides_costs && slide->font > 0)
        draw_closest(slide);
    draw_indexes(slide);
    if (slide->font > 0)
        draw_values(slide);
    else if (scene->hides_costs)
        scene_note_no_values(scene);
    else if (scene_is_line(scene) && scene->span == 1)
        draw_closest(slide);
}

/* The notes go on two lines if they are long, broken between two of them. */
static void end_slide(const struct slide *slide)
{
    enum { ONE_LINE = 100 };
    const struct svg_font font = {.size = SMALL_FONT};
    char *notes = slide->scene->notes;
    char *cut = strlen(notes) > ONE_LINE ? strchr(notes + strlen(notes) / 3, ';') : NULL;
    if (cut) {
        cut[1] = '\0';
        draw_sentence(slide->sink, SVG_HEIGHT - 34, font, notes);
    }
    draw_sentence(slide->sink, SVG_HEIGHT - 14, font, cut ? cut + 2 : notes);
    svg_close(slide->sink);
}

static void start_route(struct slide *slide)
{
    const struct track *track = slide->scene->track;
    const struct model *model = track->model;
    const struct query route = slide->scene->route;
    char title[SENTENCE_SIZE];
    snprintf(title, sizeof title, "From %s %" PRId64 " to %s %" PRId64 ": ", model->position,
             track_index(track, route.from), model->position, track_index(track, route.to));
    if (slide->scene->hides_costs)
        text_append(title, sizeof title, "what is the %s?", model->cost);
    else
        text_append(title, sizeof title, "%s %" PRId64, model->cost,
                    prefix_cost(track->table, route.from, route.to));
    start_slide(slide, title);
    draw_ends(slide);
}

/* Each under the place where its step arrives. */
static void draw_costs(struct slide *slide)
{
    struct scene *scene = slide->scene;
    const int64_t highest = scene_highest_cost(scene);
    start_row(slide, scene->track->model->cost);
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const int64_t cost = scene_cost(scene, cell);
        const int x = (int)scene->starts[cell];
        if (cost >= 0 && slide->font > 0)
            draw_number(slide, middle_of(slide, scene->begin + cell), slide->y, cost, cost > 0);
        else if (cost > 0)
            svg_box(slide->sink, (struct point){x, slide->y - 1 - portion(ROW - 8, cost, highest)},
                    (struct point){x + (int)scene->width, slide->y}, SVG_BLACK, false);
    }
    if (slide->font == 0 && highest > 0)
        scene_note(scene, "the tallest %s bar is %" PRId64, scene->track->model->cost, highest);
}

void figure_plot(struct sink *sink, const struct track *track, struct query route, bool hides_costs)
{
    struct scene scene = {sink, track, .route = route, .hides_costs = hides_costs};
    struct slide slide = {&scene, sink, .top = 150, .bottom = 385};
    if (!hides_costs)
        scene.taken = route;
    start_route(&slide);
    if (!hides_costs) {
        char formula[SENTENCE_SIZE];
        draw_sentence(sink, 70, (struct svg_font){.size = FONT - 2},
                      steps_equation(track, route, formula));
        if (slide.scale.levels > 0) /* a line has them on its hops */
            draw_costs(&slide);
    }
    end_slide(&slide);
}

static int64_t reading_at(const struct track *track, size_t position, bool leftward)
{
    const struct prefix_pair sums = prefix_sums(track->table, position);
    return leftward ? sums.left : sums.right;
}

/* The costs of the steps one way, each between its two positions. */
static void draw_step_costs(struct slide *slide, bool leftward)
{
    const struct scene *scene = slide->scene;
    const struct track *track = scene->track;
    start_row(slide, track->model->step);
    const struct point ends[] = {{LEFT - 52, slide->y - 6}, {LEFT - 22, slide->y - 6}};
    svg_arrow(slide->sink, ends[leftward], ends[!leftward], SVG_THIN);
    for (size_t at = scene->begin + 1; at < scene->begin + scene->count; at++)
        draw_number(slide, (middle_of(slide, at - 1) + middle_of(slide, at)) / 2, slide->y,
                    reading_at(track, at, leftward) - reading_at(track, at - 1, leftward), false);
}

static void draw_sums(struct slide *slide, bool leftward)
{
    const struct scene *scene = slide->scene;
    if (slide->font > 0)
        draw_step_costs(slide, leftward);
    start_row(slide, leftward ? "left[]" : "right[]");
    for (size_t at = scene_first_round(scene, slide->stride); at < scene->begin + scene->count;
         at += slide->stride)
        draw_number(slide, middle_of(slide, at), slide->y, reading_at(scene->track, at, leftward),
                    true);
}

/* Frames a cell of the last row, and ties it to the bar below. */
static void mark_reading(const struct slide *slide, int x)
{
    const int half = slide->font * (int)scene_label_width(slide->scene) / 3;
    if (half > 0)
        svg_box(slide->sink, (struct point){x - half, slide->y - FONT},
                (struct point){x + half, slide->y + 6}, SVG_CLEAR, true);
    svg_line(slide->sink, (struct point){x, slide->y + 6}, (struct point){x, slide->y + ROW - 2},
             SVG_THIN);
}

/* A bar that is hatched from `start` to `shared`, and filled from there to `end`. Its caption goes
 * below it, as near to its middle as the slide allows. */
static void draw_term(struct slide *slide, int start, int shared, int end, bool is_result,
                      const char *caption)
{
    enum { HEIGHT = 13 };
    const int top = slide->y + 15;
    const int size = svg_fit(strlen(caption), RIGHT - EDGE, is_result ? FONT : FONT - 4);
    const size_t half = strlen(caption) * (size_t)size / 3;
    const size_t x = size_min(size_max((size_t)(start + end) / 2, EDGE + half), RIGHT - half);
    svg_hatched_box(slide->sink, (struct point){start, top}, (struct point){shared, top + HEIGHT});
    svg_box(slide->sink, (struct point){shared, top}, (struct point){end, top + HEIGHT},
            is_result ? SVG_GREY : SVG_WHITE, true);
    svg_text(slide->sink, (struct point){(int)x, top + HEIGHT + size},
             (struct svg_font){size, SVG_MIDDLE, is_result}, caption);
    slide->y += 42;
}

static char *spell_reading(const struct track *track, size_t position, bool leftward,
                           char into[SENTENCE_SIZE])
{
    snprintf(into, SENTENCE_SIZE, "%s[%" PRId64 "] = %" PRId64, leftward ? "left" : "right",
             track_index(track, position), reading_at(track, position, leftward));
    return into;
}

/* Under the row, the subtraction as three bars: the far reading, the near one, and the route. */
void figure_explain(struct sink *sink, const struct track *track, struct query route)
{
    struct scene scene = {sink, track, .route = route, .taken = route, .shows_sums = true};
    struct slide slide = {&scene, sink, .top = 116, .bottom = 230};
    const bool leftward = route.from > route.to;
    char caption[SENTENCE_SIZE];
    start_route(&slide);
    draw_sums(&slide, leftward);

    const int origin = scene.begin > 0 ? EDGE : middle_of(&slide, 0);
    const int near = middle_of(&slide, query_low(route));
    const int far = middle_of(&slide, query_high(route));
    mark_reading(&slide, near);
    mark_reading(&slide, far);
    draw_term(&slide, origin, near, far, false,
              spell_reading(track, query_high(route), leftward, caption));
    spell_reading(track, query_low(route), leftward, caption);
    if (query_low(route) > 0)
        text_append(caption, sizeof caption,
                    ": the steps between %" PRId64 " and %" PRId64 " cancel", track->first,
                    track_index(track, query_low(route)));
    else
        text_append(caption, sizeof caption, ": nothing to cancel");
    draw_term(&slide, origin, near, near, false, caption);
    draw_term(&slide, near, near, far, true, steps_equation(track, route, caption));
    end_slide(&slide);
}

void figure_prefix(struct sink *sink, const struct track *track, struct query range)
{
    const struct model *model = track->model;
    struct scene scene = {sink, track, .route = range, .shows_sums = true};
    struct slide slide = {&scene, sink, .top = 130, .bottom = 290};
    char meaning[SENTENCE_SIZE];
    snprintf(meaning, sizeof meaning,
             "right[i] is the %s from %s %" PRId64 " to i, and left[i] from i back to %" PRId64,
             model->cost, model->position, track->first, track->first);
    start_slide(&slide, "The two prefix rows");
    draw_sentence(sink, 70, (struct svg_font){.size = FONT - 2}, meaning);
    draw_sums(&slide, false);
    draw_sums(&slide, true);
    if (slide.stride > 1)
        scene_note(&scene, "one cell in %zu of each row is written out", slide.stride);
    end_slide(&slide);
}
