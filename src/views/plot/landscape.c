#include "views/plot/landscape.h"

#include <inttypes.h>

enum {
    HOP_HEIGHT = 70,
    LEAST_FONT = 12,
    LEAST_NARROW_FONT = 14,
    MOST_ON_A_LINE = 21,
    LEAST_ARROW_PITCH = 13, /* a narrower bar has no outline and no arrows */
    LEAST_BAR_PITCH = 4,
    MOST_CELLS = 200,
};

static int portion(int size, int64_t part, int64_t whole)
{
    return (int)(size * (double)part / (double)whole + 0.5);
}

static size_t span_of(const struct slide *slide)
{
    return (size_t)(slide->right - slide->left);
}

static size_t most_with_arrows(const struct slide *slide)
{
    return span_of(slide) / LEAST_ARROW_PITCH;
}

static bool is_here(const struct scene *scene, size_t cell)
{
    return scene->is_walk && scene_position(scene, cell) == scene->taken.to;
}

/* The steps taken, as far as they lie in the scene. */
static struct query steps_in_view(const struct scene *scene)
{
    const size_t last = scene->begin + scene->count - 1;
    return query_between(size_min(size_max(scene->taken.from, scene->begin), last),
                         size_min(size_max(scene->taken.to, scene->begin), last));
}

static bool has_steps(const struct scene *scene)
{
    return query_steps(scene->taken) > 0 || scene->keeps_room_for_steps;
}

static void choose_font(struct slide *slide)
{
    const struct scene *scene = &slide->scene;
    const size_t end = scene->begin + scene->count;
    slide->font = 0;
    if (scene->span == 1)
        slide->font = slide_fitting_font(scene_label_width(scene), slide->pitch, SLIDE_FONT);
    slide->stride = 1;
    if (slide->font >= (slide->is_narrow ? LEAST_NARROW_FONT : LEAST_FONT))
        return;
    const size_t digits =
        size_max(digits_width(track_index(scene->track, end)), scene_widest_sum(scene));
    const size_t most = span_of(slide) * 4 / 3 / ((size_t)slide->small_font * (digits + 1));
    slide->font = 0;
    while (scene->count / slide->stride >= size_max(most, 1))
        slide->stride = (size_t)scale_next_step((int64_t)slide->stride);
}

/* Every index if they fit, and else the round ones, with ticks under the bars. */
static void draw_indexes(struct slide *slide)
{
    const struct scene *scene = &slide->scene;
    const size_t end = scene->begin + scene->count;
    slide_start_row(slide, scene->track->model->position);
    if (scene_has_leading_zero(scene) && slide->font > 0)
        slide_number(slide, slide_middle(slide, BEFORE_FIRST), slide->y, scene->track->first - 1,
                     LETTERS_CENTRED);
    for (size_t at = scene_first_round(scene, slide->stride); at < end; at += slide->stride) {
        const int x = slide_middle(slide, at);
        slide_number(slide, x, slide->y, track_index(scene->track, at), LETTERS_CENTRED);
        if (slide->font == 0)
            svg_line(scene->sink, x, slide->bottom, x, slide->bottom + 6, PEN_THIN);
    }
    if (scene->is_walk)
        slide_frame_label(slide, scene->taken.to, PAINT_THICK_OUTLINE);
}

static void draw_values(struct slide *slide)
{
    const struct scene *scene = &slide->scene;
    slide_start_row(slide, slide->values_title ? slide->values_title : scene->track->model->value);
    for (size_t at = scene->begin; at < scene->begin + scene->count; at++)
        slide_number(slide, slide_middle(slide, at), slide->y, scene->track->values[at],
                     LETTERS_CENTRED);
}

static void draw_closest(struct slide *slide)
{
    const struct scene *scene = &slide->scene;
    const int reach = slide->pitch / 2 - 1;
    slide_start_row(slide, "closest");
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const char arrow = scene_arrow(scene, cell);
        const int x = slide_middle(slide, scene_position(scene, cell));
        const int y = slide->y - 6;
        /* A narrow cell has no room for an arrow in one half. */
        const int behind = arrow == 'x' || slide->font > 0 ? 0 : reach;
        if (slide->font > 0)
            svg_dot(scene->sink, x, y, 3, PAINT_FLAT_BLACK);
        if (arrow == '>' || arrow == 'x')
            svg_arrow(scene->sink, x - behind, y, x + reach, y, PEN_THIN);
        if (arrow == '<' || arrow == 'x')
            svg_arrow(scene->sink, x + behind, y, x - reach, y, PEN_THIN);
    }
}

