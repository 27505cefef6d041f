/* A scene as SVG, in black, white and greys. Places are in pixels from the top left corner. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "views/plot/picture.h"
#include "views/plot/scene.h"
#include "views/steps.h"

enum {
    WIDTH = 960,
    HEIGHT = 540,
    EDGE = 24,
    LEFT = 130, /* of the picture, after the rows' titles */
    RIGHT = WIDTH - EDGE,
    SPAN = RIGHT - LEFT,
    ROW = 30, /* from one row of labels to the next */
    HOP_HEIGHT = 70,
    FONT = 22,
    SMALL_FONT = 15,
    LEAST_FONT = 12,
    ROOM = SPAN * 3 / 2 / 18, /* characters side by side, in a font of 18 */
    MOST_ON_A_LINE = 21,
    MOST_WITH_ARROWS = 60,
    MOST_CELLS = 200,
    SENTENCE_SIZE = SUBTRACTION_SIZE,
};

/* Attributes of a shape, and of a text. */
static const char faint[] = "stroke=\"#ccc\"";
static const char thin[] = "stroke=\"#000\" stroke-width=\"1.5\"";
static const char dashed[] = "stroke=\"#000\" stroke-width=\"2\" stroke-dasharray=\"6 4\"";
static const char thick[] = "stroke=\"#000\" stroke-width=\"4\"";
static const char white_box[] = "fill=\"#fff\" stroke=\"#555\"";
static const char grey_box[] = "fill=\"#b8b8b8\" stroke=\"#555\"";
static const char clear_box[] = "fill=\"none\" stroke=\"#555\"";
static const char flush_left[] = "text-anchor=\"start\"";
static const char flush_right[] = "text-anchor=\"end\"";
static const char centred[] = "text-anchor=\"middle\"";
static const char bold[] = "text-anchor=\"middle\" font-weight=\"bold\"";
static const char heading[] = "text-anchor=\"start\" font-weight=\"bold\"";

/* A picture of the array, and under it rows of labels, which are drawn from the top down. */
struct slide {
    struct scene *scene; /* its `starts` and `width` are in pixels */
    int top, bottom;     /* of the picture */
    struct scale scale;  /* of its bars; zeroed for a line */
    int pitch;           /* the least distance of two cells */
    int font;            /* of the labels under the cells; 0 if those do not fit */
    size_t stride;       /* 1 if they fit; else only every so many positions get a label */
    int y;               /* the baseline of the last row so far */
};

static void svg_box(const struct slide *slide, int left, int top, int right, int bottom,
                    const char *look)
{
    sink_format(slide->scene->sink, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" %s/>\n",
                left, top, right - left, bottom - top, look);
}

static void svg_dot(const struct slide *slide, int x, int y, int radius, bool is_black)
{
    sink_format(slide->scene->sink, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" %s/>\n", x, y,
                radius, is_black ? "#000" : "#fff", thin);
}

static void svg_line(const struct slide *slide, int x, int y, int to_x, int to_y, const char *look)
{
    sink_format(slide->scene->sink, "<path d=\"M%d %dL%d %d\" %s/>\n", x, y, to_x, to_y, look);
}

/* Straight up, down, left or right. Not every slide program draws SVG's own markers. */
static void svg_arrow(const struct slide *slide, int x, int y, int to_x, int to_y, const char *look)
{
    const int length = abs(to_x - x) + abs(to_y - y);
    if (length == 0)
        return;
    const int head = (int)size_min(look == thick ? 14 : 10, (size_t)length);
    const int across = (to_x - x) * head / length;
    const int down = (to_y - y) * head / length;
    svg_line(slide, x, y, to_x - across, to_y - down, look);
    sink_format(slide->scene->sink, "<path d=\"M%d %dL%d %dL%d %dZ\"/>\n", to_x, to_y,
                to_x - across + down / 2, to_y - down - across / 2, to_x - across - down / 2,
                to_y - down + across / 2);
}

/* `y` is the baseline. Our own words and numbers need no escaping. */
static void svg_text(const struct slide *slide, int x, int y, int size, const char *look,
                     const char *text)
{
    sink_format(slide->scene->sink, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" %s>%s</text>\n", x, y,
                size, look, text);
}

/* The largest font, up to `most`, in which `length` characters take at most `width`. A digit of the
 * widest common font takes a little under 2/3 of its size. */
static int fitting_font(size_t length, int width, int most)
{
    return (int)size_min((size_t)width * 3 / 2 / size_max(length, 1), (size_t)most);
}

