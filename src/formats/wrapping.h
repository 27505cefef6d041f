/* What pages and people put above data: labels, titles and code fences. Titles are told by their
 * shape, and whether they are a table's header is for detection to say. */
#ifndef FORMATS_WRAPPING_H
#define FORMATS_WRAPPING_H

#include "formats/scan/scanner.h"

enum below {
    BELOW_NOTHING, /* there are no titles, or no data that we know follows them */
    BELOW_NUMBERS,
    BELOW_LIST,   /* in brackets */
    BELOW_NAMED,  /* even with no titles above */
    BELOW_ARROWS, /* lines such as "3 -> capacity[] size n = 3" */
    BELOW_FENCE,  /* only within this module */
};

struct titles {
    enum below below;
    struct source_mark end;
    uint64_t last_line;
    bool name_values; /* the last has a word such as height */
    bool have_tab;    /* in the last */
};

/* Skips labels such as "Input", and all up to an opening fence. Then looks past any titles. */
struct titles wrapping_open(struct scanner *scanner);

/* Skips the titles, or the label that was taken for one in "Input 1". */
void wrapping_skip_titles(struct scanner *scanner, const struct titles *titles);
void wrapping_keep_titles(struct scanner *scanner);

#endif
