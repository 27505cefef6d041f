/* One line of a picture, which can be drawn on in any order. A zeroed line is blank. */
#ifndef VIEWS_PLOT_STRIP_H
#define VIEWS_PLOT_STRIP_H

#include "io/sink.h"

enum { STRIP_WIDTH = SINK_WIDEST, STRIP_LEVELS = 8 };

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
    GLYPH_LEVEL, /* the lowest of STRIP_LEVELS */
};

struct strip {
    uint8_t marks[STRIP_WIDTH]; /* an enum glyph, or a printable ASCII character */
    uint8_t styles[STRIP_WIDTH];
};

/* Whatever falls off the right edge is left out. */
void strip_fill(struct strip *strip, size_t x, size_t count, int mark, enum style style);
void strip_text(struct strip *strip, size_t x, const char *text, enum style style);

/* Writes `text` only if it would stay a blank away from everything else. */
bool strip_label(struct strip *strip, size_t x, const char *text, enum style style);

/* How a glyph is printed on this sink. */
const char *strip_spelling(const struct sink *sink, int glyph);

void strip_print(const struct strip *strip, struct sink *sink);

#endif
