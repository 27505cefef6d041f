#include "views/page/html.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

/* The build turns style.css and script.js into string literals. */
static const char style_sheet[] =
#include "views/page/style.inc"
    ;
static const char script[] =
#include "views/page/script.inc"
    ;

/* Views cut their text to a screen themselves, but JSON, CSV and data for other programs are never
 * cut. This keeps those from making the page as large as its arrays. */
enum { TEXT_LIMIT = 8 << 10 };

enum part { PART_NONE, PART_NARRATION, PART_RESULT };

struct html {
    struct sink *file; /* borrowed */
    bool is_live;
    size_t steps;   /* that have been started */
    enum part part; /* of the last one, that is being written */

    struct sink sink;    /* that commands print to */
    struct buffer text;  /* what they have printed since the last element */
    enum html_text kind; /* of that text */
    struct buffer paths; /* to hide in it, each with its NUL */
};

struct sink *html_open(struct sink *file, struct error *error)
{
    struct html *page = memory_allocate_zeroed(1, sizeof *page, error);
    if (!page)
        return NULL;
    page->file = file;
    sink_start_memory(&page->sink, &page->text);
    page->sink.name = file->name;
    page->sink.page = page;
    page->sink.memory_limit = TEXT_LIMIT;
    page->sink.has_unicode = true; /* whatever the locale is */
    return &page->sink;
}

static const char *entity_of(uint32_t character)
{
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    default:
        return NULL;
    }
}

/* What cannot be printed is spelt as it is on a terminal. */
void html_escape(struct sink *markup, const char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint32_t character;
        const size_t size = text_decode(text + at, &character);
        if (entity_of(character))
            sink_text(markup, entity_of(character));
        else if (character == '\n' || character == '\t' || text_is_printable(character))
            sink_write(markup, text + at, size);
        else
            for (size_t i = at; i < at + size; i++)
                sink_format(markup, "\\x%02x", (unsigned char)text[i]);
        at += size;
    }
}

void html_element(struct sink *markup, const char *tag, const char *attributes, const char *text)
{
    sink_format(markup, "<%s%s%s>", tag, *attributes ? " " : "", attributes);
    html_escape(markup, text, strlen(text));
    sink_format(markup, "</%s>\n", tag);
}

/* The policy makes the browser itself refuse any request, and the empty icon keeps it from asking
 * for one. */
void html_begin(struct sink *sink, const char *title, const char *subtitle, bool is_live)
{
    struct sink *file = sink->page->file;
    sink->page->is_live = is_live;
    sink_text(file, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                    "img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
                    "<meta name=\"generator\" content=\"" PACKAGE_STRING "\">\n"
                    "<link rel=\"icon\" href=\"data:,\">\n");
    html_element(file, "title", "", title);
    sink_text(file, "<style>\n");
    sink_text(file, style_sheet);
    sink_text(file, "</style>\n</head>\n<body>\n<header>\n");
    html_element(file, "h1", "", title);
    if (*subtitle)
        html_element(file, "p", "", subtitle);
    sink_text(file, "</header>\n<main>\n");
}

static void enter_result(struct html *page)
{
    if (page->part != PART_NARRATION)
        return;
    sink_text(page->file, "<div class=\"result\">\n");
    page->part = PART_RESULT;
}

/* The length of the folders before the name, if `text` starts with a hidden path; else 0. */
static size_t measure_folders(const struct html *page, const char *text)
{
    const char *paths = buffer_text(&page->paths);
    size_t longest = 0;
    for (const char *path = paths; path < paths + page->paths.length; path += strlen(path) + 1) {
        const char *slash = strrchr(path, '/');
        if (slash && strncmp(text, path, strlen(path)) == 0)
            longest = size_max(longest, (size_t)(slash - path) + 1);
    }
    return longest;
}

static void write_without_folders(const struct html *page, const char *text, size_t length)
{
    size_t start = 0;
    for (size_t at = 0; at < length;) {
        const size_t folders = measure_folders(page, text + at);
        if (folders > 0) {
            html_escape(page->file, text + start, at - start);
            start = size_min(at + folders, length);
        }
        at += size_max(folders, 1);
    }
    html_escape(page->file, text + start, length - start);
}

/* A command's prompt is set apart, so that it is left out when the command is copied. */
static void write_command(const struct html *page, const char *text, size_t length)
{
    for (const char *line = text; line < text + length; line = text_next_line(line)) {
        const size_t prompt = strcspn(line, " \n");
        const size_t size = strcspn(line, "\n");
        sink_text(page->file, line > text ? "\n<span>" : "<span>");
        html_escape(page->file, line, size_min(prompt + 1, size));
        sink_text(page->file, "</span>");
        if (prompt < size)
            html_escape(page->file, line + prompt + 1, size - prompt - 1);
    }
}

