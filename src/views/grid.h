/* A result made of rows, and its table of aligned text; record.h makes JSON and CSV of it.
 * Rows are made on demand, so a shortened grid takes no time for the rows that it hides. */
#ifndef VIEWS_GRID_H
#define VIEWS_GRID_H

#include "io/sink.h"
#include "views/view.h"

enum { GRID_COLUMNS = 2001 }; /* the most: `query all` has one for each end, and the starts */

/* The last two refer to a grid: all its rows, or one column. */
enum cell_kind {
    CELL_NULL,
    CELL_NUMBER,
    CELL_TEXT,
    CELL_FLAG,
    CELL_LIST,
    CELL_NAMES,
    CELL_ROWS,
    CELL_COLUMN
};

/* A zeroed cell is null. What it points to is borrowed. */
struct cell {
    enum cell_kind kind;
    enum style style; /* as text */
    int64_t number;   /* also a flag's value, how many `names`, and which column of `grid` */
    union {
        const char *text;
        const struct numbers *list;
        const char *const *names; /* the program's own words, which need no quoting in CSV */
        const struct grid *grid;
    };
};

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
    void (*fill)(const struct grid *grid, size_t row, struct cell *cells);

    /* What `fill` makes the rows from, as far as it needs them; borrowed. */
    const struct track *track;
    struct query route;
    const void *data;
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

/* Sets all the cells of a row; those that `fill` leaves alone are null. */
void grid_fill(const struct grid *grid, size_t row, struct cell *cells);

/* Prints the table. If it is shortened, it leaves `spare` lines of the screen free. */
void grid_print(const struct view *view, const struct grid *grid, size_t spare);

#endif
