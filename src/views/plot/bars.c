#include "views/plot/bars.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "io/digits.h"
#include "views/plot/strip.h"
#include "views/prose.h"

/* Roughly to scale, but neither part too short for its label. */
static struct bars sketch(const struct sink *sink, struct query route, size_t origin)
{
    enum { LONGEST = 36 };
    const size_t length = size_min(sink->width - origin - 1, LONGEST);
    const size_t shortest = size_min(digits_width((int64_t)query_high(route)) + 2, length / 2);
    const uint64_t spare = length - 2 * shortest;
    const size_t shared = shortest + (size_t)(spare * query_low(route) / query_high(route));
    return (struct bars){origin, origin + (query_low(route) > 0 ? shared : 0), origin + length};
}

/* A sketch does not line up with the table above it, so it names its own positions. */
static void print_ruler(struct sink *sink, const struct track *track, struct query route,
                        struct bars bars)
{
    struct strip row = {0};
    char digits[DIGITS_SIZE];
    strip_text(&row, 2, track->model->position, STYLE_PLAIN);
    strip_text(&row, bars.origin, digits_format(track->first, digits), STYLE_PLAIN);
    digits_format(track_index(track, query_high(route)), digits);
    strip_text(&row, bars.far + 1 - strlen(digits), digits, STYLE_PLAIN);
    digits_format(track_index(track, query_low(route)), digits);
    if (bars.near > bars.origin)
        strip_label(&row, bars.near + 1 - strlen(digits), digits, STYLE_PLAIN);
    strip_print(&row, sink);
}

static void draw_bar(struct strip *row, struct bars bars, size_t end, bool leftward)
{
    strip_fill(row, bars.origin, end - bars.origin, '=', STYLE_STRONG);
    strip_fill(row, bars.origin, bars.near - bars.origin, 'x', STYLE_FAINT);
    strip_fill(row, bars.near, 1, '|', STYLE_PLAIN);
    strip_fill(row, bars.origin, 1, '|', STYLE_PLAIN);
    strip_fill(row, end, 1, '|', STYLE_PLAIN);
    if (end > bars.origin)
        strip_fill(row, leftward ? bars.origin : end, 1, leftward ? '<' : '>', STYLE_PLAIN);
}

void bars_print(struct sink *sink, const struct track *track, struct query route, struct bars bars)
{
    const bool leftward = route.from > route.to;
    const char *name = leftward ? "left" : "right";
    const int64_t near = track_index(track, query_low(route));
    struct strip rows[2] = {0};
    char text[80];
    snprintf(text, sizeof text, "  %s[%" PRId64 "]", name, track_index(track, query_high(route)));
    strip_text(&rows[0], 0, text, STYLE_PLAIN);
    if (bars.origin <= strlen(text)) {
        bars = sketch(sink, route, strlen(text) + 2);
        print_ruler(sink, track, route, bars);
    }
    snprintf(text, sizeof text, "- %s[%" PRId64 "]", name, near);
    strip_text(&rows[1], 0, text, STYLE_PLAIN);
    draw_bar(&rows[0], bars, bars.far, leftward);
    draw_bar(&rows[1], bars, bars.near, leftward);

    if (near == track->first)
        snprintf(text, sizeof text, "nothing to cancel");
    else
        snprintf(text, sizeof text, "%" PRId64 " to %" PRId64 " cancels",
                 leftward ? near : track->first, leftward ? track->first : near);
    const bool is_beside = bars.near + 2 + strlen(text) <= sink->width;
    if (is_beside)
        strip_text(&rows[1], bars.near + 2, text, STYLE_PLAIN);
    strip_print(&rows[0], sink);
    strip_print(&rows[1], sink);
    if (!is_beside)
        prose_line(sink, "%*s%s", (int)size_min(bars.origin, sink->width - strlen(text)), "", text);
}
