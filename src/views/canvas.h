/* One line of a picture, which can be drawn on in any order. A zeroed line is blank. */
#ifndef VIEWS_CANVAS_H
#define VIEWS_CANVAS_H

#include "io/sink.h"

enum { CANVAS_WIDTH = SINK_WIDEST, CANVAS_LEVELS = 8 };

/* Each has a block or line character and an ASCII one. */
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
    GLYPH_LEVEL, /* the lowest of CANVAS_LEVELS */
};

struct canvas {
    uint8_t marks[CANVAS_WIDTH]; /* an enum glyph, or a printable ASCII character */
    uint8_t styles[CANVAS_WIDTH];
};

/* Whatever falls off the right edge is left out. */
void canvas_fill(struct canvas *canvas, size_t x, size_t count, int mark, enum style style);
void canvas_text(struct canvas *canvas, size_t x, const char *text, enum style style);

/* Writes `text` only if it would stay a blank away from everything else. */
bool canvas_label(struct canvas *canvas, size_t x, const char *text, enum style style);

/* How a glyph is printed on this sink. */
const char *canvas_spelling(const struct sink *sink, int glyph);

void canvas_print(const struct canvas *canvas, struct sink *sink);

#endif
