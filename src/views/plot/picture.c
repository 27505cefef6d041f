#include "views/plot/picture.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "views/building.h"
#include "views/plot/scene.h"
#include "views/prose.h"
#include "views/sideways.h"
#include "views/steps.h"

enum { LEVELS = 8 };

enum glyph {
    GLYPH_SOLID = 1,
    GLYPH_SHADE,
    GLYPH_FALL,
    GLYPH_WALL,
    GLYPH_FLOOR,
    GLYPH_CORNER,
    GLYPH_TICK,
    GLYPH_NODE,
    GLYPH_GAP,
    GLYPH_LEVEL, /* the lowest of LEVELS */
};

/* Each in ASCII, and as a block or line character. */
static const char *const spellings[GLYPH_LEVEL + LEVELS][2] = {
    {" ", " "}, {"#", "█"}, {":", "░"}, {"v", "↓"}, {"|", "│"}, {"-", "─"},
    {"+", "└"}, {"+", "┬"}, {"o", "●"}, {".", "·"}, {"_", "▁"}, {".", "▂"},
    {":", "▃"}, {"-", "▄"}, {"=", "▅"}, {"+", "▆"}, {"*", "▇"}, {"#", "█"},
};

/* One line of the picture, which can be drawn on in any order. A zeroed line is blank. */
struct strip {
    uint8_t marks[SINK_WIDEST]; /* an enum glyph, or a printable ASCII character */
    uint8_t styles[SINK_WIDEST];
};

/* Whatever falls off the right edge is left out. */
static void strip_fill(struct strip *strip, size_t x, size_t count, int mark, enum style style)
{
    for (size_t i = x; i < x + count && i < SINK_WIDEST; i++) {
        strip->marks[i] = (uint8_t)mark;
        strip->styles[i] = (uint8_t)style;
    }
}

static void strip_text(struct strip *strip, size_t x, const char *text, enum style style)
{
    for (; *text; text++)
        strip_fill(strip, x++, 1, *text, style);
}

/* A blank line is left out. */
static void strip_print(const struct strip *strip, struct sink *sink)
{
    size_t end = sink->width;
    while (end > 0 && strip->marks[end - 1] == 0)
        end--;
    enum style style = STYLE_PLAIN;
    for (size_t x = 0; x < end; x++) {
        const uint8_t mark = strip->marks[x];
        if (mark != 0 && strip->styles[x] != style) {
            style = (enum style)strip->styles[x];
            sink_style(sink, style);
        }
        if (mark >= ' ')
            sink_char(sink, (char)mark);
        else
            sink_text(sink, spellings[mark][sink->has_unicode]);
    }
    if (style != STYLE_PLAIN)
        sink_style(sink, STYLE_PLAIN);
    sink_text(sink, end > 0 ? "\n" : "");
}

/* Writes `text` under a cell, but only if it would stay a blank away from everything else. */
static bool draw_label(const struct scene *scene, struct strip *row, size_t cell, const char *text,
                       enum style style)
{
    const size_t length = strlen(text);
    const size_t end = scene->starts[cell] + scene->width + (scene->width == 1 ? length / 2 : 0);
    const size_t x =
        size_max(size_min(end, scene->sink->width) - size_min(length, end), SCENE_MARGIN - 1);
    for (size_t i = x - 1; i <= x + length && i < SINK_WIDEST; i++)
        if (row->marks[i] != 0)
            return false;
    strip_text(row, x, text, style);
    return true;
}

/* The @ above where one stands, if this is a walk. */
static void print_walker(const struct scene *scene)
{
    struct strip row = {0};
    if (scene->is_walk)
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
    if (!scene_shows(scene, position))
        return;
    const size_t cell = (position - scene->begin) / scene->span;
    scene_spell_index(scene, position, label);
    const int mark = text_is_letter(*label) ? *label : 0;
    const size_t x = scene_middle(scene, position);
    const bool drawn = draw_label(scene, row, cell, label, mark ? STYLE_STRONG : STYLE_PLAIN);
    if (!axis)
        return;
    if (mark)
        strip_fill(axis, x, 1, mark, STYLE_STRONG);
    else if (drawn && axis->marks[x] == GLYPH_FLOOR)
        strip_fill(axis, x, 1, GLYPH_TICK, STYLE_PLAIN);
}

