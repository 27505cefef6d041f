/* A scene as a number line. */
#include "base/numbers.h"
#include "views/plot/scene.h"

enum { WIDEST_UNIT = 4 };

/* Places the positions at `scale` screen columns a unit, but at least `pitch` apart. Returns the
 * last one's place, and says whether any had to be moved apart. */
static size_t place(struct scene *scene, size_t pitch, double scale, bool *widened)
{
    const int64_t *values = scene->track->values + scene->begin;
    *widened = false;
    scene->starts[0] = SCENE_MARGIN + 1 + (pitch - 1) / 2;
    for (size_t i = 1; i < scene->count; i++) {
        const size_t columns = (size_t)((double)(values[i] - values[i - 1]) * scale + 0.5);
        *widened = *widened || columns < pitch;
        scene->starts[i] = scene->starts[i - 1] + size_max(columns, pitch);
    }
    return scene->starts[scene->count - 1];
}

static bool place_all(struct scene *scene)
{
    const size_t width = scene->sink->width;
    if (scene->count > width / SCENE_LINE_PITCH)
        return false;
    const int64_t *values = scene->track->values + scene->begin;
    const size_t pitch = scene_label_width(scene);
    const size_t limit = width - 1 - (pitch - 1) / 2;
    bool widened;
    if (place(scene, pitch, 0, &widened) > limit)
        return false;
    double scale = (double)width / (double)(values[scene->count - 1] - values[0] + 1);
    scale = scale < WIDEST_UNIT ? scale : WIDEST_UNIT;
    while (place(scene, pitch, scale, &widened) > limit)
        scale *= 0.95;
    scene->span = scene->width = 1;
    scene->cells = scene->count;
    if (scene->count > 1 && !scene->is_bare)
        scene_note(scene, "arrows point to each %s's closest", scene->track->model->position);
    if (scene->count > 1)
        scene_note(scene, "%s", widened ? "narrow gaps are drawn wider" : "gaps are to scale");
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
    scene_draw_values(scene, &values);
    for (size_t cell = 0; cell < scene->cells; cell++) {
        strip_fill(&line, scene->starts[cell], 1, GLYPH_NODE, STYLE_STRONG);
        if (cell + 1 < scene->cells)
            draw_gap(scene, &line, cell);
    }
    scene_draw_indexes(scene, &indexes, NULL);
    if (!scene->is_bare) {
        strip_text(&line, 2, "closest", STYLE_PLAIN);
        draw_outward_arrows(scene, &line);
        scene_draw_costs(scene, &costs);
    }
    scene_print_walker(scene);
    strip_print(&values, scene->sink);
    strip_print(&line, scene->sink);
    strip_print(&indexes, scene->sink);
    if (!scene->is_bare)
        strip_print(&costs, scene->sink);
    return true;
}
