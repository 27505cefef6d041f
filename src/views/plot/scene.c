#include "views/plot/scene.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "io/digits.h"

enum { LABEL_SIZE = DIGITS_SIZE + 8 };

size_t scene_position(const struct scene *scene, size_t cell)
{
    return scene->begin + size_min(cell * scene->span, scene->count);
}

size_t scene_middle(const struct scene *scene, size_t position)
{
    return scene->starts[(position - scene->begin) / scene->span] + scene->width / 2;
}

int64_t scene_cost(const struct scene *scene, size_t begin, size_t end)
{
    const struct query taken = scene->taken;
    const bool leftward = taken.from > taken.to;
    begin = size_max(begin, query_low(taken) + !leftward);
    end = size_min(end, query_high(taken) + !leftward);
    if (begin >= end)
        return -1;
    return leftward ? prefix_cost(scene->track->table, end, begin)
                    : prefix_cost(scene->track->table, begin - 1, end - 1);
}

static const char *end_mark(const struct scene *scene, size_t position)
{
    return position == scene->route.from ? "S:" : position == scene->route.to ? "T:" : "";
}

static const char *spell_index(const struct scene *scene, size_t position, char into[LABEL_SIZE])
{
    snprintf(into, LABEL_SIZE, "%s%" PRId64, end_mark(scene, position),
             track_index(scene->track, position));
    return into;
}

static size_t widest_index(const struct scene *scene)
{
    char label[LABEL_SIZE];
    size_t widest = 0;
    for (size_t i = 0; i < scene->count; i++)
        widest = size_max(widest, strlen(spell_index(scene, scene->begin + i, label)));
    return widest;
}

size_t scene_label_width(const struct scene *scene)
{
    /* The whole route's costs count, so that a walk's picture keeps its shape. */
    struct scene whole = {.track = scene->track, .taken = scene->route};
    size_t widest = widest_index(scene);
    for (size_t at = scene->begin; at < scene->begin + scene->count; at++)
        widest = size_max(widest, digits_width(scene_cost(&whole, at, at + 1)));
    return widest + 1;
}

bool scene_label(const struct scene *scene, struct strip *row, size_t cell, const char *text,
                 enum style style)
{
    const size_t length = strlen(text);
    const size_t end = scene->starts[cell] + scene->width + (scene->width == 1 ? length / 2 : 0);
    const size_t x = size_min(end, scene->sink->width) - size_min(length, end);
    return strip_label(row, size_max(x, SCENE_MARGIN - 1), text, style);
}

void scene_note(struct scene *scene, const char *format, ...)
{
    char note[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    buffer_append_text(&scene->notes, scene->notes.length > 0 ? "; " : "");
    buffer_append_text(&scene->notes, note);
}

void scene_print_walker(const struct scene *scene)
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
    char label[LABEL_SIZE];
    if (position < scene->begin || position - scene->begin >= scene->count)
        return;
    const size_t cell = (position - scene->begin) / scene->span;
    const char mark = *end_mark(scene, position);
    const size_t x = scene_middle(scene, position);
    const bool drawn = scene_label(scene, row, cell, spell_index(scene, position, label),
                                   mark ? STYLE_STRONG : STYLE_PLAIN);
    if (axis && (mark || (drawn && axis->marks[x] == GLYPH_FLOOR)))
        strip_fill(axis, x, 1, mark ? mark : GLYPH_TICK, mark ? STYLE_STRONG : STYLE_PLAIN);
}

void scene_draw_indexes(const struct scene *scene, struct strip *row, struct strip *axis)
{
    const size_t last = scene->begin + scene->count - 1;
    const size_t pitch = scene->cells > 1 ? pitch_at(scene, 0) : SIZE_MAX / 2;
    const size_t digits = digits_width(track_index(scene->track, last));
    const bool all_fit = !axis || (scene->span == 1 && widest_index(scene) < pitch);
    strip_text(row, 2, scene->track->model->position, STYLE_PLAIN);
    draw_index(scene, row, all_fit ? NULL : axis, scene->route.from);
    draw_index(scene, row, all_fit ? NULL : axis, scene->route.to);

    /* Then every index, or every 2nd, 5th, 10th, 20th… */
    size_t stride = 1;
    for (size_t turn = 0; !all_fit && stride / scene->span * pitch < digits + 1 + (pitch < 3);
         turn++)
        stride = turn % 3 == 1 ? stride / 2 * 5 : stride * 2;
    const size_t past = (size_t)track_index(scene->track, scene->begin) % stride;
    for (size_t at = scene->begin + (stride - past) % stride; at <= last; at += stride)
        draw_index(scene, row, all_fit ? NULL : axis, at);
}

static int64_t cost_of_cell(const struct scene *scene, size_t cell)
{
    return scene_cost(scene, scene_position(scene, cell), scene_position(scene, cell + 1));
}

static bool draw_cost_digits(const struct scene *scene, struct strip *row)
{
    for (size_t cell = 0; cell < scene->cells; cell++) {
        char digits[DIGITS_SIZE];
        const int64_t cost = cost_of_cell(scene, cell);
        if (cost < 0)
            continue;
        /* Digits that reach under another cell would seem to be that cell's. */
        const bool is_too_wide = scene->cells > 1 && digits_width(cost) > pitch_at(scene, cell);
        if (is_too_wide || !scene_label(scene, row, cell, digits_format(cost, digits),
                                        cost > 0 ? STYLE_COSTLY : STYLE_CHEAP))
            return false;
    }
    return true;
}

static void draw_cost_bars(struct scene *scene, struct strip *row)
{
    int64_t highest = 0;
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const int64_t cost = cost_of_cell(scene, cell);
        highest = cost > highest ? cost : highest;
    }
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const int64_t cost = cost_of_cell(scene, cell);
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

void scene_print_costs(struct scene *scene)
{
    struct strip row = {0};
    strip_text(&row, 2, scene->track->model->cost, STYLE_PLAIN);
    const struct strip bare = row;
    if (!draw_cost_digits(scene, &row)) {
        row = bare;
        draw_cost_bars(scene, &row);
    }
    strip_print(&row, scene->sink);
}