/* If the indexes do not all fit, `axis` gets marks for those that are shown. */
static void draw_indexes(const struct scene *scene, struct strip *row, struct strip *axis)
{
    const size_t last = scene->begin + scene->count - 1;
    const size_t pitch = scene->cells > 1 ? pitch_at(scene, 0) : SIZE_MAX / 2;
    const size_t digits = digits_width(track_index(scene->track, last));
    const bool all_fit = !axis || (scene->span == 1 && scene_widest_index(scene) < pitch);
    strip_text(row, 2, scene->track->model->position, STYLE_PLAIN);
    draw_index(scene, row, all_fit ? NULL : axis, scene->route.from);
    draw_index(scene, row, all_fit ? NULL : axis, scene->route.to);

    /* Then every index, or those that are round. */
    const size_t label_room = digits + (pitch < 3 ? 2 : 1);
    size_t stride = 1;
    while (!all_fit && stride / scene->span * pitch < label_room)
        stride = (size_t)scale_next_step((int64_t)stride);
    for (size_t at = scene_first_round(scene, stride); at <= last; at += stride)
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

/* The row stays blank unless they all fit. */
static void draw_values(struct scene *scene, struct strip *row)
{
    bool fits = scene->span == 1;
    strip_text(row, 2, scene->track->model->value, STYLE_PLAIN);
    for (size_t cell = 0; fits && cell < scene->cells; cell++)
        fits =
            draw_number(scene, row, cell, scene->track->values[scene->begin + cell], STYLE_PLAIN);
    if (!fits)
        *row = (struct strip){0};
    if (!fits && scene->hides_costs)
        scene_note_no_values(scene);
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
        const int level = (int)((double)cost / (double)highest * (LEVELS - 1) + 0.5);
        strip_fill(row, scene->starts[cell], scene->width, GLYPH_LEVEL + level, STYLE_COSTLY);
    }
    if (highest > 0)
        scene_note(scene, "%s goes from %s (little) to %s (%" PRId64 ")", scene->track->model->cost,
                   spellings[GLYPH_LEVEL][scene->sink->has_unicode],
                   spellings[GLYPH_LEVEL + LEVELS - 1][scene->sink->has_unicode], highest);
    else
        scene_note(scene, "the %s is 0 throughout", scene->track->model->cost);
}

static void draw_costs(struct scene *scene, struct strip *row)
{
    strip_text(row, 2, scene->track->model->cost, STYLE_PLAIN);
    const struct strip titled = *row;
    if (!draw_cost_digits(scene, row)) {
        *row = titled;
        draw_cost_bars(scene, row);
    }
}

enum { SCALED_ROWS = 10, ROWS_IN_A_PIPE = 20, ROOMY_PITCH = 5 };

/* The rows below the bars. */
enum { AXIS, INDEXES, VALUES, ARROWS, COSTS, FOOT_ROWS };

struct chart {
    struct scene *scene;
    struct extent extents[SINK_WIDEST];
    struct scale scale; /* a level for each row */
    int64_t origin;     /* taken off the rows' labels, if they would be too long otherwise */
    struct strip foot[FOOT_ROWS];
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
    size_t others = 1 + (strlen(scene->notes) + a_line - 1) / a_line;
    for (size_t row = 0; row < FOOT_ROWS; row++) {
        const bool has_title = chart->foot[row].marks[2] != 0;
        if (row == AXIS || has_title)
            others++;
    }
    if (scene->is_walk) /* the walker, and two sentences that a narrow screen wraps */
        others += scene->sink->width < 80 ? 4 : 3;
    return scene->sink->height - size_min(others, scene->sink->height);
}

