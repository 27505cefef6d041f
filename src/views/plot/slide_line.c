/* A slide as a number line. */
#include "base/numbers.h"
#include "views/plot/slide.h"

enum { LINE = 290 };

static void draw_server(const struct slide *slide, size_t cell)
{
    const struct scene *scene = slide->scene;
    const struct track *track = scene->track;
    const size_t here = scene->begin + cell;
    const int x = slide_middle(scene, cell);
    const int reach = slide->pitch / 2 - 2;
    svg_dot(slide->sink, (struct point){x, LINE}, 9,
            scene_is_on_route(scene, cell) ? SVG_BLACK : SVG_WHITE);
    const struct point tail = {x, LINE + SLIDE_ROW + 4};
    svg_dot(slide->sink, tail, 2, SVG_BLACK);
    if (here > 0 && track->model->is_cheap(track, here, here - 1))
        svg_arrow(slide->sink, tail, (struct point){x - reach, tail.y}, SVG_THIN);
    if (here + 1 < track->length && track->model->is_cheap(track, here, here + 1))
        svg_arrow(slide->sink, tail, (struct point){x + reach, tail.y}, SVG_THIN);
}

static void draw_hop(const struct slide *slide, size_t from, size_t to)
{
    enum { HEIGHT = 70, ABOVE = 12 };
    const struct scene *scene = slide->scene;
    const struct track *track = scene->track;
    const int start = (int)scene_middle(scene, from) + (from < to ? 10 : -10);
    const int end = (int)scene_middle(scene, to) + (from < to ? -2 : 2);
    const bool is_cheap = track->model->is_cheap(track, from, to);
    svg_arch(slide->sink, (struct point){start, LINE - ABOVE}, end, HEIGHT,
             is_cheap ? SVG_DASHED : SVG_THICK);
    slide_number(slide->sink, (struct point){(start + end) / 2, LINE - ABOVE - HEIGHT - 10},
                 (struct svg_font){slide->font, SVG_MIDDLE, !is_cheap},
                 prefix_cost(track->table, from, to));
}

bool slide_line(struct slide *slide)
{
    struct scene *scene = slide->scene;
    const struct query route = scene->route;
    if (scene->count > SLIDE_ROOM / SCENE_LINE_PITCH)
        return false;
    scene_divide(scene, scene->count);
    const size_t roomy = scene_label_width(scene) * SLIDE_FONT * 2 / 3;
    slide->pitch = (int)size_min(roomy, SLIDE_SPAN / scene->count);
    slide_choose_font(slide);
    if (slide->font == 0)
        return false;
    const size_t pitch = (size_t)slide->pitch;
    scene_spread(scene, SLIDE_LEFT + pitch / 2, SLIDE_RIGHT - pitch / 2, pitch, SLIDE_SPAN);

    svg_line(slide->sink, (struct point){SLIDE_LEFT, LINE}, (struct point){SLIDE_RIGHT, LINE},
             SVG_THIN);
    for (size_t cell = 0; cell < scene->cells; cell++)
        draw_server(slide, cell);
    for (size_t step = 0; step < query_steps(route); step++)
        draw_hop(slide, query_position(route, step), query_position(route, step + 1));
    slide_ends(slide, LINE + 5 * SLIDE_ROW);
    if (query_steps(route) > 0) {
        slide_row_title(slide, LINE - 92, scene->track->model->cost);
        scene_note(scene, "dashed moves go to the closest, and cost 1; solid ones cost the gap");
    }
    slide_row_title(slide, LINE + SLIDE_ROW + 10, "closest");
    slide_values(slide, LINE + 2 * SLIDE_ROW + 20);
    slide_indexes(slide, LINE + 3 * SLIDE_ROW + 24);
    return true;
}
