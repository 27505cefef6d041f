/* Which column of a table holds the values. */
#ifndef FORMATS_COLUMN_H
#define FORMATS_COLUMN_H

#include "formats/csv/row.h"
#include "formats/parse.h"

/* Beyond this, a number after column= is first looked for as a title, such as a year. */
enum { COLUMN_SURE_PLACE = 1024 };

/* Where a table lies, and how its rows are cut. */
struct table_shape {
    char delimiter;
    struct source_mark header; /* its line is 0 if there is none */
    struct source_mark body;   /* the first row below that */
    bool is_one_row;           /* which has no header, and whose cells are the values */
};

struct table_column {
    size_t index;
    size_t header_cells; /* 0 without a header */
    size_t width;        /* the greatest extent of the first rows */
    char decimal_mark;   /* that those show beyond doubt; or 0 */
    bool is_indexed;     /* the rows are numbered under "index", as in this program's own CSV */
    char title[TITLE_SIZE];
};

/* Chooses by column=, by title, or as the one with numbers. If that leaves several it fails, and
 * suggests each. The source must hold the table's start, and is left at its body. */
bool column_choose(const struct parse *parse, const struct table_shape *shape,
                   struct table_column *column, struct error *error);

/* The place, from 1, that column= gives; 0 if it gives a title, or nothing. */
size_t column_place(const struct reader_options *options);

#endif
