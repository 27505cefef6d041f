#include "views/plot/labels.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"

static bool draw_label(const struct scene *scene, struct strip *row, size_t cell, const char *text,
                       enum style style)
{
    const size_t length = strlen(text);
    const size_t end = scene->starts[cell] + scene->width + (scene->width == 1 ? length / 2 : 0);
    const size_t x = size_min(end, scene->sink->width) - size_min(length, end);
    return strip_label(row, size_max(x, SCENE_MARGIN - 1), text, style);
}

void labels_print_walker(const struct scene *scene)
{
    struct strip row = {0};
    if (!scene->is_walk)
        return;
    strip_fill(&row, scene_middle(scene, scene->taken.to), 1, '@', STYLE_WARNING);
    strip_print(&row, scene->sink);
}

/* How far a cell is from its neighbour. There must be two cells. */
static size_t pitch_at(const struct scene *scene, size_t cell)
{
    return cell > 0 ? scene->starts[cell] - scene->starts[cell - 1]
                    : scene->starts[1] - scene->starts[0];
}

static void draw_index(const struct scene *scene, struct strip *row, struct strip *axis,
                       size_t position)
{
    char label[SCENE_LABEL_SIZE];
    if (position < scene->begin || position - scene->begin >= scene->count)
        return;
    const size_t cell = (position - scene->begin) / scene->span;
    scene_spell_index(scene, position, label);
    const int mark = text_is_letter(*label) ? *label : 0;
    const size_t x = scene_middle(scene, position);
    const bool drawn = draw_label(scene, row, cell, label, mark ? STYLE_STRONG : STYLE_PLAIN);
    if (axis && (mark || (drawn && axis->marks[x] == GLYPH_FLOOR)))
        strip_fill(axis, x, 1, mark ? mark : GLYPH_TICK, mark ? STYLE_STRONG : STYLE_PLAIN);
}

void labels_draw_indexes(const struct scene *scene, struct strip *row, struct strip *axis)
{
    const size_t last = scene->begin + scene->count - 1;
    const size_t pitch = scene->cells > 1 ? pitch_at(scene, 0) : SIZE_MAX / 2;
    const size_t digits = digits_width(track_index(scene->track, last));
    const bool all_fit = !axis || (scene->span == 1 && scene_widest_index(scene) < pitch);
    strip_text(row, 2, scene->track->model->position, STYLE_PLAIN);
    draw_index(scene, row, all_fit ? NULL : axis, scene->route.from);
    draw_index(scene, row, all_fit ? NULL : axis, scene->route.to);

    /* Then every index, or those that are round. */
    size_t stride = 1;
    while (!all_fit && stride / scene->span * pitch < digits + 1 + (pitch < 3))
        stride = (size_t)scale_next_step((int64_t)stride);
    const size_t past = (size_t)track_index(scene->track, scene->begin) % stride;
    for (size_t at = scene->begin + (stride - past) % stride; at <= last; at += stride)
        draw_index(scene, row, all_fit ? NULL : axis, at);
}

static bool draw_number(const struct scene *scene, struct strip *row, size_t cell, int64_t number,
                        enum style style)
{
    char digits[DIGITS_SIZE];
    /* Digits that reach under another cell would seem to be that cell's. */
    const bool is_too_wide = scene->cells > 1 && digits_width(number) > pitch_at(scene, cell);
    return !is_too_wide && draw_label(scene, row, cell, digits_format(number, digits), style);
}

bool labels_draw_values(const struct scene *scene, struct strip *row)
{
    bool fits = scene->span == 1;
    strip_text(row, 2, scene->track->model->value, STYLE_PLAIN);
    for (size_t cell = 0; fits && cell < scene->cells; cell++)
        fits =
            draw_number(scene, row, cell, scene->track->values[scene->begin + cell], STYLE_PLAIN);
    return fits;
}

static bool draw_cost_digits(const struct scene *scene, struct strip *row)
{
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const int64_t cost = scene_cost(scene, cell);
        if (cost >= 0 &&
            !draw_number(scene, row, cell, cost, cost > 0 ? STYLE_COSTLY : STYLE_CHEAP))
            return false;
    }
    return true;
}

static void draw_cost_bars(struct scene *scene, struct strip *row)
{
    const int64_t highest = scene_highest_cost(scene);
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const int64_t cost = scene_cost(scene, cell);
        if (cost <= 0)
            continue;
        const int level = (int)((double)cost / (double)highest * (STRIP_LEVELS - 1) + 0.5);
        strip_fill(row, scene->starts[cell], scene->width, GLYPH_LEVEL + level, STYLE_COSTLY);
    }
    if (highest > 0)
        scene_note(scene, "%s goes from %s (little) to %s (%" PRId64 ")", scene->track->model->cost,
                   strip_spelling(scene->sink, GLYPH_LEVEL),
                   strip_spelling(scene->sink, GLYPH_LEVEL + STRIP_LEVELS - 1), highest);
    else
        scene_note(scene, "the %s is 0 throughout", scene->track->model->cost);
}

void labels_draw_costs(struct scene *scene, struct strip *row)
{
    strip_text(row, 2, scene->track->model->cost, STYLE_PLAIN);
    const struct strip titled = *row;
    if (!draw_cost_digits(scene, row)) {
        *row = titled;
        draw_cost_bars(scene, row);
    }
}