/* Each row of the screen stands for a height of 1, if that fits. Otherwise the picture cannot be
 * exact, and is kept to a few rows. */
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
    if (scale->step > 1)
        scene_note(chart->scene, "a row is %" PRId64 " high", scale->step);
    chart->origin = scene_origin(chart->scene, scale);
}

/* The height that a step taken into this cell falls from; INT64_MIN if there is no such fall. */
static int64_t fall_into(const struct scene *scene, size_t cell)
{
    const size_t position = scene_position(scene, cell);
    if (scene_is_line(scene) || scene->span > 1 || scene_cost(scene, cell) <= 0)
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
        else if (fall_into(scene, cell) >= reach)
            strip_fill(&row, x + scene->width / 2, 1, GLYPH_FALL, STYLE_COSTLY);
    }
    strip_print(&row, scene->sink);
}

static void draw_arrows(struct scene *scene, struct strip *row)
{
    strip_text(row, 2, "closest", STYLE_PLAIN);
    for (size_t cell = 0; cell < scene->cells; cell++)
        strip_fill(row, scene_middle(scene, scene_position(scene, cell)), 1,
                   scene_arrow(scene, cell), STYLE_PLAIN);
    if (scene->span > 1)
        scene_note(scene, "x marks servers of which some point left and some right");
}

/* Bars of the values, with the falls between them; or bars of the gaps, with an arrow to each
 * position's cheap neighbour. Where a cell holds many, both the lowest and the highest show. */
static void print_chart(struct scene *scene)
{
    const bool has_unicode = scene->sink->has_unicode;
    struct chart chart = {.scene = scene};
    struct strip *foot = chart.foot;
    place_cells(scene);
    scene_note_bars(scene, spellings[GLYPH_SOLID][has_unicode],
                    spellings[GLYPH_SHADE][has_unicode]);

    const size_t end = scene->starts[scene->cells - 1] + scene->width + 1;
    strip_fill(&foot[AXIS], SCENE_MARGIN - 1, 1, GLYPH_CORNER, STYLE_PLAIN);
    strip_fill(&foot[AXIS], SCENE_MARGIN, end - SCENE_MARGIN, GLYPH_FLOOR, STYLE_PLAIN);
    draw_indexes(scene, &foot[INDEXES], &foot[AXIS]);
    draw_values(scene, &foot[VALUES]);
    if (scene_is_line(scene) && !scene->hides_costs)
        draw_arrows(scene, &foot[ARROWS]);
    if (!scene->hides_costs)
        draw_costs(scene, &foot[COSTS]);
    choose_scale(&chart, scene_measure(scene, chart.extents));

    print_walker(scene);
    for (int64_t row = chart.scale.levels - 1; row >= 0; row--)
        print_row(&chart, chart.scale.floor + row * chart.scale.step);
    for (size_t row = 0; row < FOOT_ROWS; row++)
        strip_print(&foot[row], scene->sink);
}

