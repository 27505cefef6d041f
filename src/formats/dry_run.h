/* Reading ahead to see whether the rest of the data fits a layout. */
#ifndef FORMATS_DRY_RUN_H
#define FORMATS_DRY_RUN_H

#include "formats/parse.h"

enum dry_run_check {
    CHECK_COUNTS, /* and that pairs are in range */
    CHECK_ALL,    /* that every index is in range, and that each case fits the model */
};

/* Reads the rest of the data on `copy`, a copy of a parse, and rewinds. Afterwards `copy` owns
 * nothing and tells how far it came. An error other than ERROR_INVALID says nothing of the data. */
bool dry_run(struct parse *copy, const struct layout *layout, enum dry_run_check check,
             struct error *error);

#endif