static int portion(int size, int64_t part, int64_t whole)
{
    return (int)(size * (double)part / (double)whole + 0.5);
}

static int middle_of(const struct slide *slide, size_t position)
{
    return (int)scene_middle(slide->scene, position);
}

static void choose_font(struct slide *slide)
{
    const struct scene *scene = slide->scene;
    const struct track *track = scene->track;
    slide->font = scene->span == 1 ? fitting_font(scene_label_width(scene), slide->pitch, FONT) : 0;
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
static void draw_number(const struct slide *slide, int x, int y, int64_t number, const char *look)
{
    char digits[DIGITS_SIZE];
    const int size = slide->font > 0 ? slide->font : SMALL_FONT;
    const int half = size * (int)strlen(digits_format(number, digits)) / 3;
    if (slide->font > 0 || (x - half > LEFT - EDGE && x + half < WIDTH))
        svg_text(slide, x, y, size, look, digits);
}

/* Prose is narrower than digits are. */
static void draw_words(const struct slide *slide, int y, int size, const char *text)
{
    svg_text(slide, EDGE, y, fitting_font(strlen(text) * 7 / 8, RIGHT - EDGE, size), flush_left,
             text);
}

static void start_row(struct slide *slide, const char *title)
{
    slide->y += ROW;
    draw_words(slide, slide->y, FONT - 2, title);
}

/* Every index and value if they fit, and else the round indexes, with ticks under the bars. */
static void draw_labels(struct slide *slide)
{
    const struct scene *scene = slide->scene;
    const size_t end = scene->begin + scene->count;
    start_row(slide, scene->track->model->position);
    for (size_t at = scene_first_round(scene, slide->stride); at < end; at += slide->stride) {
        const int x = middle_of(slide, at);
        draw_number(slide, x, slide->y, track_index(scene->track, at), centred);
        if (slide->font == 0)
            svg_line(slide, x, slide->bottom, x, slide->bottom + 6, thin);
    }
    if (slide->font == 0)
        return;
    start_row(slide, scene->track->model->value);
    for (size_t at = scene->begin; at < end; at++)
        draw_number(slide, middle_of(slide, at), slide->y, scene->track->values[at], centred);
}

static void draw_closest(struct slide *slide)
{
    const struct scene *scene = slide->scene;
    const int reach = slide->pitch / 2 - 1;
    start_row(slide, "closest");
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const char arrow = scene_arrow(scene, cell);
        const int x = middle_of(slide, scene_position(scene, cell));
        const int y = slide->y - 6;
        /* A narrow cell has no room for an arrow in one half. */
        const int behind = arrow == 'x' || slide->font > 0 ? 0 : reach;
        if (slide->font > 0)
            svg_dot(slide, x, y, 2, true);
        if (arrow == '>' || arrow == 'x')
            svg_arrow(slide, x - behind, y, x + reach, y, thin);
        if (arrow == '<' || arrow == 'x')
            svg_arrow(slide, x + behind, y, x - reach, y, thin);
    }
}

static void draw_ends(const struct slide *slide)
{
    enum { WORD = 80 };
    const struct query route = slide->scene->route;
    const int y = slide->top - 46;
    const size_t high = scene_middle(slide->scene, query_high(route));
    if (route.from == route.to) {
        svg_text(slide, (int)size_min(high, WIDTH - WORD), y, FONT - 4, bold, "start = target");
        return;
    }
    const size_t far = size_min(high, WIDTH - WORD / 2);
    const size_t near = size_min(scene_middle(slide->scene, query_low(route)), far - WORD);
    svg_text(slide, (int)far, y, FONT - 4, bold, route.from < route.to ? "target" : "start");
    svg_text(slide, (int)near, y, FONT - 4, bold, route.from < route.to ? "start" : "target");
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
    const int64_t origin = scene_origin(slide->scene, scale);
    for (int64_t level = 0; level < scale->levels; level++) {
        const int64_t value = scale->floor + level * scale->step;
        const int y = level_of(slide, value);
        char label[DIGITS_SIZE];
        scale_spell(value - origin, label);
        svg_line(slide, LEFT - 4, y, RIGHT, y, level == 0 ? thin : faint);
        svg_text(slide, LEFT - 10, y + SMALL_FONT / 3, SMALL_FONT, flush_right, label);
    }
    draw_words(slide, slide->top - FONT, FONT - 2,
               scene_is_line(slide->scene) ? "gap" : slide->scene->track->model->value);
}

