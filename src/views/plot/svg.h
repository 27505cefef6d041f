/* Shapes and text as SVG, in black, white and greys. Places are in pixels from the top left corner.
 * Only what every slide program draws is used: no markers, patterns or style sheets. */
#ifndef VIEWS_PLOT_SVG_H
#define VIEWS_PLOT_SVG_H

#include "io/sink.h"

enum pen { PEN_FAINT, PEN_THIN, PEN_DASHED, PEN_THICK };

enum paint {
    /* With an outline. */
    PAINT_WHITE,
    PAINT_GREY,
    PAINT_DARK,
    /* Only an outline. */
    PAINT_OUTLINE,
    PAINT_DASHED_OUTLINE,
    PAINT_THICK_OUTLINE,
    /* Without one, for thin bars. */
    PAINT_FLAT_LIGHT,
    PAINT_FLAT_DARK,
    PAINT_FLAT_BLACK,
};

enum lettering { LETTERS_LEFT, LETTERS_RIGHT, LETTERS_CENTRED, LETTERS_BOLD, LETTERS_HEADING };

/* Starts a figure on white. The title and the description are for those who cannot see it. */
void svg_open(struct sink *sink, int width, int height, const char *title, const char *description);
void svg_close(struct sink *sink);

void svg_box(struct sink *sink, int left, int top, int right, int bottom, enum paint paint);
void svg_dot(struct sink *sink, int x, int y, int radius, enum paint paint);
void svg_line(struct sink *sink, int x, int y, int to_x, int to_y, enum pen pen);

/* Slanted lines across a box. */
void svg_hatch(struct sink *sink, int left, int top, int right, int bottom);

/* Straight up, down, left or right. */
void svg_arrow(struct sink *sink, int x, int y, int to_x, int to_y, enum pen pen);

/* An arrow that rises from one place on a level to `height` above it, and comes down at another. */
void svg_arch(struct sink *sink, int x, int to_x, int y, int height, enum pen pen);

/* `y` is the baseline. The text must be ASCII. */
void svg_text(struct sink *sink, int x, int y, int size, enum lettering lettering,
              const char *text);

/* About how wide `length` characters are in the widest font that a viewer is likely to take. */
int svg_text_width(const char *text, size_t length, int size, enum lettering lettering);

#endif
