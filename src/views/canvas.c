#include "views/canvas.h"

#include <string.h>

void canvas_fill(struct canvas *canvas, size_t x, size_t count, int mark, enum style style)
{
    for (size_t i = x; i < x + count && i < CANVAS_WIDTH; i++) {
        canvas->marks[i] = (uint8_t)mark;
        canvas->styles[i] = (uint8_t)style;
    }
}

void canvas_text(struct canvas *canvas, size_t x, const char *text, enum style style)
{
    for (; *text; text++)
        canvas_fill(canvas, x++, 1, *text, style);
}

bool canvas_label(struct canvas *canvas, size_t x, const char *text, enum style style)
{
    for (size_t i = x - (x > 0); i <= x + strlen(text) && i < CANVAS_WIDTH; i++)
        if (canvas->marks[i] != 0)
            return false;
    canvas_text(canvas, x, text, style);
    return true;
}

const char *canvas_spelling(const struct sink *sink, int glyph)
{
    static const char *const spellings[GLYPH_LEVEL + CANVAS_LEVELS][2] = {
        {" ", " "},
        [GLYPH_SOLID] = {"#", "█"},
        [GLYPH_SHADE] = {":", "░"},
        [GLYPH_FALL] = {"v", "↓"},
        [GLYPH_WALL] = {"|", "│"},
        [GLYPH_FLOOR] = {"-", "─"},
        [GLYPH_CORNER] = {"+", "└"},
        [GLYPH_TICK] = {"+", "┬"},
        [GLYPH_NODE] = {"o", "●"},
        [GLYPH_GAP] = {".", "·"},
        [GLYPH_LEVEL] = {"_", "▁"},
        {".", "▂"},
        {":", "▃"},
        {"-", "▄"},
        {"=", "▅"},
        {"+", "▆"},
        {"*", "▇"},
        {"#", "█"},
    };
    return spellings[glyph][sink->has_unicode];
}

void canvas_print(const struct canvas *canvas, struct sink *sink)
{
    size_t end = sink->width;
    while (end > 0 && canvas->marks[end - 1] == 0)
        end--;
    enum style style = STYLE_PLAIN;
    for (size_t x = 0; x < end; x++) {
        const uint8_t mark = canvas->marks[x];
        if (mark != 0 && canvas->styles[x] != style) {
            style = (enum style)canvas->styles[x];
            sink_style(sink, style);
        }
        if (mark >= ' ')
            sink_char(sink, (char)mark);
        else
            sink_text(sink, canvas_spelling(sink, mark));
    }
    if (style != STYLE_PLAIN)
        sink_style(sink, STYLE_PLAIN);
    sink_char(sink, '\n');
}
