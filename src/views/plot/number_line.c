/* A scene as a number line. */
#include "views/plot/labels.h"

enum { WIDEST_UNIT = 4 };

static bool place_all(struct scene *scene)
{
    const size_t width = scene->sink->width;
    if (scene->count > width / SCENE_LINE_PITCH)
        return false;
    const size_t pitch = scene_label_width(scene);
    const size_t first = SCENE_MARGIN + 1 + (pitch - 1) / 2;
    const size_t last = width - 1 - (pitch - 1) / 2;
    if (first + (scene->count - 1) * pitch > last)
        return false;
    if (scene->count > 1 && !scene->is_bare)
        scene_note(scene, "arrows point to each %s's closest", scene->track->model->position);
    scene_spread(scene, first, last, pitch, WIDEST_UNIT);
    return true;
}

static void draw_gap(const struct scene *scene, struct strip *line, size_t cell)
{
    const struct track *track = scene->track;
    const size_t near = scene->begin + cell;
    const size_t start = scene->starts[cell] + 1;
    const size_t end = scene->starts[cell + 1];
    const bool rightward = !scene->is_bare && track->model->is_cheap(track, near, near + 1);
    const bool leftward = !scene->is_bare && track->model->is_cheap(track, near + 1, near);
    enum style style = STYLE_FAINT;
    if (near >= query_low(scene->taken) && near < query_high(scene->taken))
        style = (scene->route.from < scene->route.to ? rightward : leftward) ? STYLE_CHEAP
                                                                             : STYLE_COSTLY;
    strip_fill(line, start, end - start, rightward || leftward ? GLYPH_FLOOR : GLYPH_GAP, style);
    if (leftward)
        strip_fill(line, start, 1, '<', style);
    if (rightward)
        strip_fill(line, end - 1, 1, '>', style);
}

/* An end of the scene may have its closest just outside it. */
static void draw_outward_arrows(const struct scene *scene, struct strip *line)
{
    const struct track *track = scene->track;
    const size_t last = scene->begin + scene->count - 1;
    if (scene->begin > 0 && track->model->is_cheap(track, scene->begin, scene->begin - 1))
        strip_fill(line, scene->starts[0] - 1, 1, '<', STYLE_FAINT);
    if (last + 1 < track->length && track->model->is_cheap(track, last, last + 1))
        strip_fill(line, scene->starts[scene->count - 1] + 1, 1, '>', STYLE_FAINT);
}

bool number_line_print(struct scene *scene)
{
    struct strip values = {0};
    struct strip line = {0};
    struct strip indexes = {0};
    struct strip costs = {0};
    if (!place_all(scene))
        return false;
    labels_draw_values(scene, &values);
    for (size_t cell = 0; cell < scene->cells; cell++) {
        strip_fill(&line, scene->starts[cell], 1, GLYPH_NODE, STYLE_STRONG);
        if (cell + 1 < scene->cells)
            draw_gap(scene, &line, cell);
    }
    labels_draw_indexes(scene, &indexes, NULL);
    if (!scene->is_bare) {
        strip_text(&line, 2, "closest", STYLE_PLAIN);
        draw_outward_arrows(scene, &line);
        labels_draw_costs(scene, &costs);
    }
    labels_print_walker(scene);
    strip_print(&values, scene->sink);
    strip_print(&line, scene->sink);
    strip_print(&indexes, scene->sink);
    if (!scene->is_bare)
        strip_print(&costs, scene->sink);
    return true;
}
