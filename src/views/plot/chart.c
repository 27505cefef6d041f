/* A scene as a bar chart. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "io/digits.h"
#include "views/plot/scene.h"

enum { MOST_ROWS = 10, LABEL_WIDTH = SCENE_MARGIN - 2, ROOMY_PITCH = 5 };

struct extent {
    int64_t low, high; /* low > high if it holds nothing */
};

struct chart {
    struct scene *scene;
    bool of_gaps;
    struct extent extents[STRIP_WIDTH];
    int64_t floor; /* row r stands for floor + r * step */
    int64_t step;
    int64_t rows;
    int64_t origin; /* taken off the rows' labels, if they would be too long otherwise */
};

static const struct extent nothing = {INT64_MAX, INT64_MIN};

static void widen(struct extent *extent, int64_t low, int64_t high)
{
    extent->low = low < extent->low ? low : extent->low;
    extent->high = high > extent->high ? high : extent->high;
}

static void place_cells(struct scene *scene)
{
    const size_t room = scene->sink->width - SCENE_MARGIN - 1;
    scene->span = (scene->count + room - 1) / room;
    scene->cells = (scene->count + scene->span - 1) / scene->span;
    size_t pitch = scene->span > 1 ? 1 : room / scene->cells;
    if (pitch > ROOMY_PITCH)
        pitch = size_min(pitch, size_max(ROOMY_PITCH, scene_label_width(scene)));
    scene->width = pitch >= ROOMY_PITCH ? pitch - 2 : size_max(pitch - 1, 1);
    for (size_t cell = 0; cell < scene->cells; cell++)
        scene->starts[cell] = SCENE_MARGIN + (cell + 1) * pitch - scene->width;
}

static struct extent measure(struct chart *chart)
{
    const struct scene *scene = chart->scene;
    const int64_t *values = scene->track->values;
    struct extent all = nothing;
    for (size_t cell = 0; cell < scene->cells; cell++) {
        struct extent extent = nothing;
        const size_t end = scene_position(scene, cell + 1);
        for (size_t at = size_max(scene_position(scene, cell), chart->of_gaps); at < end; at++) {
            const int64_t value = chart->of_gaps ? values[at] - values[at - 1] : values[at];
            widen(&extent, value, value);
        }
        chart->extents[cell] = extent;
        widen(&all, extent.low, extent.high);
    }
    return all.low > all.high ? (struct extent){0, 0} : all;
}

/* Writes 2500000000 as 2.5e9 if it is too long as it is. False if it still is. */
static bool spell_label(int64_t value, char into[DIGITS_SIZE])
{
    char digits[DIGITS_SIZE];
    if (strlen(digits_format(value, into)) < LABEL_WIDTH)
        return true;
    const int length = (int)strlen(digits_format(value < 0 ? -value : value, digits));
    int kept = length;
    while (digits[kept - 1] == '0')
        kept--;
    const int written = snprintf(into, DIGITS_SIZE, "%s%c%s%.*se%d", value < 0 ? "-" : "",
                                 digits[0], kept > 1 ? "." : "", kept - 1, digits + 1, length - 1);
    return written <= LABEL_WIDTH;
}

/* Picks a round step: 1, 2, 5, 10, 20… */
static void choose_scale(struct chart *chart, struct extent all)
{
    const int64_t most =
        (int64_t)size_min(MOST_ROWS, size_max(chart->scene->sink->height / 2 - 2, 4));
    chart->step = 1;
    for (int turn = 0;; turn++) {
        chart->floor = all.low - (all.low % chart->step + chart->step) % chart->step;
        chart->rows = (all.high + chart->step / 2 - chart->floor) / chart->step + 1;
        if (chart->rows <= most)
            break;
        chart->step = turn % 3 == 1 ? chart->step / 2 * 5 : chart->step * 2;
    }
    char label[DIGITS_SIZE];
    bool is_short = true;
    for (int64_t row = 0; row < chart->rows; row++)
        is_short = is_short && spell_label(chart->floor + row * chart->step, label);
    chart->origin = is_short ? 0 : chart->floor;
}

/* The height that a step taken into this cell falls from; INT64_MIN if there is no such fall. */
static int64_t fall_into(const struct chart *chart, size_t cell)
{
    const struct scene *scene = chart->scene;
    const size_t position = scene_position(scene, cell);
    if (chart->of_gaps || scene->span > 1 || scene_cost(scene, position, position + 1) <= 0)
        return INT64_MIN;
    return scene->track->values[scene->route.from < scene->route.to ? position - 1 : position + 1];
}