static void draw_bar(const struct slide *slide, size_t cell, struct extent extent)
{
    const struct scene *scene = slide->scene;
    const int left = (int)scene->starts[cell];
    const int right = left + (int)scene->width;
    const int top = level_of(slide, extent.high);
    if (scene->count <= MOST_WITH_ARROWS) {
        svg_box(slide, left, top, right, slide->bottom,
                scene_is_on_route(scene, cell) ? grey_box : white_box);
        return;
    }
    if (extent.high > extent.low)
        svg_box(slide, left, top, right, slide->bottom, "fill=\"#b8b8b8\"");
    svg_box(slide, left, level_of(slide, extent.low), right, slide->bottom, "fill=\"#707070\"");
}

/* The way from the top of one column to the top of the next: across and down, or up and across. */
static void draw_step(const struct slide *slide, size_t from, size_t to)
{
    enum { ABOVE = 8 };
    const struct track *track = slide->scene->track;
    const int aside = (from < to ? 1 : -1) * (int)slide->scene->width / 5;
    const int x = middle_of(slide, from) + aside;
    const int y = level_of(slide, track->values[from]);
    const int to_x = middle_of(slide, to) - aside;
    const int to_y = level_of(slide, track->values[to]);
    const bool falls = track->values[from] > track->values[to];
    const int over = (falls ? y : to_y) - ABOVE;
    svg_line(slide, x, y, x, over, dashed);
    (falls ? svg_line : svg_arrow)(slide, x, over, to_x, over, dashed);
    if (!falls)
        return;
    /* The arrow is as long as the fall, unless it would then be too short to see. */
    const int brink = y < to_y - 3 * ABOVE ? y : over;
    svg_line(slide, to_x, over, to_x, brink, dashed);
    svg_arrow(slide, to_x, brink, to_x, to_y, slide->font > 0 ? thick : thin);
    if (slide->font > 0)
        draw_number(slide, to_x, over - 6, prefix_cost(track->table, from, to), bold);
}

/* Bars: the terrain with its falls, or the gaps between many servers. */
static void draw_chart(struct slide *slide)
{
    enum { LEVEL_HEIGHT = 19, WIDEST = 270 };
    struct scene *scene = slide->scene;
    struct extent extents[MOST_CELLS];
    const struct query taken = scene->taken;
    scene_divide(scene, scene_is_line(scene) ? MOST_WITH_ARROWS : MOST_CELLS);
    scene->width = size_min(SPAN / scene->cells, WIDEST);
    for (size_t cell = 0; cell < scene->cells; cell++)
        scene->starts[cell] = LEFT + (SPAN - scene->cells * scene->width) / 2 + cell * scene->width;
    slide->pitch = (int)scene->width;
    choose_font(slide);
    slide->scale = choose_scale(scene_measure(scene, extents),
                                (slide->bottom - slide->top) / LEVEL_HEIGHT + 1);

    draw_scale(slide);
    for (size_t cell = 0; cell < scene->cells; cell++)
        if (extents[cell].low <= extents[cell].high)
            draw_bar(slide, cell, extents[cell]);
    scene_note_bars(scene, "dark", "light");
    if (!scene_is_line(scene) && scene->count <= MOST_WITH_ARROWS && query_steps(taken) > 0) {
        for (size_t step = 0; step < query_steps(taken); step++)
            draw_step(slide, query_position(taken, step), query_position(taken, step + 1));
        scene_note(scene, "solid arrows are falls; dashed ones cost nothing");
    }
}

/* An arch whose last stretch, the arrow's head, points straight down. */
static void draw_hop(const struct slide *slide, int y, size_t from, size_t to)
{
    const struct track *track = slide->scene->track;
    const int x = middle_of(slide, from) + (from < to ? 10 : -10);
    const int to_x = middle_of(slide, to) + (from < to ? -2 : 2);
    const bool is_cheap = track->model->is_cheap(track, from, to);
    const int head = is_cheap ? 10 : 14;
    const int pull = y - head - (HOP_HEIGHT - head) * 4 / 3; /* a curve goes 3/4 as far */
    sink_format(slide->scene->sink, "<path d=\"M%d %dV%dC%d %d %d %d %d %d\" fill=\"none\" %s/>\n",
                x, y, y - head, x, pull, to_x, pull, to_x, y - head, is_cheap ? dashed : thick);
    svg_arrow(slide, to_x, y - head, to_x, y, is_cheap ? dashed : thick);
    draw_number(slide, (x + to_x) / 2, y - HOP_HEIGHT - 10, prefix_cost(track->table, from, to),
                is_cheap ? centred : bold);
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
    svg_line(slide, LEFT, y, RIGHT, y, thin);
    for (size_t cell = 0; cell < scene->cells; cell++)
        svg_dot(slide, (int)scene->starts[cell], y, 9, scene_is_on_route(scene, cell));
    for (size_t step = 0; step < query_steps(taken); step++)
        draw_hop(slide, y - ABOVE, query_position(taken, step), query_position(taken, step + 1));
    if (query_steps(taken) > 0) {
        draw_words(slide, y - ABOVE - HOP_HEIGHT - 10, FONT - 2, scene->track->model->cost);
        scene_note(scene, "dashed moves go to the closest, and cost 1; solid ones cost the gap");
    }
    return true;
}

