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

size_t narration_height(const struct sink *sink, const char *comments, size_t length)
{
    struct buffer text = {0};
    struct sink trial;
    size_t height = 0;
    sink_start_memory(&trial, &text);
    trial.width = sink->width;
    trial.is_terminal = sink->is_terminal;
    narration_print(&trial, comments, length);
    sink_flush(&trial);
    for (size_t i = 0; i < text.length; i++)
        height += text.bytes[i] == '\n';
    buffer_free(&text);
    return height;
}

size_t narration_fitting(const struct sink *sink, const char *comments, size_t length,
                         size_t height)
{
    size_t fitting = 0;
    bool has_text = false;
    for (size_t end = 0; end < length;) {
        const bool is_empty = comments[end + strspn(comments + end, "# ")] == '\n';
        end += strcspn(comments + end, "\n") + 1;
        if (end == length || (is_empty && has_text)) {
            if (fitting > 0 && narration_height(sink, comments, end) > height)
                break;
            fitting = end;
        }
        has_text = !is_empty;
    }
    return fitting;
}

void narration_remark(struct sink *sink, const char *text)
{
    sink_style(sink, STYLE_FAINT);
    prose_line(sink, "(%s)", text);
    sink_style(sink, STYLE_PLAIN);
}

void narration_put_back(struct sink *sink)
{
    narration_remark(sink, "put things back as the demo had them");
}
