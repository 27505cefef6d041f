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
    ROOM = SPAN * 3 / 2 / 14, /* characters side by side, in a font of 14 */
    MOST_WITH_ARROWS = 60,
    MOST_CELLS = 200,
    SENTENCE_SIZE = SUBTRACTION_SIZE + 32,
};

/* A picture of the array, and under it rows of labels, which are drawn from the top down. */
struct slide {
    struct scene *scene; /* its `starts` and `width` are in pixels */
    struct sink *sink;
    int top, bottom;    /* of the picture */
    struct scale scale; /* of its bars; zeroed for a line */
    int pitch;          /* the least distance of two cells */
    int font;           /* of the labels under the cells; 0 if those do not fit */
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
    slide->font = scene->span == 1 ? svg_fit(scene_label_width(scene), slide->pitch, FONT) : 0;
    if (slide->font < LEAST_FONT)
        slide->font = 0;
}

static void draw_number(const struct slide *slide, int x, int y, int64_t number, bool is_bold)
{
    char digits[DIGITS_SIZE];
    svg_text(slide->sink, (struct point){x, y}, (struct svg_font){slide->font, SVG_MIDDLE, is_bold},
             digits_format(number, digits));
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

/* In place of a number that does not fit in its cell. */
static void draw_amount(const struct slide *slide, size_t cell, int height)
{
    const int x = (int)slide->scene->starts[cell];
    svg_box(slide->sink, (struct point){x, slide->y - 1 - height},
            (struct point){x + (int)slide->scene->width, slide->y}, SVG_DARK, false);
}

/* Every index if they fit, and else the round ones, with ticks under the bars. */
static void draw_indexes(struct slide *slide)
{
    const struct scene *scene = slide->scene;
    const struct track *track = scene->track;
    const size_t end = scene->begin + scene->count;
    const size_t most = SPAN / (SMALL_FONT * (digits_width(track_index(track, end)) + 1));
    size_t stride = 1;
    while (slide->font == 0 && scene->count / stride > most)
        stride = (size_t)scale_next_step((int64_t)stride);
    start_row(slide, track->model->position);
    const size_t past = (size_t)track_index(track, scene->begin) % stride;
    for (size_t at = scene->begin + (stride - past) % stride; at < end; at += stride) {
        char digits[DIGITS_SIZE];
        const int x = middle_of(slide, at);
        const int half =
            SMALL_FONT * (int)strlen(digits_format(track_index(track, at), digits)) / 3;
        const struct svg_font font = {slide->font ? slide->font : SMALL_FONT,
                                      x + half > SVG_WIDTH ? SVG_END : SVG_MIDDLE, false};
        svg_text(slide->sink, (struct point){x, slide->y}, font, digits);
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
    const size_t far =
        size_min(scene_middle(slide->scene, query_high(route)), SVG_WIDTH - WORD / 2);
    const size_t near = size_min(scene_middle(slide->scene, query_low(route)), far - WORD);
    const int y = slide->top - 46;
    svg_text(slide->sink, (struct point){(int)far, y}, font,
             route.from < route.to ? "target" : "start");
    if (route.from != route.to)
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
    const struct point brink = {end.x, start.y < end.y - ABOVE ? start.y : end.y - ABOVE};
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
    if (scene->count > ROOM / SCENE_LINE_PITCH)
        return false;
    scene_divide(scene, scene->count);
    slide->pitch = (int)size_min(scene_label_width(scene) * FONT * 2 / 3, SPAN / scene->count);
    choose_font(slide);
    if (slide->font == 0)
        return false;
    const size_t pitch = (size_t)slide->pitch;
    scene_spread(scene, LEFT + pitch / 2, RIGHT - pitch / 2, pitch, SPAN);

    /* A line is lower than bars are, and takes the middle of their room. */
    const int y = (slide->top + slide->bottom) / 2 + 20;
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
    else if (scene_is_line(scene) && !scene->hides_costs)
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

static void draw_subtraction(const struct scene *scene, int y, struct svg_font font)
{
    char formula[SENTENCE_SIZE];
    steps_subtraction(scene->track, scene->route, formula);
    text_append(formula, sizeof formula, " = %" PRId64,
                prefix_cost(scene->track->table, scene->route.from, scene->route.to));
    draw_sentence(scene->sink, y, font, formula);
}

/* Each under the place where its step arrives. */
static void draw_costs(struct slide *slide)
{
    struct scene *scene = slide->scene;
    const int64_t highest = scene_highest_cost(scene);
    start_row(slide, scene->track->model->cost);
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const int64_t cost = scene_cost(scene, cell);
        if (cost >= 0 && slide->font > 0)
            draw_number(slide, middle_of(slide, scene->begin + cell), slide->y, cost, cost > 0);
        else if (cost > 0)
            draw_amount(slide, cell, portion(ROW - 8, cost, highest));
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
        draw_subtraction(&scene, 70, (struct svg_font){.size = FONT - 2});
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

/* A prefix row whose numbers do not fit, as a staircase. */
static void draw_rise(struct slide *slide, bool leftward, const char *name)
{
    struct scene *scene = slide->scene;
    const int64_t first = reading_at(scene->track, scene->begin, leftward);
    const int64_t last = reading_at(scene->track, scene->begin + scene->count - 1, leftward);
    slide->y += ROW;
    start_row(slide, name);
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const int64_t sum = reading_at(scene->track, scene_position(scene, cell + 1) - 1, leftward);
        draw_amount(slide, cell, portion(2 * ROW - 14, sum - first, last - first));
    }
    scene_note(scene, "%s goes from %" PRId64 " to %" PRId64, name, first, last);
}

/* The costs of the steps one way, each between its two positions, and the row that adds them up. */
static void draw_sums(struct slide *slide, bool leftward)
{
    const struct scene *scene = slide->scene;
    const struct track *track = scene->track;
    const char *name = leftward ? "left[]" : "right[]";
    if (slide->font == 0) {
        draw_rise(slide, leftward, name);
        return;
    }
    start_row(slide, track->model->step);
    const struct point ends[] = {{LEFT - 52, slide->y - 6}, {LEFT - 22, slide->y - 6}};
    svg_arrow(slide->sink, ends[leftward], ends[!leftward], SVG_THIN);
    for (size_t at = scene->begin + 1; at < scene->begin + scene->count; at++)
        draw_number(slide, (middle_of(slide, at - 1) + middle_of(slide, at)) / 2, slide->y,
                    reading_at(track, at, leftward) - reading_at(track, at - 1, leftward), false);
    start_row(slide, name);
    for (size_t at = scene->begin; at < scene->begin + scene->count; at++)
        draw_number(slide, middle_of(slide, at), slide->y, reading_at(track, at, leftward), true);
}

/* A bar from the first position to one end of the route, which hangs from its cell of the row. The
 * part that both bars share is hatched. */
static void draw_reading(const struct slide *slide, size_t position, int y, const char *remark)
{
    enum { HEIGHT = 26, GAP = 8 };
    const struct scene *scene = slide->scene;
    const struct track *track = scene->track;
    const bool leftward = scene->route.from > scene->route.to;
    const int origin = scene->begin > 0 ? EDGE : middle_of(slide, 0);
    const int near = middle_of(slide, query_low(scene->route));
    const int end = middle_of(slide, position);
    const int half = slide->font * (int)scene_label_width(scene) / 3;
    if (half > 0)
        svg_box(slide->sink, (struct point){end - half, slide->y - FONT},
                (struct point){end + half, slide->y + 7}, SVG_CLEAR, true);
    svg_hatched_box(slide->sink, (struct point){origin, y}, (struct point){near, y + HEIGHT});
    svg_box(slide->sink, (struct point){near, y}, (struct point){end, y + HEIGHT}, SVG_GREY, true);
    svg_line(slide->sink, (struct point){end, slide->y + 7}, (struct point){end, y + HEIGHT},
             SVG_THIN);

    char caption[SENTENCE_SIZE];
    snprintf(caption, sizeof caption, "%s[%" PRId64 "] = %" PRId64 "%s",
             leftward ? "left" : "right", track_index(track, position),
             reading_at(track, position, leftward), remark);
    const int size_after = svg_fit(strlen(caption), SVG_WIDTH - end, FONT - 4);
    const int size_before = svg_fit(strlen(caption), end, FONT - 4);
    if (size_after >= SMALL_FONT || size_after >= size_before)
        svg_text(slide->sink, (struct point){end + GAP, y + HEIGHT - 7},
                 (struct svg_font){size_after, SVG_START, false}, caption);
    else
        svg_text(slide->sink, (struct point){end - GAP, y + HEIGHT - 7},
                 (struct svg_font){size_before, SVG_END, false}, caption);
}

void figure_explain(struct sink *sink, const struct track *track, struct query route)
{
    struct scene scene = {sink, track, .route = route, .taken = route, .shows_sums = true};
    struct slide slide = {&scene, sink, .top = 120, .bottom = 250};
    char remark[SENTENCE_SIZE] = "; nothing to cancel";
    if (query_low(route) > 0)
        snprintf(remark, sizeof remark, "; %s %" PRId64 " to %" PRId64 " cancel",
                 track->model->positions, track->first, track_index(track, query_low(route)));
    start_route(&slide);
    draw_sums(&slide, route.from > route.to);
    draw_reading(&slide, query_high(route), slide.y + 16, ", the whole bar");
    draw_reading(&slide, query_low(route), slide.y + 46, remark);
    draw_subtraction(&scene, slide.y + 104, (struct svg_font){24, SVG_START, true});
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
    end_slide(&slide);
}
