#include "views/cell.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "io/digits.h"
#include "views/prose.h"

static void print_json_text(struct sink *sink, const char *text)
{
    sink_char(sink, '"');
    while (*text) {
        uint32_t character;
        const size_t size = text_decode(text, &character);
        if (character == TEXT_INVALID)
            character = 0xfffd;
        if (character == '"' || character == '\\')
            sink_char(sink, '\\');
        if (character >= ' ' && character <= '~')
            sink_char(sink, *text);
        else if (character <= 0xffff)
            sink_format(sink, "\\u%04" PRIx32, character);
        else
            sink_format(sink, "\\u%04" PRIx32 "\\u%04" PRIx32, 0xd7c0 + (character >> 10),
                        0xdc00 + (character & 0x3ff));
        text += size;
    }
    sink_char(sink, '"');
}

static void print_list(struct sink *sink, const struct numbers *list, char between)
{
    if (list->count == 0)
        return;
    digits_print_each(sink, list->items, list->count - 1, between);
    digits_print(sink, list->items[list->count - 1]);
}

void cell_print_json(struct sink *sink, const struct cell *cell)
{
    switch (cell->kind) {
    case CELL_NULL:
        sink_text(sink, "null");
        break;
    case CELL_NUMBER:
        digits_print(sink, cell->number);
        break;
    case CELL_TEXT:
        print_json_text(sink, cell->text);
        break;
    case CELL_FLAG:
        sink_text(sink, cell->number ? "true" : "false");
        break;
    case CELL_LIST:
        sink_char(sink, '[');
        print_list(sink, cell->list, ',');
        sink_char(sink, ']');
    }
}

static void print_csv_text(struct sink *sink, const char *text)
{
    const bool quoted = text[strcspn(text, ",;\"\t")] != '\0';
    const char first = *text_skip_blanks(text);
    sink_text(sink, quoted ? "\"" : "");
    sink_text(sink, first != '\0' && strchr("=+-@", first) ? "'" : "");
    while (*text) {
        const size_t run = strcspn(text, "\"");
        prose_escape(sink, text, run);
        sink_text(sink, text[run] ? "\"\"" : "");
        text += run + (text[run] != '\0');
    }
    sink_text(sink, quoted ? "\"" : "");
}

/* Never something that a spreadsheet would run as a formula. */
static void print_csv(struct sink *sink, const struct cell *cell)
{
    if (cell->kind == CELL_TEXT) {
        print_csv_text(sink, cell->text);
    } else if (cell->kind == CELL_LIST) {
        sink_text(sink, cell->list->count > 1 && cell->list->items[0] < 0 ? "'" : "");
        print_list(sink, cell->list, ' ');
    } else if (cell->kind != CELL_NULL) {
        cell_print_json(sink, cell);
    }
}

void fields_open_json(struct sink *sink, const struct field *fields, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        sink_text(sink, i == 0 ? "{\"" : ",\"");
        sink_text(sink, fields[i].name);
        sink_text(sink, "\":");
        cell_print_json(sink, &fields[i].cell);
    }
}

void fields_print_header(struct sink *sink, const struct field *fields, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        sink_text(sink, fields[i].name);
        sink_char(sink, i + 1 < count ? ',' : '\n');
    }
}

void fields_print(const struct view *view, const struct field *fields, size_t count, bool header)
{
    struct sink *sink = view->sink;
    if (view->format == FORMAT_JSON) {
        fields_open_json(sink, fields, count);
        sink_text(sink, "}\n");
        return;
    }
    if (header)
        fields_print_header(sink, fields, count);
    for (size_t i = 0; i < count; i++) {
        print_csv(sink, &fields[i].cell);
        sink_char(sink, i + 1 < count ? ',' : '\n');
    }
}
