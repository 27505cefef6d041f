/* The numbers in a table's cells. Unlike other data, they may have thousands separators or a
 * decimal comma. */
#ifndef FORMATS_CELL_H
#define FORMATS_CELL_H

#include "formats/values.h"

/* How a table writes its numbers, as far as that is known. */
struct number_style {
    bool takes_spaces;            /* a plain space may part thousands, since it parts no values */
    char shown_mark;              /* the decimal mark that the column shows beyond doubt; or 0 */
    char usual_mark;              /* the one that goes with the delimiter */
    bool is_quoted_for_thousands; /* between commas, "1,200" needs its quotes for that reason */
};

/* Whether a cell is spelt as a number, even one that cannot be taken. */
bool cell_is_number(const char *cell, bool takes_spaces);

/* Whether it is a number, or stands where one should be: N/A, #DIV/0!, 8849m, l0. Such a cell must
 * never pass for a title. */
bool cell_is_value(const char *cell);

/* The decimal mark that a number shows beyond doubt, as 12,5 does and 1,200 does not; or 0. */
char cell_decimal_mark(const char *cell, bool takes_spaces);

/* A cell as one of the values, with their scale. Counts a rounding there. */
enum number_status cell_read(const char *cell, struct number_style style, struct values *values,
                             int64_t *value);

#endif
