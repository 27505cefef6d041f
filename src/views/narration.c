#include "views/narration.h"

#include <errno.h>
#include <string.h>

#include "base/numbers.h"
#include "views/page/html.h"
#include "views/prose.h"

/* Longer lines are tiring to read. */
enum { WIDEST_NARRATION = 100 };

enum passage_kind { PASSAGE_NONE, PASSAGE_PARAGRAPH, PASSAGE_ITEM, PASSAGE_INDENTED, PASSAGE_CODE };

/* One comment without its #, or all those of a paragraph or a list item. */
struct passage {
    enum passage_kind kind;
    bool follows_gap;
    struct buffer text;
};

/* What a line starts, if it stands alone. Sets *text to what it says. */
static enum passage_kind classify(const char *line, const char **text)
{
    const bool is_code = text_starts_with(line, NARRATION_CODE);
    line += is_code ? strlen(NARRATION_CODE) : strspn(line, "#");
    line += *line == ' ';
    *text = line;
    if (is_code)
        return PASSAGE_CODE;
    if (*line == '\n')
        return PASSAGE_NONE;
    if (*line == ' ')
        return PASSAGE_INDENTED;
    return (*line == '-' || *line == '*') && line[1] == ' ' ? PASSAGE_ITEM : PASSAGE_PARAGRAPH;
}

static bool is_numbered(const char *text)
{
    const size_t digits = strspn(text, "0123456789");
    return digits > 0 && text_starts_with(text + digits, ". ");
}

/* Whether the line goes on with the passage. One that starts with "2. " may be the end of a
 * sentence, so it counts as a list item only after a colon or after another item. */
static bool continues(const struct passage *passage, const char *line, const char **text)
{
    const char *so_far = buffer_text(&passage->text);
    const bool ends_in_colon = passage->text.length > 0 && so_far[passage->text.length - 1] == ':';
    const bool is_in_list = passage->kind == PASSAGE_ITEM || is_numbered(so_far) || ends_in_colon;
    return classify(line, text) == PASSAGE_PARAGRAPH && !(is_in_list && is_numbered(*text));
}

/* Reads the passage at *line, and moves that past it. False if there is none before `end`. */
static bool read_passage(struct passage *passage, const char **line, const char *end)
{
    const char *text = "";
    passage->follows_gap = false;
    for (; *line < end && classify(*line, &text) == PASSAGE_NONE; *line = text_next_line(*line))
        passage->follows_gap = true;
    if (*line >= end)
        return false;
    passage->kind = classify(*line, &text);
    const bool may_go_on = passage->kind == PASSAGE_PARAGRAPH || passage->kind == PASSAGE_ITEM;
    buffer_truncate(&passage->text, 0);
    do {
        buffer_append_text(&passage->text, passage->text.length > 0 ? " " : "");
        buffer_append(&passage->text, text, strcspn(text, "\n"));
        *line = text_next_line(*line);
    } while (may_go_on && *line < end && continues(passage, *line, &text));
    return true;
}

bool narration_is_empty(const char *comments, size_t length)
{
    const char *text;
    for (const char *line = comments; line < comments + length; line = text_next_line(line))
        if (classify(line, &text) != PASSAGE_NONE)
            return false;
    return true;
}

/* Code has no bar and is not wrapped, so that it can be copied. */
static void print_passage(struct sink *sink, const struct passage *passage, bool is_first)
{
    const char *text = buffer_text(&passage->text);
    const char *bar = sink->has_unicode ? "│" : "|";
    const char *margin = sink->has_unicode ? "│ " : "| ";
    if (passage->kind == PASSAGE_CODE) {
        sink_text(sink, is_first || passage->follows_gap ? "\n" : "");
        prose_escape(sink, text, passage->text.length);
        sink_char(sink, '\n');
        return;
    }
    sink_style(sink, STYLE_NARRATION);
    if (is_first || passage->follows_gap)
        sink_format(sink, "%s\n", is_first ? "" : bar);
    sink_text(sink, margin);
    prose_wrap(sink, text, 2, margin, size_min(sink->width, WIDEST_NARRATION));
    sink_style(sink, STYLE_PLAIN);
}

void narration_print(struct sink *sink, const char *comments, size_t length)
{
    struct passage passage = {0};
    const char *line = comments;
    for (bool is_first = true; read_passage(&passage, &line, comments + length); is_first = false)
        print_passage(sink, &passage, is_first);
    buffer_free(&passage.text);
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
        const bool is_empty = comments[end + strspn(comments + end, "#| ")] == '\n';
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

/* Passages of one kind share an element, unless a gap parts them. A browser drops the newline
 * after <pre>, so that a first line which is empty still counts. */
static const struct {
    const char *opening, *between, *closing;
} elements[] = {
    [PASSAGE_NONE] = {"", "", ""},
    [PASSAGE_PARAGRAPH] = {"<p>", "</p>\n<p>", "</p>\n"},
    [PASSAGE_ITEM] = {"<ul>\n<li>", "</li>\n<li>", "</li>\n</ul>\n"},
    [PASSAGE_INDENTED] = {"<pre>\n", "\n", "</pre>\n"},
    [PASSAGE_CODE] = {"<pre class=\"code\">\n", "\n", "</pre>\n"},
};

void narration_write(struct sink *markup, const char *comments, size_t length)
{
    struct passage passage = {0};
    enum passage_kind open = PASSAGE_NONE;
    if (narration_is_empty(comments, length))
        return;
    sink_text(markup, "<div class=\"narration\">\n");
    for (const char *line = comments; read_passage(&passage, &line, comments + length);) {
        if (passage.text.failed) {
            markup->failure = ENOMEM;
            break;
        }
        if (passage.kind == open && !passage.follows_gap)
            sink_text(markup, elements[open].between);
        else
            sink_format(markup, "%s%s", elements[open].closing, elements[passage.kind].opening);
        open = passage.kind;
        const size_t bullet = open == PASSAGE_ITEM ? strlen("- ") : 0;
        html_escape(markup, buffer_text(&passage.text) + bullet, passage.text.length - bullet);
    }
    sink_format(markup, "%s</div>\n", elements[open].closing);
    buffer_free(&passage.text);
}