static bool place_on_line(struct scene *scene)
{
    enum { WIDEST_UNIT = 4 };
    const size_t width = scene->sink->width;
    if (scene->count > width / SCENE_LINE_PITCH)
        return false;
    const size_t pitch = scene_label_width(scene);
    const size_t first = SCENE_MARGIN + 1 + (pitch - 1) / 2;
    const size_t last = width - 1 - (pitch - 1) / 2;
    if (first + (scene->count - 1) * pitch > last)
        return false;
    if (scene->count > 1 && !scene->hides_costs)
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
    const bool rightward = !scene->hides_costs && track->model->is_cheap(track, near, near + 1);
    const bool leftward = !scene->hides_costs && track->model->is_cheap(track, near + 1, near);
    enum style style = STYLE_FAINT;
    const bool is_taken = near >= query_low(scene->taken) && near < query_high(scene->taken);
    const bool is_cheap = scene->route.from < scene->route.to ? rightward : leftward;
    if (is_taken)
        style = is_cheap ? STYLE_CHEAP : STYLE_COSTLY;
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

/* A number line, with an arrow from each position to its cheap neighbour. Returns false, having
 * printed nothing, if there is no room for each position's labels. */
static bool print_line(struct scene *scene)
{
    struct strip values = {0};
    struct strip line = {0};
    struct strip indexes = {0};
    struct strip costs = {0};
    if (!place_on_line(scene))
        return false;
    draw_values(scene, &values);
    for (size_t cell = 0; cell < scene->cells; cell++) {
        strip_fill(&line, scene->starts[cell], 1, GLYPH_NODE, STYLE_STRONG);
        if (cell + 1 < scene->cells)
            draw_gap(scene, &line, cell);
    }
    draw_indexes(scene, &indexes, NULL);
    if (!scene->hides_costs) {
        strip_text(&line, 2, "closest", STYLE_PLAIN);
        draw_outward_arrows(scene, &line);
        draw_costs(scene, &costs);
    }
    print_walker(scene);
    strip_print(&values, scene->sink);
    strip_print(&line, scene->sink);
    strip_print(&indexes, scene->sink);
    strip_print(&costs, scene->sink);
    return true;
}

static size_t room_on(const struct sink *sink)
{
    return sink->width - SCENE_MARGIN - 1;
}

/* Draws positions `low` to `high`, and what fits around them. */
static void draw(struct scene *scene, size_t low, size_t high)
{
    scene->room = room_on(scene->sink);
    scene_frame(scene, low, high);
    if (!scene_is_line(scene) || !print_line(scene))
        print_chart(scene);
    if (*scene->notes) {
        sink_style(scene->sink, STYLE_FAINT);
        sink_text(scene->sink, "  ");
        prose_wrap(scene->sink, scene->notes, 2, "  ", scene->sink->width);
        sink_style(scene->sink, STYLE_PLAIN);
    }
}

void picture_plot(struct sink *sink, const struct track *track, struct query route,
                  bool hides_costs)
{
    struct scene scene = {sink, track, .route = route, .marks_ends = true,
                          .hides_costs = hides_costs};
    if (!hides_costs)
        scene.taken = route;
    draw(&scene, query_low(route), query_high(route));
    if (hides_costs)
        prose_line(sink, "  From %s %" PRId64 " to %" PRId64 ": what is the %s?",
                   track->model->position, track_index(track, route.from),
                   track_index(track, route.to), track->model->cost);
}

void picture_bare(struct sink *sink, const struct track *track)
{
    struct scene scene = {sink,
                          track,
                          .route = query_between(0, track->length - 1),
                          .hides_costs = true,
                          .count = track->length,
                          .room = room_on(sink)};
    if (scene_has_room_for_labels(&scene))
        draw(&scene, 0, track->length - 1);
    else
        building_print_table(sink, track, LINE_VALUES, 0);
}

static void describe_step(struct sink *sink, const struct track *track, const struct walk *walk)
{
    char sentence[256];
    const bool is_at_start = walk->steps == 0 && walk_goes_on(walk);
    if (walk->steps > 0)
        prose_line(sink, "  %s", steps_word_last(track, walk, sentence, sizeof sentence));
    prose_line(sink, "  %s%s", steps_word_standing(track, walk, sentence, sizeof sentence),
               is_at_start ? "; 'next' takes a step, 'back' returns" : "");
}

void picture_print_walk(struct sink *sink, const struct track *track, const struct walk *walk)
{
    const size_t here = query_position(walk->route, walk->steps);
    struct scene scene = {.sink = sink,
                          .track = track,
                          .route = walk->route,
                          .taken = query_between(walk->route.from, here),
                          .is_walk = true,
                          .prefers_labels = true,
                          .marks_ends = true};
    draw(&scene, here, here);
    describe_step(sink, track, walk);
}
