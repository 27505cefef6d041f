/* The few shapes that a figure is made of, in black, white and greys. Places are in pixels from the
 * top left corner of a 16:9 slide. */
#ifndef VIEWS_PLOT_SVG_H
#define VIEWS_PLOT_SVG_H

#include "io/sink.h"

enum { SVG_WIDTH = 960, SVG_HEIGHT = 540 };

struct point {
    int x, y;
};

enum svg_fill { SVG_CLEAR, SVG_WHITE, SVG_GREY, SVG_DARK, SVG_BLACK };
enum svg_stroke { SVG_FAINT, SVG_THIN, SVG_DASHED, SVG_THICK };
enum svg_anchor { SVG_START, SVG_MIDDLE, SVG_END };

struct svg_font {
    int size;
    enum svg_anchor anchor;
    bool is_bold;
};

/* `title` is what a screen reader says. */
void svg_open(struct sink *sink, const char *title);
void svg_close(struct sink *sink);

void svg_box(struct sink *sink, struct point top_left, struct point bottom_right,
             enum svg_fill fill, bool has_outline);
void svg_hatched_box(struct sink *sink, struct point top_left, struct point bottom_right);
void svg_dot(struct sink *sink, struct point centre, int radius, enum svg_fill fill);
void svg_line(struct sink *sink, struct point from, struct point to, enum svg_stroke stroke);

/* Straight up, down, left or right. */
void svg_arrow(struct sink *sink, struct point from, struct point to, enum svg_stroke stroke);

/* An arrow that rises by `height` and comes down again at the same level. */
void svg_arch(struct sink *sink, struct point from, int to_x, int height, enum svg_stroke stroke);

/* `place` is on the baseline. */
void svg_text(struct sink *sink, struct point place, struct svg_font font, const char *text);

/* The largest font size, up to `most`, at which `length` characters take at most `width`. */
int svg_fit(size_t length, int width, int most);

#endif
