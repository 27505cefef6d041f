/* A table's fast lane: runs of rows that are just like the one before them, have a plain integer
 * for their value, and need no thought. It stops before any other, and leaves that to body.c. */
#ifndef FORMATS_PLAIN_ROWS_H
#define FORMATS_PLAIN_ROWS_H

#include "formats/csv/footer.h"

struct plain_run {
    size_t count;         /* rows read, which are as many lines */
    bool has_digit_after; /* in one of them, the cell after the value starts with a digit */
};

/* Reads up to LANE_BATCH rows that have as many cells as `model`, from the text that the source has
 * in its window. The watch takes note of each; `rank` rows have come before them. */
struct plain_run plain_rows_read(struct source *source, const struct table_row *model,
                                 struct footer_watch *watch, uint64_t rank, int64_t *values);

#endif
