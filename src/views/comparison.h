/* Answers side by side: under every model for `compare`, and against a search for `verify`. */
#ifndef VIEWS_COMPARISON_H
#define VIEWS_COMPARISON_H

#include "views/view.h"

struct comparison_row {
    const struct model *model;
    bool fits;
    int64_t cost, back;
    struct error reason; /* unless it fits */
};

/* Positions are numbered as on `track` in every row. */
void comparison_print(const struct view *view, const struct track *track, struct query route,
                      const struct comparison_row *rows, size_t count);

struct verification {
    uint64_t pairs;
    bool differs;
    struct query query; /* the last that was compared */
    int64_t searched, summed;
};

void comparison_print_search(const struct view *view, const struct track *track,
                             const struct verification *result);

#endif
