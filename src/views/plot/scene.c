#include "views/plot/scene.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "views/plain.h"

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
    /* A question has no arrows, so it must show the server behind the start, which may be the
     * start's closest. */
    if (scene->hides_costs && scene_is_line(scene)) {
        if (scene->route.from < scene->route.to && low > 0)
            low--;
        if (scene->route.from > scene->route.to && high + 1 < track->length)
            high++;
    }
    centre(scene, count, low, high);
    const bool may_cut = track->length > ALWAYS_WHOLE || scene->prefers_labels;
    if (scene->count <= count && may_cut)
        while (count > size_max(FEWEST, high - low + 1) && !scene_has_room_for_labels(scene))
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

/* Places the cells after the first at `unit` for a difference of 1, but at least `pitch` apart.
 * Returns the last one's place, and says whether any had to be moved apart. */
static size_t place(struct scene *scene, size_t pitch, double unit, bool *widened)
{
    const int64_t *values = scene->track->values + scene->begin;
    *widened = false;
    for (size_t i = 1; i < scene->count; i++) {
        const size_t distance = (size_t)((double)(values[i] - values[i - 1]) * unit + 0.5);
        *widened = *widened || distance < pitch;
        scene->starts[i] = scene->starts[i - 1] + size_max(distance, pitch);
    }
    return scene->starts[scene->count - 1];
}

