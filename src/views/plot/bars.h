/* Why subtracting works: a bar from the first position to each end of a route, with the part that
 * they share crossed out.
 *
 *       right[7]  |xxxxxxxxx|===================>
 *     - right[3]  |xxxxxxxxx> 1 to 3 cancels
 */
#ifndef VIEWS_PLOT_BARS_H
#define VIEWS_PLOT_BARS_H

#include "io/sink.h"
#include "models/track.h"

/* The screen columns of the first position, and of the route's ends. */
struct bars {
    size_t origin, near, far;
};

/* The route must take a step. If `bars` is zeroed, or leaves no room for the labels, they get a
 * scale of their own. */
void bars_print(struct sink *sink, const struct track *track, struct query route, struct bars bars);

#endif
