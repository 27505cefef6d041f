/* The file that marks= writes: a row for each student, as CSV for a spreadsheet. */
#ifndef VIEWS_GRADEBOOK_H
#define VIEWS_GRADEBOOK_H

#include "io/sink.h"
#include "judge/marking.h"

/* Whether a file starts byte for byte as one that was written here does. */
bool gradebook_has_header(const char *path);

void gradebook_print_header(struct sink *sink);
void gradebook_print_row(struct sink *sink, const char *student, const struct mark *mark,
                         const char *summary);

#endif
