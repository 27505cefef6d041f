/* What the first rows of a table show: its delimiter, its header, its numeric columns. */
#ifndef FORMATS_DIALECT_H
#define FORMATS_DIALECT_H

#include "formats/csv/row.h"

enum { DIALECT_COLUMNS = 1024 };

struct dialect {
    char delimiter;
    uint64_t header_line; /* 0 if there is no header */
    size_t header_extent;
    bool header_is_named; /* it has a title that we know */
    size_t width;         /* the greatest extent of a row with numbers */
    size_t data_rows;     /* rows with numbers, below the header */
    bool is_one_row;      /* its cells are the values */
    bool has_quotes;
    bool has_text;                   /* in such a row */
    bool has_run;                    /* numbers apart by blanks come before any such row */
    bool is_ragged;                  /* such rows differ in extent */
    bool is_wrapped;                 /* the first ends in a delimiter and the last does not */
    int8_t leaning[DIALECT_COLUMNS]; /* numbers less texts, in each column */
    bool has_numbers[DIALECT_COLUMNS];
};

/* Consumes nothing. `wanted` is what column= gave, or NULL. */
bool dialect_survey(struct dialect *dialect, struct source *source, const char *wanted,
                    struct error *error);

/* The place that column= gives, from 1; 0 if it gives a title, such as a year. */
size_t dialect_column_number(const char *wanted);

/* How well a title names the wanted column, or else the values: 2 exactly, 1 in part, 0 not. */
int dialect_title_score(const char *title, const char *wanted);

#endif
