/* A scene as a bar chart. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "io/digits.h"
#include "views/plot/scene.h"

enum { SCALED_ROWS = 10, ROWS_IN_A_PIPE = 20, LABEL_WIDTH = SCENE_MARGIN - 2, ROOMY_PITCH = 5 };

/* The rows below the bars. */
enum { AXIS, INDEXES, VALUES, ARROWS, COSTS, FOOT_ROWS };

struct chart {
    struct scene *scene;
    bool of_gaps;
    struct extent extents[STRIP_WIDTH];
    int64_t floor; /* row r stands for floor + r * step */
    int64_t step;
    int64_t rows;
    int64_t origin; /* taken off the rows' labels, if they would be too long otherwise */
    struct strip foot[FOOT_ROWS];
    bool is_shown[FOOT_ROWS];
};

static void place_cells(struct scene *scene)
{
    scene_divide(scene, scene->room);
    size_t pitch = scene->span > 1 ? 1 : scene->room / scene->cells;
    if (pitch > ROOMY_PITCH)
        pitch = size_min(pitch, size_max(ROOMY_PITCH, scene_label_width(scene)));
    scene->width = pitch >= ROOMY_PITCH ? pitch - 2 : size_max(pitch - 1, 1);
    for (size_t cell = 0; cell < scene->cells; cell++)
        scene->starts[cell] = SCENE_MARGIN + (cell + 1) * pitch - scene->width;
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

/* How many rows of bars leave room on the screen for the rest of the picture and the prompt. */
static size_t rows_that_fit(const struct chart *chart)
{
    enum { LONGEST_WORD = 12 };
    const struct scene *scene = chart->scene;
    const size_t a_line = scene->sink->width - LONGEST_WORD;
    if (!scene->sink->is_terminal)
        return ROWS_IN_A_PIPE;
    size_t others = 1 + (scene->notes.length + a_line - 1) / a_line;
    for (size_t row = 0; row < FOOT_ROWS; row++)
        others += chart->is_shown[row];
    if (scene->is_walk) /* the walker, and two sentences that a narrow screen wraps */
        others += scene->sink->width < 80 ? 4 : 3;
    return scene->sink->height - size_min(others, scene->sink->height);
}

/* One row a block if that fits. A picture that is not exact anyway is kept low. */
static void choose_scale(struct chart *chart, struct extent all)
{
    const bool is_exact = all.high - all.low < (int64_t)rows_that_fit(chart);
    const int64_t most =
        (int64_t)size_min(SCALED_ROWS, size_max(chart->scene->sink->height / 2 - 3, 4));
    for (chart->step = 1;; chart->step = scene_next_step(chart->step)) {
        chart->floor = all.low - (all.low % chart->step + chart->step) % chart->step;
        chart->rows = (all.high + chart->step / 2 - chart->floor) / chart->step + 1;
        if (is_exact || chart->rows <= most)
            break;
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
    if (chart->of_gaps || scene->span > 1 || scene_cost(scene, cell) <= 0)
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
        if (extent.high >= reach)
            strip_fill(&row, x, scene->width, extent.low >= reach ? GLYPH_SOLID : GLYPH_SHADE,
                       scene_is_on_route(scene, cell) ? STYLE_CHEAP : STYLE_FAINT);
        else if (fall_into(chart, cell) >= reach)
            strip_fill(&row, x + scene->width / 2, 1, GLYPH_FALL, STYLE_COSTLY);
    }
    strip_print(&row, scene->sink);
}

static void draw_foot(struct chart *chart)
{
    struct scene *scene = chart->scene;
    struct strip *foot = chart->foot;
    const size_t end = scene->starts[scene->cells - 1] + scene->width + 1;
    strip_fill(&foot[AXIS], SCENE_MARGIN - 1, 1, GLYPH_CORNER, STYLE_PLAIN);
    strip_fill(&foot[AXIS], SCENE_MARGIN, end - SCENE_MARGIN, GLYPH_FLOOR, STYLE_PLAIN);
    scene_draw_indexes(scene, &foot[INDEXES], &foot[AXIS]);
    chart->is_shown[AXIS] = chart->is_shown[INDEXES] = true;
    chart->is_shown[VALUES] = scene_draw_values(scene, &foot[VALUES]);
    if (scene->is_bare)
        return;
    chart->is_shown[ARROWS] = chart->of_gaps;
    strip_text(&foot[ARROWS], 2, "closest", STYLE_PLAIN);
    for (size_t cell = 0; chart->of_gaps && cell < scene->cells; cell++)
        strip_fill(&foot[ARROWS], scene_middle(scene, scene_position(scene, cell)), 1,
                   scene_arrow(scene, cell), STYLE_PLAIN);
    chart->is_shown[COSTS] = true;
    scene_draw_costs(scene, &foot[COSTS]);
}

static void add_notes(const struct chart *chart)
{
    struct scene *scene = chart->scene;
    const struct model *model = scene->track->model;
    if (chart->of_gaps)
        scene_note(scene, "bars are the gap before each %s", model->position);
    if (scene->span > 1)
        scene_note(scene, "%zu %s share a bar: %s up to the lowest, %s to the highest", scene->span,
                   model->positions, strip_spelling(scene->sink, GLYPH_SOLID),
                   strip_spelling(scene->sink, GLYPH_SHADE));
    if (scene->span > 1 && chart->of_gaps && !scene->is_bare)
        scene_note(scene, "x: their closest lie both ways");
}

void chart_print(struct scene *scene)
{
    struct chart chart = {.scene = scene, .of_gaps = scene_is_line(scene)};
    place_cells(scene);
    add_notes(&chart);
    draw_foot(&chart);
    choose_scale(&chart, scene_measure(scene, chart.extents));
    if (chart.step > 1)
        scene_note(scene, "a row is %" PRId64 " high", chart.step);
    if (chart.origin != 0)
        scene_note(scene, "%s are counted from %" PRId64,
                   chart.of_gaps ? "gaps" : scene->track->model->values, chart.origin);

    scene_print_walker(scene);
    for (int64_t row = chart.rows - 1; row >= 0; row--)
        print_row(&chart, chart.floor + row * chart.step);
    for (size_t row = 0; row < FOOT_ROWS; row++)
        if (chart.is_shown[row])
            strip_print(&chart.foot[row], scene->sink);
}
