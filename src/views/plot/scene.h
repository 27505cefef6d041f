/* What a picture shows, the rows of labels under every picture, and the ways to draw one. */
#ifndef VIEWS_PLOT_SCENE_H
#define VIEWS_PLOT_SCENE_H

#include "models/track.h"
#include "views/plot/strip.h"

enum { SCENE_MARGIN = 10 }; /* for the rows' titles and the scale */

struct scene {
    struct sink *sink;
    const struct track *track; /* summed */
    struct query route;
    struct query taken; /* the part of the route whose costs are drawn */
    bool is_walk;       /* the end of `taken` is where one stands */

    /* The `count` positions from `begin` on are drawn as `cells` cells of `span` positions each;
     * the last cell may have fewer. Cell i takes `width` screen columns from starts[i] on. */
    size_t begin;
    size_t count;
    size_t span;
    size_t cells;
    size_t width;
    size_t starts[STRIP_WIDTH];

    struct buffer notes; /* how it was scaled; owned */
};

/* The first position of a cell; for one past the last cell, the end of the scene. */
size_t scene_position(const struct scene *scene, size_t cell);

/* The screen column that marks for a position go in. */
size_t scene_middle(const struct scene *scene, size_t position);

/* The cost of the steps taken that arrive in positions `begin` to `end` - 1; -1 if none does. */
int64_t scene_cost(const struct scene *scene, size_t begin, size_t end);

/* The cell width at which the index and the cost of each position can be written out. */
size_t scene_label_width(const struct scene *scene);

/* Writes `text` at the right edge of a cell, or centred on it, and within the screen. */
bool scene_label(const struct scene *scene, struct strip *row, size_t cell, const char *text,
                 enum style style);

void scene_note(struct scene *scene, const char *format, ...) PRINTF_LIKE(2);

/* The @ above where one stands, if this is a walk. */
void scene_print_walker(const struct scene *scene);

/* The row of indexes. If they do not all fit, `axis` gets marks for those that are shown. */
void scene_draw_indexes(const struct scene *scene, struct strip *row, struct strip *axis);

void scene_print_costs(struct scene *scene);

/* Bars of the values, with the falls between them; or bars of the gap before each value, with an
 * arrow to each position's cheap neighbour. Where a cell holds many, both the lowest and the
 * highest show. O(scene->count). */
void chart_print(struct scene *scene, bool of_gaps);

/* A number line, with an arrow from each position to its cheap neighbour. Returns false, having
 * printed nothing, if there are not number_line_pitch screen columns for each position's labels. */
bool number_line_print(struct scene *scene);
size_t number_line_pitch(const struct scene *scene);

#endif
