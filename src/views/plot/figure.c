#include "views/plot/figure.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "views/plot/slide.h"
#include "views/steps.h"

static void draw_fitted(struct sink *sink, int y, struct svg_font font, const char *text)
{
    /* Prose is narrower than digits are. */
    font.size =
        svg_fit(strlen(text) * (font.is_bold ? 8 : 7) / 8, SVG_WIDTH - 2 * SLIDE_EDGE, font.size);
    svg_text(sink, (struct point){SLIDE_EDGE, y}, font, text);
}

/* On two lines if they are long, broken between two notes. */
static void draw_notes(const struct scene *scene)
{
    enum { ONE_LINE = 100 };
    char notes[400];
    snprintf(notes, sizeof notes, "%s", buffer_text(&scene->notes));
    const struct svg_font font = {.size = SLIDE_SMALL_FONT};
    char *cut = strlen(notes) > ONE_LINE ? strchr(notes + strlen(notes) / 3, ';') : NULL;
    if (cut) {
        cut[1] = '\0';
        draw_fitted(scene->sink, SVG_HEIGHT - 34, font, notes);
    }
    draw_fitted(scene->sink, SVG_HEIGHT - 14, font, cut ? cut + 2 : notes);
}

void figure_print(struct scene *scene)
{
    const struct track *track = scene->track;
    const struct model *model = track->model;
    const struct query route = scene->route;
    const int64_t cost = prefix_cost(track->table, route.from, route.to);
    struct slide slide = {.scene = scene, .sink = scene->sink};
    char title[128];
    char formula[SUBTRACTION_SIZE];
    snprintf(title, sizeof title, "From %s %" PRId64 " to %s %" PRId64 ": %s %" PRId64,
             model->position, track_index(track, route.from), model->position,
             track_index(track, route.to), model->cost, cost);
    steps_subtraction(track, route, formula);
    text_append(formula, sizeof formula, " = %" PRId64, cost);

    svg_open(scene->sink, title);
    draw_fitted(scene->sink, 40, (struct svg_font){28, SVG_START, true}, title);
    draw_fitted(scene->sink, 70, (struct svg_font){.size = SLIDE_FONT - 2}, formula);
    scene->room = SLIDE_ROOM;
    scene_frame(scene, query_low(route), query_high(route));
    if (!scene_is_line(scene) || !slide_line(&slide))
        slide_chart(&slide);
    draw_notes(scene);
    svg_close(scene->sink);
}
