#include "views/plot/scene.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"

static void centre(struct scene *scene, size_t count, size_t low, size_t high)
{
    scene->count = size_min(size_max(count, high - low + 1), scene->track->length);
    const size_t spare = scene->count - (high - low + 1);
    scene->begin = size_min(low - size_min(low, spare / 2), scene->track->length - scene->count);
}

void scene_frame(struct scene *scene, size_t low, size_t high)
{
    enum { FEWEST = 3, TIGHTEST = 3, ALWAYS_WHOLE = 9 };
    const struct track *track = scene->track;
    size_t count = scene->room / TIGHTEST;
    centre(scene, count, low, high);
    if (scene->count <= count && (track->length > ALWAYS_WHOLE || scene->is_walk))
        while (count > size_max(FEWEST, high - low + 1) &&
               scene->count * scene_label_width(scene) > scene->room)
            centre(scene, --count, low, high);
    if (scene->count < track->length)
        scene_note(scene, "%s %" PRId64 " to %" PRId64 " of %zu", track->model->positions,
                   track_index(track, scene->begin),
                   track_index(track, scene->begin + scene->count - 1), track->length);
}

void scene_divide(struct scene *scene, size_t most)
{
    scene->span = (scene->count + most - 1) / most;
    scene->cells = (scene->count + scene->span - 1) / scene->span;
}

static void widen(struct extent *extent, int64_t low, int64_t high)
{
    extent->low = low < extent->low ? low : extent->low;
    extent->high = high > extent->high ? high : extent->high;
}

struct extent scene_measure(const struct scene *scene, struct extent *extents)
{
    const struct extent nothing = {INT64_MAX, INT64_MIN};
    const int64_t *values = scene->track->values;
    const bool of_gaps = scene_is_line(scene);
    struct extent all = nothing;
    for (size_t cell = 0; cell < scene->cells; cell++) {
        struct extent extent = nothing;
        const size_t end = scene_position(scene, cell + 1);
        for (size_t at = size_max(scene_position(scene, cell), of_gaps); at < end; at++) {
            const int64_t value = of_gaps ? values[at] - values[at - 1] : values[at];
            widen(&extent, value, value);
        }
        extents[cell] = extent;
        widen(&all, extent.low, extent.high);
    }
    return all.low > all.high ? (struct extent){0, 0} : all;
}

char scene_arrow(const struct scene *scene, size_t cell)
{
    const struct track *track = scene->track;
    size_t right = 0;
    size_t left = 0;
    for (size_t at = scene_position(scene, cell); at < scene_position(scene, cell + 1); at++) {
        right += at + 1 < track->length && track->model->is_cheap(track, at, at + 1);
        left += at > 0 && track->model->is_cheap(track, at, at - 1);
    }
    return (char)(right > 2 * left ? '>' : left > 2 * right ? '<' : left > 0 ? 'x' : '.');
}

bool scene_is_on_route(const struct scene *scene, size_t cell)
{
    return scene->is_bare || (scene_position(scene, cell) <= query_high(scene->route) &&
                              scene_position(scene, cell + 1) > query_low(scene->route));
}

size_t scene_position(const struct scene *scene, size_t cell)
{
    return scene->begin + size_min(cell * scene->span, scene->count);
}

size_t scene_middle(const struct scene *scene, size_t position)
{
    return scene->starts[(position - scene->begin) / scene->span] + scene->width / 2;
}

/* The cost of the steps of `taken` that arrive in positions `begin` to `end` - 1; -1 if none does.
 */
static int64_t cost_into(const struct scene *scene, struct query taken, size_t begin, size_t end)
{
    const bool leftward = taken.from > taken.to;
    begin = size_max(begin, query_low(taken) + !leftward);
    end = size_min(end, query_high(taken) + !leftward);
    if (begin >= end)
        return -1;
    return leftward ? prefix_cost(scene->track->table, end, begin)
                    : prefix_cost(scene->track->table, begin - 1, end - 1);
}

int64_t scene_cost(const struct scene *scene, size_t cell)
{
    return cost_into(scene, scene->taken, scene_position(scene, cell),
                     scene_position(scene, cell + 1));
}

static const char *end_mark(const struct scene *scene, size_t position)
{
    if (scene->is_bare)
        return "";
    return position == scene->route.from ? "S:" : position == scene->route.to ? "T:" : "";
}

const char *scene_spell_index(const struct scene *scene, size_t position,
                              char into[SCENE_LABEL_SIZE])
{
    snprintf(into, SCENE_LABEL_SIZE, "%s%" PRId64, end_mark(scene, position),
             track_index(scene->track, position));
    return into;
}

static size_t widest_index(const struct scene *scene)
{
    char label[SCENE_LABEL_SIZE];
    size_t widest = 0;
    for (size_t i = 0; i < scene->count; i++)
        widest = size_max(widest, strlen(scene_spell_index(scene, scene->begin + i, label)));
    return widest;
}

size_t scene_label_width(const struct scene *scene)
{
    size_t widest = size_max(widest_index(scene), scene_is_line(scene) ? SCENE_LINE_PITCH - 1 : 0);
    for (size_t at = scene->begin; at < scene->begin + scene->count; at++) {
        /* The whole route's costs count, so that a walk's picture keeps its shape. */
        widest = size_max(widest, digits_width(cost_into(scene, scene->route, at, at + 1)));
        widest = size_max(widest, digits_width(scene->track->values[at]));
    }
    return widest + 1;
}

int64_t scene_next_step(int64_t step)
{
    int64_t leading = step;
    while (leading >= 10)
        leading /= 10;
    return leading == 2 ? step / 2 * 5 : step * 2;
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
    char label[SCENE_LABEL_SIZE];
    if (position < scene->begin || position - scene->begin >= scene->count)
        return;
    const size_t cell = (position - scene->begin) / scene->span;
    const char mark = *end_mark(scene, position);
    const size_t x = scene_middle(scene, position);
    const bool drawn = scene_label(scene, row, cell, scene_spell_index(scene, position, label),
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

    /* Then every index, or those that are round. */
    size_t stride = 1;
    while (!all_fit && stride / scene->span * pitch < digits + 1 + (pitch < 3))
        stride = (size_t)scene_next_step((int64_t)stride);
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
    return !is_too_wide && scene_label(scene, row, cell, digits_format(number, digits), style);
}

bool scene_draw_values(const struct scene *scene, struct strip *row)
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
    int64_t highest = 0;
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const int64_t cost = scene_cost(scene, cell);
        highest = cost > highest ? cost : highest;
    }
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

void scene_draw_costs(struct scene *scene, struct strip *row)
{
    strip_text(row, 2, scene->track->model->cost, STYLE_PLAIN);
    const struct strip titled = *row;
    if (!draw_cost_digits(scene, row)) {
        *row = titled;
        draw_cost_bars(scene, row);
    }
}
