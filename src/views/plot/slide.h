/* The layout of an SVG figure, the rows of labels that every one has, and the ways to draw one. */
#ifndef VIEWS_PLOT_SLIDE_H
#define VIEWS_PLOT_SLIDE_H

#include "views/plot/scene.h"
#include "views/plot/svg.h"

enum {
    SLIDE_EDGE = 24,
    SLIDE_LEFT = 130, /* of the picture, after the rows' titles */
    SLIDE_RIGHT = SVG_WIDTH - SLIDE_EDGE,
    SLIDE_SPAN = SLIDE_RIGHT - SLIDE_LEFT,
    SLIDE_TOP = 150, /* of bars */
    SLIDE_BOTTOM = 385,
    SLIDE_ROW = 30, /* from one row of labels to the next */
    SLIDE_FONT = 22,
    SLIDE_SMALL_FONT = 15,
    SLIDE_ROOM = SLIDE_SPAN * 3 / 2 / 14, /* characters side by side, in a font of 14 */
};

struct slide {
    struct scene *scene; /* its `starts` and `width` are in pixels */
    struct sink *sink;
    int pitch; /* the least distance of two cells */
    int font;  /* of the labels under the cells; 0 if those do not fit */
};

/* size * part / whole, for 0 <= part <= whole, without overflow. */
int slide_portion(int size, int64_t part, int64_t whole);

int slide_middle(const struct scene *scene, size_t cell);

/* Sets the font from the pitch. */
void slide_choose_font(struct slide *slide);

void slide_number(struct sink *sink, struct point place, struct svg_font font, int64_t number);
void slide_row_title(const struct slide *slide, int y, const char *title);

/* Every index if they fit, and else the round ones, with ticks under the bars. */
void slide_indexes(const struct slide *slide, int y);

/* Only if the labels fit. */
void slide_values(const struct slide *slide, int y);

/* In digits if they fit, and else as bars. */
void slide_costs(const struct slide *slide, int y);

/* The words "start" and "target". */
void slide_ends(const struct slide *slide, int y);

/* Bars: the terrain with its falls, or the gaps between many servers. */
void slide_chart(struct slide *slide);

/* Servers on a line. False, with nothing drawn, if there are too many to label. */
bool slide_line(struct slide *slide);

#endif
