/* One row of a table, cut into cells. */
#ifndef FORMATS_ROW_H
#define FORMATS_ROW_H

#include "formats/csv/cell.h"

/* Two delimiters that are no single character. */
enum { DELIMITER_BLANKS = ' ', DELIMITER_NONE = '\n' };

/* Starts zeroed, apart from the first two. */
struct table_row {
    char delimiter;
    size_t limit;   /* of its bytes */
    uint64_t start; /* the offset at which it begins */
    uint64_t line;
    bool is_comment;       /* it starts with # and a blank, and quotes mean nothing in it */
    size_t count;          /* cells, empty ones too */
    size_t extent;         /* cells up to the last that is not empty */
    size_t filled;         /* cells that are not empty */
    bool has_quotes;       /* around any cell */
    struct buffer text;    /* the cells, each with its NUL */
    struct numbers starts; /* of the cells in `text` */
};

/* Reads the next row. *found is false at the end of the input, and at a code fence. */
bool row_read(struct table_row *row, struct source *source, bool *found, struct error *error);

/* A cell's text without blanks around it; empty beyond the last cell. */
const char *row_cell(const struct table_row *row, size_t index);

/* Whether the row holds no data: it is empty, a comment, or a rule drawn between rows. */
bool row_is_filler(const struct table_row *row);

/* How the row writes numbers, in a column that has shown this decimal mark, or 0. */
struct number_style row_number_style(const struct table_row *row, char shown_mark);

void row_free(struct table_row *row);

#endif
