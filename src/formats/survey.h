/* A look at the first rows of what may be a table: its delimiter, its header, its numeric columns.
 */
#ifndef FORMATS_SURVEY_H
#define FORMATS_SURVEY_H

#include "formats/row.h"

enum { SURVEY_COLUMNS = 1024 };

struct survey {
    char delimiter;
    uint64_t header_line; /* 0 if there is no header */
    size_t header_extent;
    bool header_is_named; /* it has a title that we know */
    size_t width;         /* the greatest extent of a row with numbers */
    size_t data_rows;     /* rows with numbers, below the header */
    bool has_quotes;
    bool has_text;                  /* in such a row */
    bool has_run;                   /* numbers apart by blanks come before any such row */
    bool is_ragged;                 /* such rows differ in extent */
    bool is_wrapped;                /* the first ends in a delimiter and the last does not */
    int8_t leaning[SURVEY_COLUMNS]; /* numbers less texts, in each column */
    bool has_numbers[SURVEY_COLUMNS];
};

/* Consumes nothing. `wanted` is the title of the column that was asked for, or NULL. */
bool survey_take(struct survey *survey, struct source *source, const char *wanted,
                 struct error *error);

/* How well a title names the wanted column, or else the values: 2 exactly, 1 in part, 0 not. */
int survey_title_score(const char *title, const char *wanted);

#endif
