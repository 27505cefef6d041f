/* The walk that is under way, along a route or along a row that `build` is filling. Each of its
 * steps has a frame: as text, which on a terminal replaces the last one, or as a figure. */
#ifndef SESSION_WALKING_H
#define SESSION_WALKING_H

#include "session/context.h"

/* Shows where a new walk stands, and makes it the one under way. */
bool walking_start(struct context *context, struct walk walk);

/* The same for the walk that is under way, after `next` or `back` has changed its steps. */
bool walking_move(struct context *context, struct walk walk);

/* After a change in mid-walk, where someone is watching: draws the walk afresh. One that has come
 * to its end is left alone, as its picture would push the report of the change away. */
void walking_redraw(struct context *context);

/* Puts the frames for `first` to `last` steps on a page, as one figure that opens on the last. Of
 * many frames it takes only those at the two ends. */
void walking_add_to_page(struct sink *page, const struct track *track, const struct walk *walk,
                         size_t first, size_t last);

#endif
