/* The values in one column of a spreadsheet's CSV or TSV: row.c reads a row, dialect.c surveys
 * the first ones, and column.c takes the values. */
#ifndef FORMATS_TABLE_H
#define FORMATS_TABLE_H

#include "formats/parse.h"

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
    struct buffer text;    /* the cells, each with its NUL */
    struct numbers starts; /* of the cells in `text` */
};

/* Reads the next row. *found is false at the end of the input, and at a code fence. */
bool row_read(struct row *row, struct source *source, bool *found, struct error *error);

/* A cell's text without blanks around it; empty beyond the last cell. */
const char *row_cell(const struct row *row, size_t index);

/* Whether a cell is spelt as a number, even one that cannot be taken. If it shows a decimal mark
 * beyond doubt, as 12,5 does, that goes into an empty *mark; `mark` may be NULL. */
bool row_is_number(const struct row *row, size_t index, char *mark);

/* A cell as one of the values. Unlike other data, it may have thousands separators or a decimal
 * comma. The column's decimal `mark`, which may be 0, settles 1,200 and 1.200. */
enum number_status row_number(const struct row *row, size_t index, char mark, struct values *values,
                              int64_t *value);

/* The decimal mark that goes with the delimiter: semicolons are used where it is the comma. */
static inline char row_usual_mark(const struct row *row)
{
    return row->delimiter == ';' ? ',' : '.';
}

void row_free(struct row *row);

/* Beyond this, a number after column= is first looked for as a title, such as a year. */
enum { TABLE_SURE_PLACE = 1024 };

/* What the surveyed cells of one column hold. */
struct column_tally {
    uint32_t numbers, texts;
    char decimal_mark; /* 0 unless one shows it beyond doubt */
};

struct dialect {
    char delimiter;
    uint64_t header_line; /* 0 if there is no header */
    size_t header_extent;
    bool header_is_named; /* it has a title that we know */
    bool header_is_apart; /* an empty row follows it */
    size_t width;         /* the greatest extent of a row with numbers */
    size_t data_rows;     /* rows with numbers, below the header */
    bool is_one_row;      /* its cells are the values */
    bool has_quotes;
    bool has_text;                /* in such a row */
    bool has_run;                 /* numbers apart by blanks come before any such row */
    bool is_ragged;               /* such rows differ in extent */
    bool is_wrapped;              /* the first ends in a delimiter and the last does not */
    char spoilt[24];              /* a cell that stands for a number but is none, such as nan */
    bool is_cut;                  /* a row was too long to be surveyed */
    struct column_tally *tallies; /* owned; `width` of them */
    size_t capacity;
};

/* Consumes nothing. `dialect` starts zeroed, and table_free is due even if this fails. */
bool table_survey(struct dialect *dialect, const struct parse *parse, struct error *error);

/* Fails, naming the limit of a surveyed row. */
bool table_refuse_long_row(const struct parse *parse, struct error *error);

/* Appends the column to the parse's values. Reads up to the end of the source, or a code fence. */
bool table_read(struct parse *parse, const struct dialect *dialect, struct error *error);

void table_free(struct dialect *dialect);

#endif
