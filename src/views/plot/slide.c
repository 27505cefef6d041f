#include "views/plot/slide.h"

#include <inttypes.h>

#include "base/numbers.h"

enum { LEAST_FONT = 12 };

int slide_portion(int size, int64_t part, int64_t whole)
{
    for (; whole > INT32_MAX; whole /= 2)
        part /= 2;
    return whole > 0 ? (int)((size * part + whole / 2) / whole) : 0;
}

int slide_middle(const struct scene *scene, size_t cell)
{
    return (int)(scene->starts[cell] + scene->width / 2);
}

void slide_number(struct sink *sink, struct point place, struct svg_font font, int64_t number)
{
    char digits[DIGITS_SIZE];
    svg_text(sink, place, font, digits_format(number, digits));
}

void slide_row_title(const struct slide *slide, int y, const char *title)
{
    svg_text(slide->sink, (struct point){SLIDE_EDGE, y}, (struct svg_font){.size = SLIDE_FONT - 2},
             title);
}

void slide_choose_font(struct slide *slide)
{
    const struct scene *scene = slide->scene;
    slide->font =
        scene->span == 1 ? svg_fit(scene_label_width(scene), slide->pitch, SLIDE_FONT) : 0;
    if (slide->font < LEAST_FONT)
        slide->font = 0;
}

void slide_indexes(const struct slide *slide, int y)
{
    const struct scene *scene = slide->scene;
    const struct track *track = scene->track;
    const size_t end = scene->begin + scene->count;
    const size_t most =
        SLIDE_SPAN / (SLIDE_SMALL_FONT * (digits_width(track_index(track, end)) + 1));
    int64_t stride = 1;
    while (slide->font == 0 && scene->count / (size_t)stride > most)
        stride = scale_next_step(stride);
    slide_row_title(slide, y, track->model->position);
    const size_t past = (size_t)(track_index(track, scene->begin) % stride);
    for (size_t at = scene->begin + ((size_t)stride - past) % (size_t)stride; at < end;
         at += (size_t)stride) {
        const int x = (int)scene_middle(scene, at);
        const int half = SLIDE_SMALL_FONT * (int)digits_width(track_index(track, at)) / 3;
        const struct svg_font font = {slide->font ? slide->font : SLIDE_SMALL_FONT,
                                      x + half > SVG_WIDTH ? SVG_END : SVG_MIDDLE, false};
        slide_number(slide->sink, (struct point){x, y}, font, track_index(track, at));
        if (slide->font == 0)
            svg_line(slide->sink, (struct point){x, SLIDE_BOTTOM},
                     (struct point){x, SLIDE_BOTTOM + 6}, SVG_THIN);
    }
}

void slide_values(const struct slide *slide, int y)
{
    const struct scene *scene = slide->scene;
    slide_row_title(slide, y, scene->track->model->value);
    for (size_t cell = 0; cell < scene->cells; cell++)
        slide_number(slide->sink, (struct point){slide_middle(scene, cell), y},
                     (struct svg_font){slide->font, SVG_MIDDLE, false},
                     scene->track->values[scene->begin + cell]);
}

void slide_costs(const struct slide *slide, int y)
{
    struct scene *scene = slide->scene;
    const int64_t highest = scene_highest_cost(scene);
    slide_row_title(slide, y, scene->track->model->cost);
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const int64_t cost = scene_cost(scene, cell);
        const int x = (int)scene->starts[cell];
        if (cost >= 0 && slide->font > 0)
            slide_number(slide->sink, (struct point){slide_middle(scene, cell), y},
                         (struct svg_font){slide->font, SVG_MIDDLE, cost > 0}, cost);
        else if (cost > 0)
            svg_box(slide->sink,
                    (struct point){x, y - 1 - slide_portion(SLIDE_ROW - 8, cost, highest)},
                    (struct point){x + (int)scene->width, y}, SVG_BLACK, false);
    }
    if (slide->font == 0 && highest > 0)
        scene_note(scene, "the tallest %s bar is %" PRId64, scene->track->model->cost, highest);
}

void slide_ends(const struct slide *slide, int y)
{
    enum { WORD = 80 };
    const struct query route = slide->scene->route;
    const struct svg_font font = {SLIDE_FONT - 4, SVG_MIDDLE, true};
    const size_t far =
        size_min(scene_middle(slide->scene, query_high(route)), SVG_WIDTH - WORD / 2);
    const size_t near = size_min(scene_middle(slide->scene, query_low(route)), far - WORD);
    svg_text(slide->sink, (struct point){(int)far, y}, font,
             route.from < route.to ? "target" : "start");
    if (route.from != route.to)
        svg_text(slide->sink, (struct point){(int)near, y}, font,
                 route.from < route.to ? "start" : "target");
}
