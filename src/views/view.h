/* Where a result goes, and in what form. */
#ifndef VIEWS_VIEW_H
#define VIEWS_VIEW_H

#include "io/sink.h"
#include "workspace/workspace.h"

struct view {
    struct sink *sink; /* borrowed */
    enum format format;
    bool is_short;  /* long text is cut in the middle, to fit on a screen */
    bool is_figure; /* SVG is wanted, of a command that draws */
};

/* How many lines of a list to show, leaving `spare` lines of the screen for what surrounds it. */
static inline size_t view_rows(const struct view *view, size_t spare)
{
    if (!view->is_short)
        return SIZE_MAX;
    return view->sink->height > spare + 5 ? view->sink->height - spare : 5;
}

#endif
