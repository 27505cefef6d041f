/* The values in one column of a spreadsheet's CSV or TSV: dialect.c surveys its first rows,
 * column.c reads it, and footer.c tells where its body ends. */
#ifndef FORMATS_TABLE_H
#define FORMATS_TABLE_H

#include "formats/csv/row.h"
#include "formats/parse.h"

#define TABLE_GAP_WARNING "a blank line inside the list is skipped"

/* Beyond this, a number after column= is first looked for as a title, such as a year. */
enum { TABLE_SURE_NUMBER = 1024 };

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

/* The place that column= gives, from 1, if it is at most `most`; otherwise 0. */
size_t table_column_number(const char *wanted, size_t most);

/* Appends the column to the parse's values. Reads up to the end of the source, or a code fence. */
bool table_read(struct parse *parse, const struct dialect *dialect, struct error *error);

void table_free(struct dialect *dialect);

enum { LONGEST_FOOTER = 5 };

/* The rows whose values have been taken. Starts zeroed, apart from those. */
struct body {
    const struct values *values;
    uint64_t sum;
    int64_t lowest, highest;
    unsigned starts; /* the kinds of first cell */
};

/* Whether a row is labelled as a total, and is one. */
bool footer_is_total(const struct body *body, const struct row *row, int64_t value);

/* Whether its first cell is of a kind that no row above has. */
bool footer_starts_anew(const struct body *body, const struct row *row);

/* A row is a likely footer if it is among that many last rows: 0 for an ordinary one, and
 * UINT64_MAX for one with just a label such as Average. */
uint64_t footer_reach(const struct body *body, const struct row *row, int64_t value);

void footer_add_to_body(struct body *body, const struct row *row, int64_t value);

#endif
