/* Queries that are the rows of a table. */
#ifndef FORMATS_QUERY_ROWS_H
#define FORMATS_QUERY_ROWS_H

#include "formats/parse.h"

#define NO_COLUMN SIZE_MAX

struct query_columns {
    char delimiter;
    size_t count;
    size_t from, to;
    size_t first; /* the column that says what those two count from; or NO_COLUMN */
    bool is_titled;
};

/* Appends a query for each row, up to the end of the data. The parse gives the numbering. */
bool query_rows_read(const struct parse *parse, const struct query_columns *columns,
                     struct queries *into, struct error *error);

#endif
