#include "views/narration.h"

#include <string.h>

#include "base/numbers.h"
#include "views/plot/strip.h"
#include "views/prose.h"

/* Longer lines are tiring to read. */
enum { WIDEST_NARRATION = 100 };

struct narration {
    struct sink *sink;
    const char *bar;
    struct buffer paragraph;
    bool has_printed;
    bool owes_gap;
};

static void print_paragraph(struct narration *narration)
{
    struct sink *sink = narration->sink;
    if (narration->paragraph.length == 0)
        return;
    if (!narration->has_printed)
        sink_char(sink, '\n');
    sink_style(sink, STYLE_NARRATION);
    if (narration->owes_gap && narration->has_printed) {
        sink_text(sink, strip_spelling(sink, GLYPH_WALL));
        sink_char(sink, '\n');
    }
    sink_text(sink, narration->bar);
    prose_wrap(sink, narration->paragraph.bytes, 2, narration->bar,
               size_min(sink->width, WIDEST_NARRATION));
    sink_style(sink, STYLE_PLAIN);
    buffer_truncate(&narration->paragraph, 0);
    narration->has_printed = true;
    narration->owes_gap = false;
}

void narration_print(struct sink *sink, const char *comments, size_t length)
{
    struct narration narration = {sink, .bar = sink->has_unicode ? "│ " : "| "};
    for (const char *line = comments; line < comments + length; line = strchr(line, '\n') + 1) {
        const char *text = line + strspn(line, "#");
        text += *text == ' ';
        const size_t size = strcspn(text, "\n");
        const bool is_item = (*text == '-' || *text == '*') && text[1] == ' ';
        if (size == 0 || *text == ' ' || is_item)
            print_paragraph(&narration);
        narration.owes_gap = narration.owes_gap || size == 0;
        if (narration.paragraph.length > 0)
            buffer_append_char(&narration.paragraph, ' ');
        buffer_append(&narration.paragraph, text, size);
        if (*text == ' ')
            print_paragraph(&narration);
    }
    print_paragraph(&narration);
    buffer_free(&narration.paragraph);
}
