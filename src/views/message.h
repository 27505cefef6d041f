/* Errors and warnings, on standard error. */
#ifndef VIEWS_MESSAGE_H
#define VIEWS_MESSAGE_H

#include "base/error.h"

/* If the error has a column and `line` is not NULL, shows the line with a mark under it. */
void message_error(const struct error *error, const char *line);

void message_warning(const struct error *notice);

/* Of warnings that differ only in their line, numbers and quotations, shows the first few. */
void message_counted_warning(const struct error *notice);

/* Says how many were not shown, and starts counting afresh. */
void message_count_repeats(void);

#endif
