/* The one place that guesses. It tells the layout from the shape of the first lines, and then
 * commits to it: a damaged problem is an error, and never turns into another layout. */
#ifndef FORMATS_DETECT_H
#define FORMATS_DETECT_H

#include "formats/csv/dialect.h"
#include "formats/layouts/sections.h"

struct guess {
    const struct layout *layout;
    bool is_table;          /* a list, but in this dialect */
    struct dialect dialect; /* owned */
    struct error suspicion; /* the likelier cause, should reading fail; or only a hint; or empty */

    /* A list whose first number stands alone on its line, and so may not be a value at all. */
    bool starts_alone;
    bool is_column;
    int64_t first_number;
    struct error as_problem; /* what is wrong with it as layout hackerrank */
};

/* Skips what stands above the data, and consumes nothing else. `guess` starts zeroed. */
bool detect_layout(struct parse *parse, struct guess *guess, struct error *error);

/* Warns if the list that was read speaks against the guess. False if it is rather a damaged
 * problem, and a problem is wanted. */
bool detect_confirm(const struct parse *parse, const struct guess *guess);

#endif
