#include "views/plot/strip.h"

#include <string.h>

void strip_fill(struct strip *strip, size_t x, size_t count, int mark, enum style style)
{
    for (size_t i = x; i < x + count && i < STRIP_WIDTH; i++) {
        strip->marks[i] = (uint8_t)mark;
        strip->styles[i] = (uint8_t)style;
    }
}

void strip_text(struct strip *strip, size_t x, const char *text, enum style style)
{
    for (; *text; text++)
        strip_fill(strip, x++, 1, *text, style);
}

bool strip_label(struct strip *strip, size_t x, const char *text, enum style style)
{
    for (size_t i = x - (x > 0); i <= x + strlen(text) && i < STRIP_WIDTH; i++)
        if (strip->marks[i] != 0)
            return false;
    strip_text(strip, x, text, style);
    return true;
}

const char *strip_spelling(const struct sink *sink, int glyph)
{
    static const char *const spellings[GLYPH_LEVEL + STRIP_LEVELS][2] = {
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

void strip_print(const struct strip *strip, struct sink *sink)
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
            sink_text(sink, strip_spelling(sink, mark));
    }
    if (style != STYLE_PLAIN)
        sink_style(sink, STYLE_PLAIN);
    sink_char(sink, '\n');
}
