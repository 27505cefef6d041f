/* A scene as a bar chart. */
#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "views/plot/labels.h"

enum { SCALED_ROWS = 10, ROWS_IN_A_PIPE = 20, ROOMY_PITCH = 5 };

/* The rows below the bars. */
enum { AXIS, INDEXES, VALUES, ARROWS, COSTS, FOOT_ROWS };

struct chart {
    struct scene *scene;
    bool of_gaps;
    struct extent extents[STRIP_WIDTH];
    struct scale scale; /* a level for each row */
    int64_t origin;     /* taken off the rows' labels, if they would be too long otherwise */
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
    const int64_t most = (int64_t)size_min(SCALED_ROWS, size_max(rows_that_fit(chart), 6) - 2);
    struct scale *scale = &chart->scale;
    for (scale->step = 1;; scale->step = scale_next_step(scale->step)) {
        scale->floor = scale_round_down(all.low, scale->step);
        scale->levels = (all.high + scale->step / 2 - scale->floor) / scale->step + 1;
        if (is_exact || scale->levels <= most)
            break;
    }
    chart->origin = scale_origin(&chart->scale);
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
    scale_spell(level - chart->origin, label);
    strip_text(&row, SCALE_LABEL_WIDTH - strlen(label), label, STYLE_PLAIN);
    if (chart->origin != 0)
        strip_fill(&row, SCALE_LABEL_WIDTH - strlen(label) - 1, 1, '+', STYLE_PLAIN);
    strip_fill(&row, SCENE_MARGIN - 1, 1, GLYPH_WALL, STYLE_PLAIN);
    const int64_t reach = level - chart->scale.step / 2; /* a bar ends at the row that is nearest */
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
    labels_draw_indexes(scene, &foot[INDEXES], &foot[AXIS]);
    chart->is_shown[AXIS] = chart->is_shown[INDEXES] = true;
    chart->is_shown[VALUES] = labels_draw_values(scene, &foot[VALUES]);
    if (scene->is_bare)
        return;
    chart->is_shown[ARROWS] = chart->of_gaps;
    strip_text(&foot[ARROWS], 2, "closest", STYLE_PLAIN);
    for (size_t cell = 0; chart->of_gaps && cell < scene->cells; cell++)
        strip_fill(&foot[ARROWS], scene_middle(scene, scene_position(scene, cell)), 1,
                   scene_arrow(scene, cell), STYLE_PLAIN);
    chart->is_shown[COSTS] = true;
    labels_draw_costs(scene, &foot[COSTS]);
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
    if (chart.scale.step > 1)
        scene_note(scene, "a row is %" PRId64 " high", chart.scale.step);
    scene_note_origin(scene, chart.origin);

    labels_print_walker(scene);
    for (int64_t row = chart.scale.levels - 1; row >= 0; row--)
        print_row(&chart, chart.scale.floor + row * chart.scale.step);
    for (size_t row = 0; row < FOOT_ROWS; row++)
        if (chart.is_shown[row])
            strip_print(&chart.foot[row], scene->sink);
}
