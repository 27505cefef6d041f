#include "views/record.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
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

static void print_names(struct sink *sink, const struct cell *cell, char between,
                        void (*print_name)(struct sink *sink, const char *name))
{
    for (int64_t i = 0; i < cell->number; i++) {
        if (i > 0)
            sink_char(sink, between);
        print_name(sink, cell->names[i]);
    }
}

/* Any cell that refers to no grid. It is valid JSON, whatever bytes a text holds. */
static void print_json(struct sink *sink, const struct cell *cell)
{
    if (cell->kind == CELL_NUMBER) {
        digits_print(sink, cell->number);
    } else if (cell->kind == CELL_TEXT) {
        print_json_text(sink, cell->text);
    } else if (cell->kind == CELL_LIST) {
        sink_char(sink, '[');
        print_list(sink, cell->list, ',');
        sink_char(sink, ']');
    } else if (cell->kind == CELL_NAMES) {
        sink_char(sink, '[');
        print_names(sink, cell, ',', print_json_text);
        sink_char(sink, ']');
    } else {
        sink_text(sink, cell->kind == CELL_NULL ? "null" : cell->number ? "true" : "false");
    }
}

/* Pairs the cells of a row with their names, and returns how many have one. */
static size_t name_cells(const struct grid *grid, const struct cell *cells, struct field *fields)
{
    size_t count = 0;
    for (size_t i = 0; i < grid->column_count; i++)
        if (grid->columns[i].name)
            fields[count++] = (struct field){grid->columns[i].name, cells[i]};
    return count;
}

/* `print_value` is print_json, unless a cell may refer to a grid. */
static void print_object(struct sink *sink, const struct field *fields, size_t count,
                         void (*print_value)(struct sink *sink, const struct cell *cell))
{
    for (size_t i = 0; i < count; i++) {
        sink_text(sink, i == 0 ? "{\"" : ",\"");
        sink_text(sink, fields[i].name);
        sink_text(sink, "\":");
        print_value(sink, &fields[i].cell);
    }
    sink_char(sink, '}');
}

static void print_json_or_grid(struct sink *sink, const struct cell *cell)
{
    if (cell->kind < CELL_ROWS) {
        print_json(sink, cell);
        return;
    }
    const struct grid *grid = cell->grid;
    struct cell cells[GRID_COLUMNS];
    struct field fields[GRID_COLUMNS];
    sink_char(sink, '[');
    for (size_t row = 0; row < grid->row_count && sink_may_go_on(sink); row++) {
        grid_fill(grid, row, cells);
        if (cell->kind == CELL_COLUMN)
            print_json(sink, &cells[cell->number]);
        else
            print_object(sink, fields, name_cells(grid, cells, fields), print_json);
        sink_text(sink, row + 1 < grid->row_count ? "," : "");
    }
    sink_char(sink, ']');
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
    } else if (cell->kind == CELL_NAMES) {
        print_names(sink, cell, ' ', sink_text);
    } else if (cell->kind != CELL_NULL) {
        print_json(sink, cell);
    }
}

void record_print_header(const struct view *view, const struct field *fields, size_t count)
{
    view->sink->has_records = view->format != FORMAT_TEXT;
    for (size_t i = 0; i < count && view->format == FORMAT_CSV; i++) {
        sink_text(view->sink, fields[i].name);
        sink_char(view->sink, i + 1 < count ? ',' : '\n');
    }
}

bool record_print_row(const struct view *view, const struct field *fields, size_t count)
{
    view->sink->has_records = view->format != FORMAT_TEXT;
    if (view->format == FORMAT_JSON) {
        print_object(view->sink, fields, count, print_json_or_grid);
        sink_char(view->sink, '\n');
    } else if (view->format == FORMAT_CSV) {
        for (size_t i = 0; i < count; i++) {
            print_csv(view->sink, &fields[i].cell);
            sink_char(view->sink, i + 1 < count ? ',' : '\n');
        }
    }
    return view->format != FORMAT_TEXT;
}

bool record_print_rows(const struct view *view, const struct grid *grid)
{
    struct cell cells[GRID_COLUMNS] = {0};
    struct field fields[GRID_COLUMNS];
    if (view->format == FORMAT_TEXT)
        return false;
    record_print_header(view, fields, name_cells(grid, cells, fields));
    for (size_t row = 0; row < grid->row_count && sink_may_go_on(view->sink); row++) {
        grid_fill(grid, row, cells);
        record_print_row(view, fields, name_cells(grid, cells, fields));
    }
    return true;
}

bool record_print(const struct view *view, const struct field *fields, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (fields[i].cell.kind >= CELL_ROWS && view->format == FORMAT_CSV)
            return record_print_rows(view, fields[i].cell.grid);
    record_print_header(view, fields, count);
    return record_print_row(view, fields, count);
}