/* Opens the figure, and draws the part of the array that the route lies in, with its labels. */
static void start_slide(struct slide *slide, const char *title)
{
    struct scene *scene = slide->scene;
    const bool shows_closest = scene_is_line(scene) && !scene->hides_costs;
    sink_format(scene->sink,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\" role=\"img\">\n"
                "<title>%s</title>\n",
                WIDTH, HEIGHT, WIDTH, HEIGHT, title);
    svg_box(slide, 0, 0, WIDTH, HEIGHT, "fill=\"#fff\"");
    svg_text(slide, EDGE, 40, fitting_font(strlen(title), RIGHT - EDGE, 28), heading, title);
    scene->room = ROOM;
    scene_frame(scene, query_low(scene->route), query_high(scene->route));
    if (!scene_is_line(scene) || !draw_line(slide))
        draw_chart(slide);
    slide->y = slide->bottom;
    if (shows_closest && slide->font > 0)
        draw_closest(slide);
    draw_labels(slide);
    if (shows_closest && slide->font == 0 && scene->span == 1)
        draw_closest(slide);
    if (scene->hides_costs && slide->font == 0)
        scene_note_no_values(scene);
}

/* The notes go on two lines if they are long, broken between two of them. */
static void end_slide(const struct slide *slide)
{
    enum { ONE_LINE = 100 };
    char *notes = slide->scene->notes;
    char *cut = strlen(notes) > ONE_LINE ? strchr(notes + strlen(notes) / 3, ';') : NULL;
    if (cut) {
        cut[1] = '\0';
        draw_words(slide, HEIGHT - 34, SMALL_FONT, notes);
    }
    draw_words(slide, HEIGHT - 14, SMALL_FONT, cut ? cut + 2 : notes);
    sink_text(slide->scene->sink, "</svg>\n");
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
            draw_number(slide, x + slide->pitch / 2, slide->y, cost, cost > 0 ? bold : centred);
        else if (cost > 0)
            svg_box(slide, x, slide->y - 1 - portion(ROW - 8, cost, highest), x + slide->pitch,
                    slide->y, "fill=\"#000\"");
    }
    if (slide->font == 0 && highest > 0)
        scene_note(scene, "the tallest %s bar is %" PRId64, scene->track->model->cost, highest);
}

void figure_plot(struct sink *sink, const struct track *track, struct query route, bool hides_costs)
{
    struct scene scene = {sink, track, .route = route, .hides_costs = hides_costs};
    struct slide slide = {&scene, .top = 150, .bottom = 385};
    char equation[SENTENCE_SIZE];
    if (!hides_costs)
        scene.taken = route;
    start_route(&slide);
    if (!hides_costs)
        draw_words(&slide, 70, FONT - 2, steps_equation(track, route, equation));
    if (!hides_costs && slide.scale.levels > 0) /* a line has them on its hops */
        draw_costs(&slide);
    end_slide(&slide);
}

/* If there is room, the cost of each step goes above the row, between its two cells. */
static void draw_sums(struct slide *slide, enum prefix_row row)
{
    const struct scene *scene = slide->scene;
    const struct track *track = scene->track;
    const size_t end = scene->begin + scene->count;
    if (slide->font > 0) {
        const int half = row == ROW_LEFT ? -15 : 15;
        start_row(slide, track->model->step);
        svg_arrow(slide, LEFT - 37 - half, slide->y - 6, LEFT - 37 + half, slide->y - 6, thin);
        for (size_t at = scene->begin + 1; at < end; at++)
            draw_number(slide, (middle_of(slide, at - 1) + middle_of(slide, at)) / 2, slide->y,
                        track_cell(track, row, at) - track_cell(track, row, at - 1), centred);
    }
    start_row(slide, row == ROW_LEFT ? "left[]" : "right[]");
    for (size_t at = scene_first_round(scene, slide->stride); at < end; at += slide->stride)
        draw_number(slide, middle_of(slide, at), slide->y, track_cell(track, row, at), bold);
}

