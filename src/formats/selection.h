/* The first four of the reader's five steps, in their order:
 *
 *   1. frame.h             finds where the data starts;
 *   2. readings/reading.h  tries each grammar on the first lines;
 *   3. audit.h             says whether the lines above each reading may be skipped;
 *   4. choice.h            takes the best reading, or refuses.
 *
 * The fifth, in reader.c, reads all the data by that reading alone. */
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
