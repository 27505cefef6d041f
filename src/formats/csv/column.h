/* The values in one column of a spreadsheet's CSV or TSV. */
#ifndef FORMATS_COLUMN_H
#define FORMATS_COLUMN_H

#include "formats/csv/dialect.h"
#include "formats/request.h"

#define COLUMN_GAP_WARNING "a blank line inside the list is skipped; is a value missing here?"

enum { COLUMN_TITLE_SIZE = 64 };

/* Appends the column to `values`, and names it in `title` if it has one. Reads all the source. */
bool column_read(struct numbers *values, char title[COLUMN_TITLE_SIZE], struct source *source,
                 const struct dialect *dialect, const struct reader_options *options,
                 struct error *error);

/* Appends values whose number was not announced, up to the limit. */
bool column_append(struct numbers *values, const struct source *source, const int64_t *items,
                   size_t count, struct error *error);

#endif
