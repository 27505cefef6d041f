/* The first four of the reader's five steps, in their order:
 *
 *   1. frame.h             finds where the data starts;
 *   2. readings/reading.h  tries each grammar on the first lines;
 *   3. audit.h             says whether the lines above each reading may be skipped;
 *   4. choice.h            takes the best reading, or refuses.
 *
 * The fifth, in reader.c, reads all the data by that reading alone. If it is refused, advice.h
 * tries the keys. The other rules of the manual each have a home:
 *
 *   rows that are one wrapped list    wrapping_of, in readings/as_list.c
 *   a first number that is a count    check_count, in length.c
 *   which column is taken             find_column, in csv/column.c
 *   which rows are footers            footer_by_label and footer_at_end, in csv/footer.c
 *   which named list is taken         keep_better, in layouts/shelf.c
 *   that brackets must match          match_bracket, in scan/scanner.c */
#ifndef FORMATS_SELECTION_H
#define FORMATS_SELECTION_H

#include "formats/readings/reading.h"

struct selection {
    struct reading reading;
    struct table_column column; /* if it is a table's */
    struct head_line first;     /* the first line of its values */
    bool is_said;               /* to be values, by its title, a key or the name of the file */
};

/* Leaves the parse at the reading's first line, with the title of the values if they have one. */
bool selection_make(struct parse *parse, struct selection *selection, struct error *error);

#endif
