/* What the first rows of a table show: its delimiter, its header, its numeric columns. */
#ifndef FORMATS_DIALECT_H
#define FORMATS_DIALECT_H

#include "formats/csv/row.h"
#include "formats/request.h"

/* Beyond this, a number after column= is first looked for as a title, such as a year. */
enum { DIALECT_SURE_NUMBER = 1024 };

/* What the surveyed cells of one column hold. */
struct column_tally {
    uint8_t numbers, texts;
    char decimal_mark; /* 0 unless one shows it beyond doubt */
};

struct dialect {
    char delimiter;
    uint64_t header_line; /* 0 if there is no header */
    size_t header_extent;
    bool header_is_named; /* it has a title that we know */
    bool header_is_exact; /* it has one that is no more than a name for the values, and a unit */
    size_t width;         /* the greatest extent of a row with numbers */
    size_t data_rows;     /* rows with numbers, below the header */
    bool is_one_row;      /* its cells are the values */
    bool has_quotes;
    bool has_text;                /* in such a row */
    bool has_run;                 /* numbers apart by blanks come before any such row */
    bool is_ragged;               /* such rows differ in extent */
    bool is_wrapped;              /* the first ends in a delimiter and the last does not */
    struct column_tally *tallies; /* owned; `width` of them */
};

/* Consumes nothing. `dialect` starts zeroed, and dialect_free is due even if this fails. */
bool dialect_survey(struct dialect *dialect, struct source *source,
                    const struct reader_options *options, struct error *error);

/* The place that column= gives, from 1, if it is at most `most`; otherwise 0. */
size_t dialect_column_number(const char *wanted, size_t most);

void dialect_free(struct dialect *dialect);

#endif
