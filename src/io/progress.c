#include "io/progress.h"

#include <stdio.h>

#include "base/clock.h"
#include "io/sink.h"

static const double first_delay = 0.5;
static const double refresh_delay = 0.1;

static double due; /* when to draw next; 0 until the command first reports */
static bool on_screen;

void progress_show(const char *activity, uint64_t done, uint64_t total)
{
    const struct sink *screen = sink_standard_error();
    if (!screen->has_cursor || total == 0)
        return;
    const double now = clock_seconds();
    if (due == 0)
        due = now + first_delay;
    if (now < due)
        return;
    due = now + refresh_delay;
    const unsigned percent = done >= total ? 100 : (unsigned)(100.0 * (double)done / (double)total);
    fprintf(stderr, "\r%.*s... %u%%\033[K", (int)screen->width - 10, activity, percent);
    on_screen = true;
}

void progress_erase(void)
{
    if (on_screen)
        fputs("\r\033[K", stderr);
    on_screen = false;
}

void progress_finish(void)
{
    progress_erase();
    due = 0;
}
