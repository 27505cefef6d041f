/* The values in one column of a spreadsheet's CSV or TSV. */
#ifndef FORMATS_COLUMN_H
#define FORMATS_COLUMN_H

#include "formats/csv/dialect.h"
#include "formats/values.h"

#define COLUMN_GAP_WARNING "a blank line inside the list is skipped; is a value missing here?"

/* Appends the column to `values`. Reads up to the end of the source, or a code fence. */
bool column_read(struct values *values, struct source *source, const struct dialect *dialect,
                 const struct reader_options *options, struct error *error);

#endif
