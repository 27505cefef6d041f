/* One datum of a result, and its spelling in JSON and in CSV. */
#ifndef VIEWS_CELL_H
#define VIEWS_CELL_H

#include "views/view.h"

enum cell_kind { CELL_NULL, CELL_NUMBER, CELL_TEXT, CELL_FLAG, CELL_LIST };

/* A zeroed cell is null. What it points to is borrowed. */
struct cell {
    enum cell_kind kind;
    enum style style; /* as text */
    int64_t number;
    const char *text;
    const struct numbers *list;
};

struct field {
    const char *name;
    struct cell cell;
};

static inline struct cell cell_number(int64_t number)
{
    return (struct cell){.kind = CELL_NUMBER, .number = number};
}

/* NULL gives a null cell. */
static inline struct cell cell_text(const char *text)
{
    return (struct cell){.kind = text ? CELL_TEXT : CELL_NULL, .text = text};
}

static inline struct cell cell_flag(bool flag)
{
    return (struct cell){.kind = CELL_FLAG, .number = flag};
}

/* Always valid JSON, whatever bytes a text holds. */
void cell_print_json(struct sink *sink, const struct cell *cell);

/* Prints {"name":value,… and leaves the object open for more. */
void fields_open_json(struct sink *sink, const struct field *fields, size_t count);

/* A line of JSON; or a row of CSV, after the header if that is asked for. */
void fields_print(const struct view *view, const struct field *fields, size_t count, bool header);

/* The CSV header alone. */
void fields_print_header(struct sink *sink, const struct field *fields, size_t count);

#endif