/* Frames a cell of the last row, ties it to the bar below, and writes "right[7] = 10". */
static void mark_reading(const struct slide *slide, enum prefix_row row, size_t position,
                         char into[SENTENCE_SIZE])
{
    const struct track *track = slide->scene->track;
    const int x = middle_of(slide, position);
    const int half = slide->font * (int)scene_label_width(slide->scene) / 3;
    if (half > 0)
        svg_box(slide, x - half, slide->y - FONT, x + half, slide->y + 6, clear_box);
    svg_line(slide, x, slide->y + 6, x, slide->y + ROW - 2, thin);
    snprintf(into, SENTENCE_SIZE, "%s[%" PRId64 "] = %" PRId64, row_names[row],
             track_index(track, position), track_cell(track, row, position));
}

/* A bar that is hatched from `start` to `shared`, and filled from there to `end`. Its caption goes
 * below it, as near to its middle as the slide allows. */
static void draw_term(struct slide *slide, int start, int shared, int end, bool is_result,
                      const char *caption)
{
    enum { SLANT = 8 };
    const int top = slide->y + 15;
    const int bottom = top + 13;
    const int size = fitting_font(strlen(caption), RIGHT - EDGE, is_result ? FONT : FONT - 4);
    const size_t half = strlen(caption) * (size_t)size / 3;
    const size_t middle = size_min(size_max((size_t)(start + end) / 2, EDGE + half), RIGHT - half);
    for (int x = start; x + SLANT <= shared;
         x += SLANT) /* not every program draws SVG's patterns */
        svg_line(slide, x, bottom, x + SLANT, top, thin);
    svg_box(slide, start, top, shared, bottom, clear_box);
    svg_box(slide, shared, top, end, bottom, is_result ? grey_box : white_box);
    svg_text(slide, (int)middle, bottom + size, size, is_result ? bold : centred, caption);
    slide->y += 42;
}

/* Under the row, the subtraction as three bars: the far reading, the near one, and the route. */
void figure_explain(struct sink *sink, const struct track *track, struct query route)
{
    struct scene scene = {sink, track, .route = route, .taken = route, .shows_sums = true};
    struct slide slide = {&scene, .top = 116, .bottom = 230};
    char captions[3][SENTENCE_SIZE];
    start_route(&slide);
    draw_sums(&slide, steps_row(route));
    mark_reading(&slide, steps_row(route), query_low(route), captions[1]);
    mark_reading(&slide, steps_row(route), query_high(route), captions[0]);
    if (query_low(route) > 0)
        text_append(captions[1], SENTENCE_SIZE,
                    ": the steps between %" PRId64 " and %" PRId64 " cancel", track->first,
                    track_index(track, query_low(route)));
    else
        text_append(captions[1], SENTENCE_SIZE, ": nothing to cancel");

    const int origin = scene.begin > 0 ? EDGE : middle_of(&slide, 0);
    const int near = middle_of(&slide, query_low(route));
    const int far = middle_of(&slide, query_high(route));
    draw_term(&slide, origin, near, far, false, captions[0]);
    draw_term(&slide, origin, near, near, false, captions[1]);
    draw_term(&slide, near, near, far, true, steps_equation(track, route, captions[2]));
    end_slide(&slide);
}

void figure_prefix(struct sink *sink, const struct track *track, struct query range)
{
    const struct model *model = track->model;
    struct scene scene = {sink, track, .route = range, .shows_sums = true};
    struct slide slide = {&scene, .top = 130, .bottom = 290};
    char meaning[SENTENCE_SIZE];
    snprintf(meaning, sizeof meaning,
             "right[i] is the %s from %s %" PRId64 " to i, and left[i] from i back to %" PRId64,
             model->cost, model->position, track->first, track->first);
    start_slide(&slide, "The two prefix rows");
    draw_words(&slide, 70, FONT - 2, meaning);
    draw_sums(&slide, ROW_RIGHT);
    draw_sums(&slide, ROW_LEFT);
    if (slide.stride > 1)
        scene_note(&scene, "one cell in %zu of each row is written out", slide.stride);
    end_slide(&slide);
}
