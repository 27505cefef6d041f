#include "views/plot/svg.h"

#include <stdlib.h>
#include <string.h>

static const char *const pens[] = {
    [PEN_FAINT] = "stroke=\"#ccc\"",
    [PEN_THIN] = "stroke=\"#000\" stroke-width=\"1.5\"",
    [PEN_DASHED] = "stroke=\"#000\" stroke-width=\"2\" stroke-dasharray=\"6 4\"",
    [PEN_THICK] = "stroke=\"#000\" stroke-width=\"4\"",
};

static const char *const paints[] = {
    [PAINT_WHITE] = "fill=\"#fff\" stroke=\"#555\"",
    [PAINT_GREY] = "fill=\"#b8b8b8\" stroke=\"#555\"",
    [PAINT_DARK] = "fill=\"#505050\" stroke=\"#000\"",
    [PAINT_OUTLINE] = "fill=\"none\" stroke=\"#555\"",
    [PAINT_DASHED_OUTLINE] = "fill=\"none\" stroke=\"#000\" stroke-dasharray=\"4 3\"",
    [PAINT_THICK_OUTLINE] = "fill=\"none\" stroke=\"#000\" stroke-width=\"3\"",
    [PAINT_FLAT_LIGHT] = "fill=\"#b8b8b8\"",
    [PAINT_FLAT_DARK] = "fill=\"#707070\"",
    [PAINT_FLAT_BLACK] = "fill=\"#000\"",
};

static const char *const letterings[] = {
    [LETTERS_LEFT] = "text-anchor=\"start\"",
    [LETTERS_RIGHT] = "text-anchor=\"end\"",
    [LETTERS_CENTRED] = "text-anchor=\"middle\"",
    [LETTERS_BOLD] = "text-anchor=\"middle\" font-weight=\"bold\"",
    [LETTERS_HEADING] = "text-anchor=\"start\" font-weight=\"bold\"",
};

static void print_escaped(struct sink *sink, const char *text)
{
    for (; *text; text++) {
        if (*text == '<')
            sink_text(sink, "&lt;");
        else if (*text == '>')
            sink_text(sink, "&gt;");
        else if (*text == '&')
            sink_text(sink, "&amp;");
        else
            sink_char(sink, *text);
    }
}

void svg_open(struct sink *sink, int width, int height, const char *title, const char *description)
{
    sink_format(sink,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\" role=\"img\">\n"
                "<title>",
                width, height, width, height);
    print_escaped(sink, title);
    sink_text(sink, "</title>\n<desc>");
    print_escaped(sink, description);
    sink_format(sink, "</desc>\n<rect x=\"0\" y=\"0\" width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
                width, height);
}

void svg_close(struct sink *sink)
{
    sink_text(sink, "</svg>\n");
}

void svg_box(struct sink *sink, int left, int top, int right, int bottom, enum paint paint)
{
    sink_format(sink, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" %s/>\n", left, top,
                right - left, bottom - top, paints[paint]);
}

void svg_dot(struct sink *sink, int x, int y, int radius, enum paint paint)
{
    sink_format(sink, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" %s/>\n", x, y, radius, paints[paint]);
}

void svg_line(struct sink *sink, int x, int y, int to_x, int to_y, enum pen pen)
{
    sink_format(sink, "<path d=\"M%d %dL%d %d\" %s/>\n", x, y, to_x, to_y, pens[pen]);
}

void svg_hatch(struct sink *sink, int left, int top, int right, int bottom)
{
    enum { SLANT = 8 };
    if (left + SLANT > right)
        return;
    sink_text(sink, "<path d=\"");
    for (int x = left; x + SLANT <= right; x += SLANT)
        sink_format(sink, "M%d %dL%d %d", x, bottom, x + SLANT, top);
    sink_format(sink, "\" %s/>\n", pens[PEN_THIN]);
}

static int head_length(enum pen pen)
{
    return pen == PEN_THICK ? 14 : 10;
}

void svg_arrow(struct sink *sink, int x, int y, int to_x, int to_y, enum pen pen)
{
    const int length = abs(to_x - x) + abs(to_y - y);
    if (length == 0)
        return;
    const int head = length < head_length(pen) ? length : head_length(pen);
    const int across = (to_x - x) * head / length;
    const int down = (to_y - y) * head / length;
    svg_line(sink, x, y, to_x - across, to_y - down, pen);
    sink_format(sink, "<path d=\"M%d %dL%d %dL%d %dZ\"/>\n", to_x, to_y, to_x - across + down / 2,
                to_y - down - across / 2, to_x - across - down / 2, to_y - down + across / 2);
}

void svg_arch(struct sink *sink, int x, int to_x, int y, int height, enum pen pen)
{
    const int head = head_length(pen);
    const int pull = y - head - (height - head) * 4 / 3; /* a curve goes 3/4 as far as its pull */
    sink_format(sink, "<path d=\"M%d %dV%dC%d %d %d %d %d %d\" fill=\"none\" %s/>\n", x, y,
                y - head, x, pull, to_x, pull, to_x, y - head, pens[pen]);
    svg_arrow(sink, to_x, y - head, to_x, y, pen);
}

void svg_text(struct sink *sink, int x, int y, int size, enum lettering lettering, const char *text)
{
    sink_format(sink, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" %s>", x, y, size,
                letterings[lettering]);
    print_escaped(sink, text);
    sink_text(sink, "</text>\n");
}

/* In hundredths of the font's size, about as in DejaVu Sans. */
static int character_width(char character)
{
    if (strchr(" .,:;'-()[]fijlrt", character))
        return 38;
    return strchr("mw+=<>#", character) ? 88 : 64;
}

int svg_text_width(const char *text, size_t length, int size, enum lettering lettering)
{
    const bool is_bold = lettering == LETTERS_BOLD || lettering == LETTERS_HEADING;
    int hundredths = 0;
    for (size_t i = 0; i < length; i++)
        hundredths += character_width(text[i]);
    return (is_bold ? hundredths * 9 / 8 : hundredths) * size / 100;
}
