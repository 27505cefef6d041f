/* The values in one column of a spreadsheet's CSV or TSV. */
#ifndef FORMATS_TABLE_H
#define FORMATS_TABLE_H

#include "formats/reader.h"

#define TABLE_BLANK_LINE_WARNING "a blank line inside the list is skipped; is a value missing here?"

/* If the data is a table, reads all of it. If not, consumes nothing. */
bool table_read(struct reader *reader, bool *is_table, struct error *error);

/* Whether the source's name ends in .csv or .tsv. */
bool table_is_named_so(const struct source *source);

#endif