/* Makes an element of the text that has been printed since the last one. */
static void write_text(struct html *page)
{
    static const char *const classes[] = {[HTML_OUTPUT] = "output",
                                          [HTML_COMMAND] = "command",
                                          [HTML_CODE] = "code",
                                          [HTML_WARNING] = "warning"};
    sink_flush(&page->sink);
    if (page->sink.failure != 0 || page->paths.failed)
        page->file->failure = ENOMEM;
    const char *text = buffer_text(&page->text);
    size_t length = page->text.length;
    const bool is_cut = page->sink.flushed > length;
    while (is_cut && length > 0 && !strchr(" ,\n", text[length - 1]))
        length--; /* half a number would mislead */
    while (length > 0 && text[length - 1] == '\n')
        length--;
    if (length > 0) {
        enter_result(page);
        sink_format(page->file, "<pre class=\"%s\">", classes[page->kind]);
        (page->kind == HTML_COMMAND ? write_command : write_without_folders)(page, text, length);
        sink_text(page->file, "</pre>\n");
    }
    if (is_cut)
        sink_format(page->file, "<p class=\"cut\">... %" PRIu64 " more bytes hidden ...</p>\n",
                    page->sink.flushed - length);
    buffer_truncate(&page->text, 0);
    page->sink.flushed = 0;
}

static void end_step(struct html *page)
{
    write_text(page);
    if (page->part == PART_RESULT)
        sink_text(page->file, "</div>\n");
    if (page->part != PART_NONE)
        sink_text(page->file, "</section>\n");
}

struct sink *html_start_step(struct sink *sink)
{
    struct html *page = sink->page;
    end_step(page);
    page->steps++;
    page->part = PART_NARRATION;
    sink_format(page->file, "<section id=\"%zu\">\n<h2>%zu</h2>\n", page->steps, page->steps);
    return page->file;
}

struct sink *html_markup(struct sink *sink)
{
    if (!sink->page)
        return sink;
    write_text(sink->page);
    enter_result(sink->page);
    return sink->page->file;
}

void html_set_text(struct sink *sink, enum html_text kind)
{
    if (!sink->page)
        return;
    write_text(sink->page);
    sink->page->kind = kind;
}

void html_hide_path(struct sink *sink, const char *path)
{
    size_t length = strlen(path);
    while (length > 0 && path[length - 1] == '/')
        length--;
    if (!sink->page || length == 0)
        return;
    buffer_append(&sink->page->paths, path, length);
    buffer_append_char(&sink->page->paths, '\0');
}

void html_keep_all(struct sink *sink)
{
    if (sink->page)
        sink->memory_limit = SIZE_MAX;
}

void html_end_command(struct sink *sink)
{
    if (!sink->page)
        return;
    html_set_text(sink, HTML_OUTPUT);
    buffer_truncate(&sink->page->paths, 0);
    sink->memory_limit = TEXT_LIMIT;
}

void html_close(struct sink *sink)
{
    if (!sink)
        return;
    struct html *page = sink->page;
    end_step(page);
    sink_text(page->file, "</main>\n");
    if (page->is_live) {
        sink_text(page->file, "<script>\n");
        sink_text(page->file, script);
        sink_text(page->file, "</script>\n");
    }
    sink_text(page->file, "</body>\n</html>\n");
    buffer_free(&page->text);
    buffer_free(&page->paths);
    memory_free(page);
}

struct sink *html_start_figure(struct sink *sink, enum html_layout layout, bool play)
{
    struct sink *markup = html_markup(sink);
    markup->width = layout == HTML_WIDE ? sink->width : sink->width / 2;
    sink_format(markup, "<figure class=\"%s%s\">\n", layout == HTML_WIDE ? "wide" : "narrow",
                play ? " play" : "");
    return markup;
}

void html_end_figure(struct sink *markup)
{
    sink_text(markup, "</figure>\n");
}

/* A wide table scrolls inside its wrapper, so that the page need not. */
struct sink *html_start_table(struct sink *sink)
{
    struct sink *markup = html_markup(sink);
    sink_text(markup, "<div class=\"table\"><table>\n<tr>");
    return markup;
}

static const char *class_of(enum style style)
{
    switch (style) {
    case STYLE_STRONG:
        return "strong";
    case STYLE_FAINT:
        return "faint";
    case STYLE_CHEAP:
        return "cheap";
    case STYLE_COSTLY:
        return "costly";
    default:
        return "";
    }
}

void html_cell(struct sink *markup, enum html_cell kind, enum style style, const char *text)
{
    static const char *const openings[] = {[HTML_NUMBER] = "td",
                                           [HTML_WORDS] = "td",
                                           [HTML_COLUMN_TITLE] = "th scope=\"col\"",
                                           [HTML_WORDS_TITLE] = "th scope=\"col\"",
                                           [HTML_ROW_TITLE] = "th scope=\"row\""};
    const char *words = kind == HTML_WORDS || kind == HTML_WORDS_TITLE ? "words" : "";
    const char *look = class_of(style);
    sink_format(markup, "<%s", openings[kind]);
    if (*words || *look)
        sink_format(markup, " class=\"%s%s%s\"", words, *words && *look ? " " : "", look);
    sink_char(markup, '>');
    html_escape(markup, text, strlen(text));
    sink_format(markup, "</%.2s>", openings[kind]);
}

void html_wide_cell(struct sink *markup, size_t columns, const char *text)
{
    sink_format(markup, "<td class=\"cut\" colspan=\"%zu\">", columns);
    html_escape(markup, text, strlen(text));
    sink_text(markup, "</td>");
}

void html_next_row(struct sink *markup)
{
    sink_text(markup, "</tr>\n<tr>");
}

void html_end_table(struct sink *markup)
{
    sink_text(markup, "</tr>\n</table></div>\n");
}