static void print_row(const struct chart *chart, int64_t level)
{
    const struct scene *scene = chart->scene;
    struct strip row = {0};
    char label[DIGITS_SIZE];
    spell_label(level - chart->origin, label);
    strip_text(&row, LABEL_WIDTH - strlen(label), label, STYLE_PLAIN);
    if (chart->origin != 0)
        strip_fill(&row, LABEL_WIDTH - strlen(label) - 1, 1, '+', STYLE_PLAIN);
    strip_fill(&row, SCENE_MARGIN - 1, 1, GLYPH_WALL, STYLE_PLAIN);
    const int64_t reach = level - chart->step / 2; /* a bar ends at the row that is nearest */
    for (size_t cell = 0; cell < scene->cells; cell++) {
        const struct extent extent = chart->extents[cell];
        const size_t x = scene->starts[cell];
        const bool is_on_route = scene_position(scene, cell) <= query_high(scene->route) &&
                                 scene_position(scene, cell + 1) > query_low(scene->route);
        if (extent.high >= reach)
            strip_fill(&row, x, scene->width, extent.low >= reach ? GLYPH_SOLID : GLYPH_SHADE,
                       is_on_route ? STYLE_CHEAP : STYLE_FAINT);
        else if (fall_into(chart, cell) >= reach)
            strip_fill(&row, x + scene->width / 2, 1, GLYPH_FALL, STYLE_COSTLY);
    }
    strip_print(&row, scene->sink);
}

/* Each cell's arrow points to where clearly more of its positions have their cheap neighbour. */
static void print_arrows(const struct scene *scene)
{
    const struct track *track = scene->track;
    struct strip row = {0};
    strip_text(&row, 2, "closest", STYLE_PLAIN);
    for (size_t cell = 0; cell < scene->cells; cell++) {
        size_t right = 0;
        size_t left = 0;
        const size_t begin = scene_position(scene, cell);
        for (size_t at = begin; at < scene_position(scene, cell + 1); at++) {
            right += at + 1 < track->length && track->model->is_cheap(track, at, at + 1);
            left += at > 0 && track->model->is_cheap(track, at, at - 1);
        }
        const int arrow = right > 2 * left ? '>' : left > 2 * right ? '<' : left > 0 ? 'x' : '.';
        strip_fill(&row, scene_middle(scene, begin), 1, arrow, STYLE_PLAIN);
    }
    strip_print(&row, scene->sink);
}

static void add_notes(const struct chart *chart)
{
    struct scene *scene = chart->scene;
    const struct model *model = scene->track->model;
    const char *things = chart->of_gaps ? "gaps" : model->values;
    if (chart->of_gaps)
        scene_note(scene, "bars are the gap before each %s", model->position);
    if (scene->span > 1)
        scene_note(scene, "%zu %s share a bar: %s up to the lowest, %s to the highest", scene->span,
                   model->positions, strip_spelling(scene->sink, GLYPH_SOLID),
                   strip_spelling(scene->sink, GLYPH_SHADE));
    if (scene->span > 1 && chart->of_gaps)
        scene_note(scene, "x: their closest lie both ways");
    if (chart->step > 1)
        scene_note(scene, "a row is %" PRId64 " high", chart->step);
    if (chart->origin != 0)
        scene_note(scene, "%s are counted from %" PRId64, things, chart->origin);
}

void chart_print(struct scene *scene, bool of_gaps)
{
    struct chart chart = {.scene = scene, .of_gaps = of_gaps};
    struct strip axis = {0};
    struct strip indexes = {0};
    place_cells(scene);
    choose_scale(&chart, measure(&chart));
    add_notes(&chart);

    scene_print_walker(scene);
    for (int64_t row = chart.rows - 1; row >= 0; row--)
        print_row(&chart, chart.floor + row * chart.step);
    const size_t end = scene->starts[scene->cells - 1] + scene->width + 1;
    strip_fill(&axis, SCENE_MARGIN - 1, 1, GLYPH_CORNER, STYLE_PLAIN);
    strip_fill(&axis, SCENE_MARGIN, end - SCENE_MARGIN, GLYPH_FLOOR, STYLE_PLAIN);
    scene_draw_indexes(scene, &indexes, &axis);
    strip_print(&axis, scene->sink);
    strip_print(&indexes, scene->sink);
    if (of_gaps)
        print_arrows(scene);
}