/* The two words keep apart, and inside the slide. An end outside the scene has none. */
static void draw_ends(const struct slide *slide)
{
    enum { WORD = 80, SIZE = SLIDE_FONT - 4 };
    const struct scene *scene = &slide->scene;
    const struct query route = scene->route;
    const bool goes_right = route.from < route.to;
    const int y = slide->top - 46;
    size_t nearest = (size_t)slide->width - WORD / 2; /* where the next word may stand, at most */
    if (route.from == route.to) {
        const size_t x = size_min(scene_middle(scene, route.to), nearest - WORD / 2);
        svg_text(scene->sink, (int)x, y, SIZE, LETTERS_BOLD, "start = target");
        return;
    }
    if (scene_shows(scene, query_high(route))) {
        const size_t x = size_min(scene_middle(scene, query_high(route)), nearest);
        svg_text(scene->sink, (int)x, y, SIZE, LETTERS_BOLD, goes_right ? "target" : "start");
        nearest = x - WORD;
    }
    if (scene_shows(scene, query_low(route))) {
        const size_t x = size_min(scene_middle(scene, query_low(route)), nearest);
        svg_text(scene->sink, (int)x, y, SIZE, LETTERS_BOLD, goes_right ? "start" : "target");
    }
}

static int level_of(const struct slide *slide, int64_t value)
{
    const struct scale *scale = &slide->scale;
    return slide->bottom - portion(slide->bottom - slide->top, value - scale->floor,
                                   (scale->levels - 1) * scale->step);
}

/* Terrain stands on 0 unless that would squash its differences. Values that are to be added up
 * always go up or down from 0. */
static struct scale choose_scale(const struct scene *scene, struct extent all, int most_levels)
{
    const bool has_clear_differences = all.high < 13 || all.low < all.high / 2;
    const bool is_from_zero = all.low >= 0 && (scene->is_plain || has_clear_differences);
    const int64_t top = scene->is_plain && all.high < 0 ? 0 : all.high;
    for (int64_t step = 1;; step = scale_next_step(step)) {
        const int64_t floor = is_from_zero ? 0 : scale_round_down(all.low - 1, step);
        const int64_t levels = (top - floor - 1) / step + 2;
        if (levels <= most_levels)
            return (struct scale){floor, step, levels < 2 ? 2 : levels};
    }
}

static int ground_of(const struct slide *slide)
{
    return slide->scene.is_plain ? level_of(slide, 0) : slide->bottom;
}

static void draw_scale(struct slide *slide)
{
    struct scene *scene = &slide->scene;
    const struct scale *scale = &slide->scale;
    const int64_t origin = scene_origin(scene, scale);
    for (int64_t level = 0; level < scale->levels; level++) {
        const int64_t value = scale->floor + level * scale->step;
        const int y = level_of(slide, value);
        char label[DIGITS_SIZE];
        scale_spell(value - origin, label);
        svg_line(scene->sink, slide->left - 4, y, slide->right, y,
                 y == ground_of(slide) ? PEN_THIN : PEN_FAINT);
        svg_text(scene->sink, slide->left - 10, y + slide->small_font / 3, slide->small_font,
                 LETTERS_RIGHT, label);
    }
    slide_words(slide, slide->top - SLIDE_FONT, SLIDE_FONT - 2,
                scene_is_line(scene) ? "gap" : scene->track->model->value);
}

/* From the ground up or down to `value`. */
static void draw_column(const struct slide *slide, size_t cell, int64_t value, enum paint paint)
{
    const struct scene *scene = &slide->scene;
    const int left = (int)scene->starts[cell];
    const int end = level_of(slide, value);
    const int ground = ground_of(slide);
    svg_box(scene->sink, left, end < ground ? end : ground, left + (int)scene->width,
            end < ground ? ground : end, paint);
}

static enum paint paint_of(const struct scene *scene, size_t cell)
{
    if (is_here(scene, cell))
        return PAINT_DARK;
    return scene_is_on_route(scene, cell) ? PAINT_GREY : PAINT_WHITE;
}

