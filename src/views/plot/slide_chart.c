/* A slide as a bar chart. */
#include "base/numbers.h"
#include "views/plot/slide.h"

enum { MOST_WITH_ARROWS = 60, MOST_CELLS = 200, MOST_LEVELS = 13 };

static int level_of(const struct scale *scale, int64_t value)
{
    return SLIDE_BOTTOM - slide_portion(SLIDE_BOTTOM - SLIDE_TOP, value - scale->floor,
                                        (scale->levels - 1) * scale->step);
}

/* Bars stand on 0 unless that would squash their differences. */
static struct scale choose_scale(struct extent all)
{
    const bool is_from_zero = all.low >= 0 && (all.high < MOST_LEVELS || all.low < all.high / 2);
    for (int64_t step = 1;; step = scale_next_step(step)) {
        const int64_t floor = is_from_zero ? 0 : scale_round_down(all.low - 1, step);
        const int64_t levels = (all.high - floor - 1) / step + 2;
        if (levels <= MOST_LEVELS)
            return (struct scale){floor, step, levels < 2 ? 2 : levels};
    }
}

static void draw_scale(const struct slide *slide, const struct scale *scale)
{
    const int64_t origin = scale_origin(scale);
    for (int64_t level = 0; level < scale->levels; level++) {
        const int64_t value = scale->floor + level * scale->step;
        const int y = level_of(scale, value);
        char label[DIGITS_SIZE];
        scale_spell(value - origin, label);
        svg_line(slide->sink, (struct point){SLIDE_LEFT - 4, y}, (struct point){SLIDE_RIGHT, y},
                 level == 0 ? SVG_THIN : SVG_FAINT);
        svg_text(slide->sink, (struct point){SLIDE_LEFT - 10, y + SLIDE_SMALL_FONT / 3},
                 (struct svg_font){SLIDE_SMALL_FONT, SVG_END, false}, label);
    }
    slide_row_title(slide, SLIDE_TOP - SLIDE_FONT,
                    scene_is_line(slide->scene) ? "gap" : slide->scene->track->model->value);
    scene_note_origin(slide->scene, origin);
}

static void draw_bar(const struct slide *slide, const struct scale *scale, size_t cell,
                     struct extent extent)
{
    const struct scene *scene = slide->scene;
    const int x = (int)scene->starts[cell];
    const struct point foot = {x + (int)scene->width, SLIDE_BOTTOM};
    if (extent.low > extent.high)
        return;
    const struct point top = {x, level_of(scale, extent.high)};
    if (scene->span == 1 && scene->cells <= MOST_WITH_ARROWS) {
        svg_box(slide->sink, top, foot, scene_is_on_route(scene, cell) ? SVG_GREY : SVG_WHITE,
                true);
        return;
    }
    if (extent.high > extent.low)
        svg_box(slide->sink, top, foot, SVG_GREY, false);
    svg_box(slide->sink, (struct point){x, level_of(scale, extent.low)}, foot, SVG_DARK, false);
}

/* The way from the top of one column to the top of the next: across and down, or up and across. */
static void draw_step(const struct slide *slide, const struct scale *scale, size_t from, size_t to)
{
    enum { ABOVE = 8 };
    const struct scene *scene = slide->scene;
    const int aside = (from < to ? 1 : -1) * (int)scene->width / 5;
    const int64_t *values = scene->track->values;
    const struct point start = {(int)scene_middle(scene, from) + aside,
                                level_of(scale, values[from])};
    const struct point end = {(int)scene_middle(scene, to) - aside, level_of(scale, values[to])};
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
        slide_number(slide->sink, (struct point){end.x, corner.y - 6},
                     (struct svg_font){slide->font, SVG_MIDDLE, true},
                     prefix_cost(scene->track->table, from, to));
}

static void draw_closest_row(const struct slide *slide, int y)
{
    struct scene *scene = slide->scene;
    slide_row_title(slide, y, "closest");
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const char arrow = scene_arrow(scene, cell);
        const struct point middle = {slide_middle(scene, cell), y - 6};
        const struct point left = {middle.x - slide->pitch / 2 + 1, middle.y};
        const struct point right = {middle.x + slide->pitch / 2 - 1, middle.y};
        if (arrow == '>' || arrow == 'x')
            svg_arrow(slide->sink, arrow == 'x' ? middle : left, right, SVG_THIN);
        if (arrow == '<' || arrow == 'x')
            svg_arrow(slide->sink, arrow == 'x' ? middle : right, left, SVG_THIN);
    }
    scene_note(scene, "bars are the gap before each %s", scene->track->model->position);
}

static void place_cells(struct slide *slide)
{
    enum { WIDEST = 270 };
    struct scene *scene = slide->scene;
    scene_divide(scene, scene_is_line(scene) ? MOST_WITH_ARROWS : MOST_CELLS);
    scene->width = size_min(SLIDE_SPAN / scene->cells, WIDEST);
    const size_t left = SLIDE_LEFT + (SLIDE_SPAN - scene->cells * scene->width) / 2;
    for (size_t cell = 0; cell < scene->cells; cell++)
        scene->starts[cell] = left + cell * scene->width;
    slide->pitch = (int)scene->width;
    slide_choose_font(slide);
}

void slide_chart(struct slide *slide)
{
    struct scene *scene = slide->scene;
    struct extent extents[MOST_CELLS];
    const struct query route = scene->route;
    const bool has_steps = !scene_is_line(scene) && scene->count <= MOST_WITH_ARROWS;
    place_cells(slide);
    const struct scale scale = choose_scale(scene_measure(scene, extents));
    draw_scale(slide, &scale);
    for (size_t cell = 0; cell < scene->cells; cell++)
        draw_bar(slide, &scale, cell, extents[cell]);
    for (size_t step = 0; has_steps && step < query_steps(route); step++)
        draw_step(slide, &scale, query_position(route, step), query_position(route, step + 1));
    if (has_steps && query_steps(route) > 0)
        scene_note(scene, "solid arrows are falls; dashed ones cost nothing");
    if (scene->span > 1)
        scene_note(scene, "%zu %s share a bar: dark up to the lowest, light to the highest",
                   scene->span, scene->track->model->positions);
    slide_ends(slide, SLIDE_TOP - 46);

    int y = SLIDE_BOTTOM + SLIDE_ROW;
    slide_indexes(slide, y);
    if (scene_is_line(scene))
        draw_closest_row(slide, y += SLIDE_ROW);
    else if (slide->font > 0)
        slide_values(slide, y += SLIDE_ROW);
    slide_costs(slide, y + SLIDE_ROW);
}