void scene_spread(struct scene *scene, size_t first, size_t last, size_t pitch, double widest_unit)
{
    const int64_t *values = scene->track->values + scene->begin;
    double unit = (double)(last - first) / (double)(values[scene->count - 1] - values[0] + 1) * 2;
    bool widened;
    unit = unit < widest_unit ? unit : widest_unit;
    scene->span = scene->width = 1;
    scene->cells = scene->count;
    scene->starts[0] = first;
    while (place(scene, pitch, unit, &widened) > last)
        unit *= 0.98;
    if (scene->count > 1)
        scene_note(scene, "%s", widened ? "narrow gaps are drawn wider" : "gaps are to scale");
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
        const size_t first = of_gaps ? 1 : 0; /* the first server has no gap before it */
        for (size_t at = size_max(scene_position(scene, cell), first); at < end; at++) {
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
    if (right > 2 * left)
        return '>';
    if (left > 2 * right)
        return '<';
    return left > 0 ? 'x' : '.';
}

bool scene_is_on_route(const struct scene *scene, size_t cell)
{
    return scene_position(scene, cell) <= query_high(scene->route) &&
           scene_position(scene, cell + 1) > query_low(scene->route);
}

size_t scene_position(const struct scene *scene, size_t cell)
{
    return scene->begin + size_min(cell * scene->span, scene->count);
}

size_t scene_first_round(const struct scene *scene, size_t stride)
{
    const size_t past = (size_t)track_index(scene->track, scene->begin) % stride;
    return scene->begin + (stride - past) % stride;
}

size_t scene_middle(const struct scene *scene, size_t position)
{
    return scene->starts[(position - scene->begin) / scene->span] + scene->width / 2;
}

/* The cost of the steps of `taken` that arrive in positions `begin` to `end` - 1, or -1. */
static int64_t cost_into(const struct scene *scene, struct query taken, size_t begin, size_t end)
{
    const bool leftward = taken.from > taken.to;
    const size_t shift = leftward ? 0 : 1; /* no step arrives at the start */
    begin = size_max(begin, query_low(taken) + shift);
    end = size_min(end, query_high(taken) + shift);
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

int64_t scene_highest_cost(const struct scene *scene)
{
    int64_t highest = 0;
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const int64_t cost = scene_cost(scene, cell);
        highest = cost > highest ? cost : highest;
    }
    return highest;
}

const char *scene_spell_index(const struct scene *scene, size_t position,
                              char into[SCENE_LABEL_SIZE])
{
    const char *mark = position == scene->route.from ? "S:"
                       : position == scene->route.to ? "T:"
                                                     : "";
    snprintf(into, SCENE_LABEL_SIZE, "%s%" PRId64, scene->marks_ends ? mark : "",
             track_index(scene->track, position));
    return into;
}

size_t scene_widest_index(const struct scene *scene)
{
    char label[SCENE_LABEL_SIZE];
    size_t widest = 0;
    for (size_t i = 0; i < scene->count; i++)
        widest = size_max(widest, strlen(scene_spell_index(scene, scene->begin + i, label)));
    return widest;
}

/* Values may be negative, so any cell of sum[] may be the widest. */
static size_t widest_total(const struct scene *scene)
{
    const size_t end = size_min(scene->begin + scene->count, plain_exact_cells(scene->track));
    size_t widest = digits_width(scene->track->first - 1); /* the index of its leading 0 */
    for (size_t at = scene->begin; at < end; at++)
        widest = size_max(widest, digits_width(track_cell(scene->track, ROW_SUM, at)));
    return widest;
}

size_t scene_widest_sum(const struct scene *scene)
{
    if (!scene->shows_sums)
        return 0;
    if (scene->is_plain)
        return widest_total(scene);
    const struct prefix_pair last =
        prefix_sums(scene->track->table, scene->begin + scene->count - 1);
    return digits_width(last.right > last.left ? last.right : last.left);
}

size_t scene_label_width(const struct scene *scene)
{
    const struct track *track = scene->track;
    size_t widest =
        size_max(scene_widest_index(scene), scene_is_line(scene) ? SCENE_LINE_PITCH - 1 : 0);
    for (size_t at = scene->begin; at < scene->begin + scene->count; at++) {
        /* All costs count, so that a picture keeps its shape as they come to be shown. */
        const int64_t cost = track->table ? cost_into(scene, scene->route, at, at + 1) : 0;
        widest = size_max(widest, digits_width(cost));
        widest = size_max(widest, digits_width(track->values[at]));
    }
    return size_max(widest, scene_widest_sum(scene)) + 1;
}

bool scene_has_room_for_labels(const struct scene *scene)
{
    const size_t places = scene->count + (scene_has_leading_zero(scene) ? 1 : 0);
    return places * scene_label_width(scene) <= scene->room;
}

void scene_note(struct scene *scene, const char *format, ...)
{
    char note[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    text_append(scene->notes, sizeof scene->notes, "%s%s", *scene->notes ? "; " : "", note);
}

void scene_note_no_values(struct scene *scene)
{
    scene_note(scene, "the %s are too many or too long to write out", scene->track->model->values);
}

void scene_note_bars(struct scene *scene, const char *dark, const char *light)
{
    const struct model *model = scene->track->model;
    if (scene_is_line(scene))
        scene_note(scene, "bars are the gap before each %s", model->position);
    if (scene->span > 1)
        scene_note(scene, "%zu %s share a bar: %s up to the lowest, %s to the highest", scene->span,
                   model->positions, dark, light);
}

int64_t scale_next_step(int64_t step)
{
    int64_t leading = step;
    while (leading >= 10)
        leading /= 10;
    return leading == 2 ? step / 2 * 5 : step * 2;
}

int64_t scale_round_down(int64_t value, int64_t step)
{
    return value - (value % step + step) % step;
}

int64_t scene_origin(struct scene *scene, const struct scale *scale)
{
    char label[DIGITS_SIZE];
    int64_t level = 0;
    while (level < scale->levels && scale_spell(scale->floor + level * scale->step, label))
        level++;
    if (level == scale->levels || scale->floor == 0)
        return 0;
    scene_note(scene, "%s are counted from %" PRId64,
               scene_is_line(scene) ? "gaps" : scene->track->model->values, scale->floor);
    return scale->floor;
}

bool scale_spell(int64_t value, char into[DIGITS_SIZE])
{
    char digits[DIGITS_SIZE];
    if (strlen(digits_format(value, into)) < SCALE_LABEL_WIDTH)
        return true;
    const int length = (int)strlen(digits_format(value < 0 ? -value : value, digits));
    int kept = length;
    while (digits[kept - 1] == '0')
        kept--;
    const int written = snprintf(into, DIGITS_SIZE, "%s%c%s%.*se%d", value < 0 ? "-" : "",
                                 digits[0], kept > 1 ? "." : "", kept - 1, digits + 1, length - 1);
    return written <= SCALE_LABEL_WIDTH;
}