static void draw_bar(const struct slide *slide, size_t cell, struct extent extent)
{
    if (slide->scene.count <= most_with_arrows(slide)) {
        draw_column(slide, cell, extent.high, paint_of(&slide->scene, cell));
        return;
    }
    /* The longer of the two comes first, so that the other shows on it. */
    const bool hangs = slide->scene.is_plain && extent.high < 0;
    if (extent.high > extent.low && !hangs)
        draw_column(slide, cell, extent.high, PAINT_FLAT_LIGHT);
    draw_column(slide, cell, extent.low, PAINT_FLAT_DARK);
    if (extent.high > extent.low && hangs)
        draw_column(slide, cell, extent.high, PAINT_FLAT_LIGHT);
}

/* The way from the top of one column to the top of the next: across and down, or up and across. */
static void draw_step(const struct slide *slide, size_t from, size_t to)
{
    enum { ABOVE = 8 };
    const struct track *track = slide->scene.track;
    struct sink *sink = slide->scene.sink;
    const int aside = (from < to ? 1 : -1) * (int)slide->scene.width / 5;
    const int x = slide_middle(slide, from) + aside;
    const int y = level_of(slide, track->values[from]);
    const int to_x = slide_middle(slide, to) - aside;
    const int to_y = level_of(slide, track->values[to]);
    const bool falls = track->values[from] > track->values[to];
    const int over = (falls ? y : to_y) - ABOVE;
    svg_line(sink, x, y, x, over, PEN_DASHED);
    if (!falls) {
        svg_arrow(sink, x, over, to_x, over, PEN_DASHED);
        return;
    }
    /* The arrow is as long as the fall, unless it would then be too short to see. */
    const int brink = y < to_y - 3 * ABOVE ? y : over;
    svg_line(sink, x, over, to_x, over, PEN_DASHED);
    svg_line(sink, to_x, over, to_x, brink, PEN_DASHED);
    svg_arrow(sink, to_x, brink, to_x, to_y, slide->font > 0 ? PEN_THICK : PEN_THIN);
    if (slide->font > 0)
        slide_number(slide, to_x, over - 6, prefix_cost(track->table, from, to), LETTERS_BOLD);
}

static void place_bars(struct slide *slide)
{
    enum { WIDEST = 270 };
    struct scene *scene = &slide->scene;
    const size_t span = span_of(slide);
    const size_t most_bars = size_min(span / LEAST_BAR_PITCH, MOST_CELLS);
    scene_divide(scene, scene_is_line(scene) ? most_with_arrows(slide) : most_bars);
    const size_t leading = scene_has_leading_zero(scene) ? 1 : 0;
    const size_t places = leading + scene->cells;
    scene->width = size_min(span / places, WIDEST);
    const size_t first = (size_t)slide->left + (span - places * scene->width) / 2;
    for (size_t cell = 0; cell < scene->cells; cell++)
        scene->starts[cell] = first + (leading + cell) * scene->width;
    slide->pitch = (int)scene->width;
}

/* Bars: the terrain with its falls, or the gaps between many servers. */
static void draw_chart(struct slide *slide)
{
    struct scene *scene = &slide->scene;
    struct extent extents[MOST_CELLS];
    const struct query steps = steps_in_view(scene);
    const int most_levels = (slide->bottom - slide->top) / (slide->small_font + 2) + 1;
    place_bars(slide);
    choose_font(slide);
    slide->scale = choose_scale(scene, scene_measure(scene, extents), most_levels);

    draw_scale(slide);
    for (size_t cell = 0; cell < scene->cells; cell++)
        if (extents[cell].low <= extents[cell].high)
            draw_bar(slide, cell, extents[cell]);
    scene_note_bars(scene, "dark", "light");
    if (scene_is_line(scene) || scene->count > most_with_arrows(slide) || !has_steps(scene))
        return;
    for (size_t step = 0; step < query_steps(steps); step++)
        draw_step(slide, query_position(steps, step), query_position(steps, step + 1));
    scene_note(scene, "solid arrows are falls; dashed ones cost nothing");
}

