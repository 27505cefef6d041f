/* Step 5 for a table: takes one column's values from the rows below the header. A row that does not
 * fit is an error. */
#ifndef FORMATS_BODY_H
#define FORMATS_BODY_H

#include "formats/csv/column.h"

/* Appends them to the parse's values. Reads from the first row to the end of the data. */
bool body_read(struct parse *parse, const struct table_shape *shape,
               const struct table_column *column, struct error *error);

#endif
