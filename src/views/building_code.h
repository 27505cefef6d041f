/* The code that fills a prefix row, for a learner to copy. */
#ifndef VIEWS_BUILDING_CODE_H
#define VIEWS_BUILDING_CODE_H

#include "io/sink.h"
#include "models/model.h"

enum { CODE_HEIGHT = 7 }; /* at most */

/* In the order of enum code_language; ends in NULL. */
extern const char *const building_language_names[];

const char *building_comment_mark(enum code_language language);

/* The code runs as it stands, and so brings as many of the values as fit on a line. A comment says
 * that the loop has come to `position`, unless that is 0. The track needs no row. */
void building_print_code(struct sink *sink, const struct track *track, enum prefix_row row,
                         size_t position, enum code_language language);

#endif
