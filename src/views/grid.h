/* A result made of rows. It is described once, and rendered as aligned text, as JSON or as CSV.
 * Rows are made on demand, so a shortened grid takes no time for the rows that it hides. */
#ifndef VIEWS_GRID_H
#define VIEWS_GRID_H

#include "views/cell.h"

enum { GRID_COLUMNS = 10 };

struct column {
    const char *name;  /* in JSON and CSV; NULL if it is only for people */
    const char *title; /* in text; NULL if it is only for programs, or joined */
    bool is_joined;    /* shown as "previous -> this", under the previous one's title */
    bool is_left;      /* aligned left */
    unsigned drop;     /* on a narrow screen the highest go first; 0 always stays */
};

struct grid {
    const struct column *columns;
    size_t column_count;
    size_t row_count;
    const char *things; /* what the rows are: "steps" */
    void (*fill)(const void *data, size_t row, struct cell *cells);
    const void *data;
};

/* In the view's format: a table that leaves `spare` screen lines free if it is shortened; a line
 * of JSON for each row; or CSV. */
void grid_print(const struct view *view, const struct grid *grid, size_t spare);

/* For use inside a JSON object: all rows as an array of objects, or one column as an array. */
void grid_print_json_rows(struct sink *sink, const struct grid *grid);
void grid_print_json_column(struct sink *sink, const struct grid *grid, size_t column);

#endif
