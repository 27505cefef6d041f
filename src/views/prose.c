#include "views/prose.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"

struct glyph {
    size_t size;
    size_t width;
    bool is_escaped;
};

static struct glyph glyph_at(const struct sink *sink, const char *text)
{
    if ((*text >= ' ' && *text <= '~') || *text == '\t')
        return (struct glyph){1, 1, false};
    uint32_t character;
    const size_t size = text_decode(text, &character);
    if (!text_is_printable(character) || (sink->is_terminal && !sink->has_unicode))
        return (struct glyph){size, 4 * size, true};
    return (struct glyph){size, text_character_width(character), false};
}

void prose_escape(struct sink *sink, const char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        const struct glyph glyph = glyph_at(sink, text + at);
        for (const size_t end = at + glyph.size; at < end; at++) {
            if (glyph.is_escaped)
                sink_format(sink, "\\x%02x", (unsigned char)text[at]);
            else /* a tab's width cannot be known, so it shows as the one column counted for it */
                sink_char(sink, (char)(text[at] == '\t' && sink->is_terminal ? ' ' : text[at]));
        }
    }
}

size_t prose_width(const struct sink *sink, const char *text, size_t length)
{
    size_t width = 0;
    for (size_t at = 0; at < length;) {
        const struct glyph glyph = glyph_at(sink, text + at);
        at += glyph.size;
        width += glyph.width;
    }
    return width;
}

size_t prose_fitting(const struct sink *sink, const char *text, size_t length, size_t width)
{
    size_t at = 0;
    while (at < length) {
        const struct glyph glyph = glyph_at(sink, text + at);
        if (glyph.width > width)
            break;
        width -= glyph.width;
        at += glyph.size;
    }
    return size_min(at, length);
}

void prose_wrap(struct sink *sink, const char *text, size_t column, const char *margin,
                size_t width)
{
    enum { LEAST_ROOM = 12 }; /* enough for any escaped character */
    for (size_t length = strlen(text);;) {
        const size_t room = size_max(width - size_min(column, width), LEAST_ROOM);
        const size_t fitting = size_max(prose_fitting(sink, text, length, room), length > 0);
        size_t end = fitting;
        while (end < length && end > 0 && text[end] != ' ')
            end--;
        while (end < length && end > 0 && text[end - 1] == ' ')
            end--;
        for (size_t at = fitting; end == 0 && at > 0; at--) /* one long word: perhaps a|b|c */
            end = text[at - 1] == '|' ? at : 0;
        end = end == 0 ? fitting : end;
        prose_escape(sink, text, end);
        sink_char(sink, '\n');
        end += strspn(text + end, " ");
        if (end == length)
            return;
        text += end;
        length -= end;
        sink_text(sink, margin);
        column = prose_width(sink, margin, strlen(margin));
    }
}

static const char *blanks(size_t count)
{
    static const char most[] = "                                ";
    return most + sizeof most - 1 - size_min(count, sizeof most - 1);
}

void prose_line(struct sink *sink, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    prose_wrap(sink, text, 0, blanks(size_max(strspn(text, " "), 2)), prose_limit(sink));
}

void prose_entry(struct sink *sink, const char *term, size_t term_width, const char *meaning)
{
    const size_t column = sink->width >= term_width + 30 ? 2 + term_width + 2 : 4;
    if (2 + strlen(term) + 2 > column) {
        sink_text(sink, "  ");
        prose_wrap(sink, term, 2, "  ", sink->width);
        sink_text(sink, blanks(column));
    } else {
        sink_format(sink, "  %-*s", (int)column - 2, term);
    }
    prose_wrap(sink, meaning, column, blanks(column), sink->width);
}

void prose_formula(struct sink *sink, const char *text)
{
    const size_t room = prose_limit(sink) - 2;
    for (size_t length = strlen(text); length > room; length = strlen(text)) {
        const char *remark = strstr(text, "  # ");
        size_t end = remark && (size_t)(remark - text) <= room ? (size_t)(remark - text) : room;
        while (end > 0 && !text_starts_with(text + end, " = ") && text + end != remark)
            end--;
        if (end == 0)
            break;
        prose_line(sink, "  %.*s", (int)end, text);
        text += end + 1 + (text + end == remark);
    }
    prose_line(sink, "  %s", text);
}

void prose_with_remark(struct sink *sink, const char *text, size_t gap, const char *remark)
{
    if (2 + strlen(text) + gap + strlen(remark) <= sink->width) {
        prose_line(sink, "  %s%*s%s", text, (int)gap, "", remark);
    } else {
        prose_formula(sink, text);
        prose_formula(sink, remark);
    }
}

void prose_hidden(struct sink *sink, uint64_t count, const char *things)
{
    const char *advice = sink->width >= 60 ? " (all=yes shows them)" : " (all=yes)";
    sink_style(sink, STYLE_FAINT);
    prose_line(sink, "  ... %" PRIu64 " %s hidden%s ...", count, things, sink->page ? "" : advice);
    sink_style(sink, STYLE_PLAIN);
}

void prose_remark(struct sink *sink, const char *text)
{
    sink_style(sink, STYLE_FAINT);
    prose_line(sink, "(%s)", text);
    sink_style(sink, STYLE_PLAIN);
}
