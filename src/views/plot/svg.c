#include "views/plot/svg.h"

#include <stdlib.h>
#include <string.h>

static const char *const fills[] = {"none", "#fff", "#b8b8b8", "#707070", "#000"};
static const char *const strokes[] = {
    [SVG_FAINT] = "stroke=\"#ccc\"",
    [SVG_THIN] = "stroke=\"#000\" stroke-width=\"1.5\"",
    [SVG_DASHED] = "stroke=\"#000\" stroke-width=\"2\" stroke-dasharray=\"6 4\"",
    [SVG_THICK] = "stroke=\"#000\" stroke-width=\"4\"",
};

static void print_escaped(struct sink *sink, const char *text)
{
    for (; *text; text++) {
        if (strchr("&<>", *text))
            sink_format(sink, "&#%d;", *text);
        else
            sink_char(sink, *text);
    }
}

void svg_open(struct sink *sink, const char *title)
{
    sink_format(sink,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\" role=\"img\">\n"
                "<title>",
                SVG_WIDTH, SVG_HEIGHT, SVG_WIDTH, SVG_HEIGHT);
    print_escaped(sink, title);
    sink_text(sink, "</title>\n");
    svg_box(sink, (struct point){0, 0}, (struct point){SVG_WIDTH, SVG_HEIGHT}, SVG_WHITE, false);
}

void svg_close(struct sink *sink)
{
    sink_text(sink, "</svg>\n");
}

void svg_box(struct sink *sink, struct point top_left, struct point bottom_right,
             enum svg_fill fill, bool has_outline)
{
    sink_format(sink, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"%s/>\n",
                top_left.x, top_left.y, bottom_right.x - top_left.x, bottom_right.y - top_left.y,
                fills[fill], has_outline ? " stroke=\"#555\"" : "");
}

/* In lines, since not every slide program draws SVG's own patterns. */
void svg_hatched_box(struct sink *sink, struct point top_left, struct point bottom_right)
{
    enum { SLANT = 8 };
    for (int x = top_left.x; x + SLANT <= bottom_right.x; x += SLANT)
        svg_line(sink, (struct point){x, bottom_right.y}, (struct point){x + SLANT, top_left.y},
                 SVG_THIN);
    svg_box(sink, top_left, bottom_right, SVG_CLEAR, true);
}

void svg_dot(struct sink *sink, struct point centre, int radius, enum svg_fill fill)
{
    sink_format(sink, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" %s/>\n", centre.x, centre.y,
                radius, fills[fill], strokes[SVG_THIN]);
}

void svg_line(struct sink *sink, struct point from, struct point to, enum svg_stroke stroke)
{
    sink_format(sink, "<path d=\"M%d %dL%d %d\" %s/>\n", from.x, from.y, to.x, to.y,
                strokes[stroke]);
}

static int head_length(enum svg_stroke stroke)
{
    return stroke == SVG_THICK ? 14 : 10;
}

/* A triangle, since not every slide program draws SVG's own markers. It points from `base`. */
static void draw_head(struct sink *sink, struct point base, struct point tip)
{
    const struct point side = {(tip.y - base.y) / 2, (tip.x - base.x) / 2};
    sink_format(sink, "<path d=\"M%d %dL%d %dL%d %dZ\"/>\n", tip.x, tip.y, base.x + side.x,
                base.y - side.y, base.x - side.x, base.y + side.y);
}

void svg_arrow(struct sink *sink, struct point from, struct point to, enum svg_stroke stroke)
{
    const int length = abs(to.x - from.x) + abs(to.y - from.y);
    if (length == 0)
        return;
    const int head = head_length(stroke) < length ? head_length(stroke) : length;
    const struct point base = {to.x - (to.x - from.x) * head / length,
                               to.y - (to.y - from.y) * head / length};
    svg_line(sink, from, base, stroke);
    draw_head(sink, base, to);
}

void svg_arch(struct sink *sink, struct point from, int to_x, int height, enum svg_stroke stroke)
{
    const struct point base = {to_x, from.y - head_length(stroke)};
    const int pull = base.y - (height - head_length(stroke)) * 4 / 3; /* a curve goes 3/4 as far */
    sink_format(sink, "<path d=\"M%d %dV%dC%d %d %d %d %d %d\" fill=\"none\" %s/>\n", from.x,
                from.y, base.y, from.x, pull, to_x, pull, base.x, base.y, strokes[stroke]);
    draw_head(sink, base, (struct point){to_x, from.y});
}

void svg_text(struct sink *sink, struct point place, struct svg_font font, const char *text)
{
    static const char *const anchors[] = {"start", "middle", "end"};
    sink_format(sink, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" text-anchor=\"%s\"%s>", place.x,
                place.y, font.size, anchors[font.anchor],
                font.is_bold ? " font-weight=\"bold\"" : "");
    print_escaped(sink, text);
    sink_text(sink, "</text>\n");
}

int svg_fit(size_t length, int width, int most)
{
    /* A digit of the widest common font takes a little under 2/3 of its size. */
    const int size = length > 0 ? width * 3 / 2 / (int)length : most;
    return size < most ? size : most;
}
