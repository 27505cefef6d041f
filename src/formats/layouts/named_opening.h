/* How a line of named lists begins, as opposed to a title, a table's header or prose. */
#ifndef FORMATS_NAMED_OPENING_H
#define FORMATS_NAMED_OPENING_H

#include "formats/layouts/named_lists.h"

enum opening {
    OPENING_NONE,
    OPENING_WEAK,      /* "years [2020, 2024]", which might also stand in a title */
    OPENING_SIZE,      /* "n = 3", which might too */
    OPENING_LIST,      /* "heights = [", or an object */
    OPENING_STATEMENT, /* one of the statement's lists */
};

/* What starts with the scanner's last token. Consumes nothing. */
enum opening named_opening(struct scanner *scanner);

/* Whether a word is what makes a list in some language, as in List.of(2, 7) and np.array([2, 7]).
 */
bool named_opening_is_maker(const char *word);

#endif