static void draw_hop(const struct slide *slide, int y, size_t from, size_t to)
{
    const struct track *track = slide->scene.track;
    const int x = slide_middle(slide, from) + (from < to ? 10 : -10);
    const int to_x = slide_middle(slide, to) + (from < to ? -2 : 2);
    const bool is_cheap = track->model->is_cheap(track, from, to);
    svg_arch(slide->scene.sink, x, to_x, y, HOP_HEIGHT, is_cheap ? PEN_DASHED : PEN_THICK);
    slide_number(slide, (x + to_x) / 2, y - HOP_HEIGHT - 10, prefix_cost(track->table, from, to),
                 is_cheap ? LETTERS_CENTRED : LETTERS_BOLD);
}

/* False if there are too many servers to label each. */
static bool place_on_line(struct slide *slide)
{
    struct scene *scene = &slide->scene;
    if (scene->count > MOST_ON_A_LINE)
        return false;
    scene_divide(scene, scene->count);
    const size_t pitch =
        size_min(scene_label_width(scene) * SLIDE_FONT * 2 / 3, span_of(slide) / scene->count);
    slide->pitch = (int)pitch;
    choose_font(slide);
    if (slide->font > 0)
        scene_spread(scene, (size_t)slide->left + pitch / 2, (size_t)slide->right - pitch / 2,
                     pitch, (double)span_of(slide));
    return slide->font > 0;
}

static void draw_line(struct slide *slide)
{
    enum { ABOVE = 12, RADIUS = 9 };
    struct scene *scene = &slide->scene;
    const struct query steps = steps_in_view(scene);

    /* A line is lower than bars are. On a slide of fixed height it takes the middle of their room.
     */
    const int highest = slide->top + (has_steps(scene) ? HOP_HEIGHT + 4 : -2 * ABOVE);
    const int y = slide->has_own_height ? highest : (slide->top + slide->bottom) / 2 + 15;
    slide->top = has_steps(scene) ? y - HOP_HEIGHT - 4 : y + 2 * ABOVE;
    slide->bottom = y + ABOVE;
    svg_line(scene->sink, slide->left, y, slide->right, y, PEN_THIN);
    for (size_t cell = 0; cell < scene->cells; cell++)
        svg_dot(scene->sink, (int)scene->starts[cell], y, is_here(scene, cell) ? ABOVE : RADIUS,
                paint_of(scene, cell));
    if (!has_steps(scene))
        return;
    for (size_t step = 0; step < query_steps(steps); step++)
        draw_hop(slide, y - ABOVE, query_position(steps, step), query_position(steps, step + 1));
    slide_words(slide, y - ABOVE - HOP_HEIGHT - 10, SLIDE_FONT - 2, scene->track->model->cost);
    scene_note(scene, "dashed moves go to the closest, and cost 1; solid ones cost the gap");
}

void landscape_draw(struct slide *slide)
{
    struct scene *scene = &slide->scene;
    const bool shows_closest = scene_is_line(scene) && !scene->hides_costs;
    if (scene_is_line(scene) && place_on_line(slide))
        draw_line(slide);
    else
        draw_chart(slide);
    if (slide->names_ends)
        draw_ends(slide);
    slide->y = slide->bottom;
    if (shows_closest && slide->font > 0)
        draw_closest(slide);
    draw_indexes(slide);
    if (slide->font > 0)
        draw_values(slide);
    else if (shows_closest && scene->span == 1)
        draw_closest(slide);
    else if (scene->hides_costs)
        scene_note_no_values(scene);
}

void landscape_draw_costs(struct slide *slide)
{
    struct scene *scene = &slide->scene;
    if (slide->scale.levels == 0)
        return;
    const int64_t highest = scene_highest_cost(scene);
    slide_start_row(slide, scene->track->model->cost);
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const int64_t cost = scene_cost(scene, cell);
        const int x = (int)scene->starts[cell];
        if (cost >= 0 && slide->font > 0)
            slide_number(slide, x + slide->pitch / 2, slide->y, cost,
                         cost > 0 ? LETTERS_BOLD : LETTERS_CENTRED);
        else if (cost > 0)
            svg_box(scene->sink, x, slide->y - 1 - portion(SLIDE_ROW - 8, cost, highest),
                    x + slide->pitch, slide->y, PAINT_FLAT_BLACK);
    }
    if (slide->font == 0 && highest > 0)
        scene_note(scene, "the tallest %s bar is %" PRId64, scene->track->model->cost, highest);
}
