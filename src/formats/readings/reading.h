/* Step 2: a reading is one way to take the data, by one strict grammar. A grammar takes every line
 * of the head from its first on, or fails at one. It knows no other grammar. */
#ifndef FORMATS_READING_H
#define FORMATS_READING_H

#include "formats/csv/column.h"
#include "formats/head.h"

#define NO_LINE SIZE_MAX /* in place of an index into the head */

enum reading_grammar { GRAMMAR_PROBLEM, GRAMMAR_NAMED, GRAMMAR_TABLE, GRAMMAR_LIST };

/* What speaks for a reading, from the weakest up. */
enum rank {
    RANK_LAST_RESORT, /* nothing; its parser can at least say what is wrong */
    RANK_BRACKETS,    /* numbers in brackets, which may be a part of a title */
    RANK_BARE,        /* rows of numbers, and nothing to say which are the values */
    RANK_BEGUN,       /* it begins like a problem, but the counts do not agree */
    RANK_LIST,        /* one row, one column, or a list that is wrapped */
    RANK_TEXT,        /* rows with text in them, or columns of blanks under a header */
    RANK_NAME,        /* numbers after a name */
    RANK_HEADER,      /* rows with a delimiter, under a header */
    RANK_COUNTS,      /* counts that agree, or a list's name and brackets */
};

/* Why a reading is never taken without a key. */
enum doubt {
    DOUBT_NONE,
    DOUBT_ROWS,     /* rows of numbers may be one list, or a table */
    DOUBT_BLANKS,   /* blanks may not part columns */
    DOUBT_PROBLEM,  /* a list may fit a problem by chance */
    DOUBT_HEADER,   /* the first row may be a header */
    DOUBT_NO_CASES, /* it is layout 1922c but for its first line, which no key can add */
};

/* What the audit has against the lines above a reading. */
struct objection {
    enum { OBJECTION_NONE, OBJECTION_DATA, OBJECTION_TABLE, OBJECTION_TOO_MANY } kind;
    size_t line;
    bool allows_skip; /* none of those lines looks like the reading's own */
};

struct reading {
    enum reading_grammar grammar;
    const struct layout *layout;
    enum rank rank;
    enum doubt doubt;
    struct objection objection;

    /* Lines of the head. A single column has the line above it for its header. */
    size_t header; /* or NO_LINE */
    size_t first;  /* of its values */
    size_t end;    /* at which it fails; or NO_LINE */

    /* Of a table or a list. */
    size_t rows, width;
    bool is_titled; /* its header names the values */
    struct table_shape shape;

    /* Of a list. What its length must be like is checked when all has been read. */
    bool has_count;     /* its first number says how many follow */
    size_t wrap_length; /* it is one list only if the last of its rows has fewer than this; or 0 */
};

/* Starts zeroed. */
struct reading_list {
    struct reading *items; /* owned */
    size_t count, capacity;
};

/* A reading that starts at a line, has no header, and takes everything. */
struct reading reading_at(enum reading_grammar grammar, const struct layout *layout, size_t first);

/* Makes the line above it the header of a single column. */
void reading_head_column(struct reading *reading, const struct head *head);

/* The first line that is the reading's own. A single column's header counts as a title. */
static inline size_t reading_top(const struct reading *reading)
{
    return reading->header != NO_LINE && reading->width > 1 ? reading->header : reading->first;
}

bool readings_add(struct reading_list *list, const struct reading *reading, struct error *error);
void readings_free(struct reading_list *list);

#endif
