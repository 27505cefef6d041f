/* Plain lists of what the workspace holds, and of the lessons. */
#ifndef VIEWS_LISTING_H
#define VIEWS_LISTING_H

#include "views/view.h"

/* The values between the two ends of `range`. As text, a row that `load` reads back. */
void listing_values(const struct view *view, const char *name, const struct track *track,
                    struct query range);

void listing_arrays(const struct view *view, const struct workspace *workspace);

/* If the track is summed, the text has each cost too, and marks the worst. */
void listing_queries(const struct view *view, const struct track *track,
                     const struct queries *queries);

/* One named word: bare as text. */
void listing_setting(const struct view *view, const char *name, const char *value);

void listing_lesson(const struct view *view, const char *name, const char *summary, bool is_first);

/* Lines of text, escaped, and shortened if the view is. */
void listing_lines(const struct view *view, const char *text);

#endif
