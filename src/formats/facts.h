/* What a line holds, whatever it may turn out to be. This is the one place that tells numbers from
 * text before a grammar has been chosen. */
#ifndef FORMATS_FACTS_H
#define FORMATS_FACTS_H

#include "base/error.h"

struct facts {
    /* Its pieces, which blanks, delimiters, quotes and brackets part. */
    size_t numbers;
    size_t values; /* numbers, and what stands where one should be: N/A, 8849m */
    size_t words;
    size_t pieces;      /* all of those, and lone marks such as - */
    size_t last_values; /* how many values in a row end the line */
    int64_t first;      /* the first piece, if that is a whole number */
    int64_t last;       /* and the last */
    bool starts_with_value;
    bool counts_up; /* it is 1 2 3 ..., or 0 1 2 ... */
    bool has_year;

    /* Its cells that are not empty, which a tab, a semicolon, a | or a comma parts. */
    size_t cells;       /* leaving out commas with a blank after them, as in a sentence */
    size_t loose_cells; /* with those too */
    bool has_value_cell;
    bool ends_open; /* with a delimiter */

    bool has_tab;
    bool has_only_commas; /* between its pieces */
    bool has_code;        /* a bracket, or = */
    bool has_list;        /* a bracket with numbers in it */
    bool leaves_open;     /* a bracket */
};

/* A comment at the line's end is left out. O(length). */
struct facts facts_of(const char *text, size_t length);

static inline bool facts_are_numbers(const struct facts *facts)
{
    return facts->numbers > 0 && facts->numbers == facts->pieces && !facts->has_code;
}

static inline bool facts_are_values(const struct facts *facts)
{
    return facts->values > 0 && facts->values == facts->pieces && !facts->has_code;
}

/* Whether it is like a row of a table with a delimiter. */
static inline bool facts_are_row(const struct facts *facts)
{
    return facts->has_value_cell && facts->cells > 1 && !facts->has_code;
}

#endif
