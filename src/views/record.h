/* A result as data: named cells, or a grid of them. JSON and CSV are made from that alone.
 * Each function that returns bool prints nothing and returns false if the view wants text, which is
 * then for the caller to put into words. */
#ifndef VIEWS_RECORD_H
#define VIEWS_RECORD_H

#include "views/grid.h"

struct field {
    const char *name;
    struct cell cell;
};

/* One object of JSON. As CSV, a header and a row; or the grid alone, if a cell refers to one. */
bool record_print(const struct view *view, const struct field *fields, size_t count);

/* An object of JSON or a row of CSV for each row of the grid. */
bool record_print_rows(const struct view *view, const struct grid *grid);

/* For rows that are printed as they come. Only CSV has a header. */
void record_print_header(const struct view *view, const struct field *fields, size_t count);
bool record_print_row(const struct view *view, const struct field *fields, size_t count);

#endif
