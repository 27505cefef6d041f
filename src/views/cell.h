/* Only for commands/demos.c, which listing_lesson makes needless. */
#include "views/record.h"

#define fields_print(view, fields, count, header)                                                  \
    ((header) ? record_print : record_print_row)(view, fields, count)
