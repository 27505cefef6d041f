/* One row of a CSV or TSV table, and the numbers in its cells. */
#ifndef FORMATS_ROW_H
#define FORMATS_ROW_H

#include "base/numbers.h"
#include "formats/scan/number.h"
#include "io/source.h"

/* Starts zeroed, apart from the first two. */
struct row {
    char delimiter; /* a space stands for any run of blanks */
    size_t limit;   /* of its bytes */
    uint64_t start; /* the offset at which it begins */
    uint64_t line;
    bool is_comment;       /* it starts with # and a blank, and quotes mean nothing in it */
    size_t count;          /* cells, empty ones too */
    size_t extent;         /* cells up to the last that is not empty */
    size_t filled;         /* cells that are not empty */
    bool has_quotes;       /* around any cell */
    struct buffer text;    /* each cell as a mark for "quoted", its text and a NUL */
    struct numbers starts; /* of the cells in `text` */
};

/* Reads the next row. *found is false at the end of the input, and at a
 * code fence, which is left unread. */
bool row_read(struct row *row, struct source *source, bool *found, struct error *error);

/* A cell's text without blanks around it; empty beyond the last cell. */
const char *row_cell(const struct row *row, size_t index);

/* Whether a cell is spelt as a number, even one that cannot be taken. */
bool row_is_number(const struct row *row, size_t index);

/* A cell as a number, times `scale` unless that is 0. Unlike other data, it may have thousands
 * separators or a decimal comma. The column's decimal `mark`, which may be 0, settles 1,200
 * and 1.200. */
enum number_status row_number(const struct row *row, size_t index, int64_t scale, char mark,
                              int64_t *value, size_t *rounded);

/* The decimal mark that goes with the delimiter: semicolons are used where it is the comma. */
static inline char row_usual_mark(const struct row *row)
{
    return row->delimiter == ';' ? ',' : '.';
}

/* The decimal mark that a cell shows beyond doubt, as 12,5 does; or 0. */
char row_decimal_mark(const struct row *row, size_t index);

void row_free(struct row *row);

#endif
