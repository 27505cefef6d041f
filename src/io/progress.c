#include "io/progress.h"

#include <stdio.h>

#include "base/clock.h"
#include "io/sink.h"

static const double first_delay = 0.5;
static const double refresh_delay = 0.1;

static double due; /* when to draw next; 0 until the command first reports */
static char last_activity[64];
static unsigned last_percent;
static bool on_screen;

void progress_show(const char *activity, uint64_t done, uint64_t total)
{
    if (!sink_standard_error()->has_cursor || total == 0)
        return;
    snprintf(last_activity, sizeof last_activity, "%s", activity);
    last_percent = done >= total ? 100 : (unsigned)(100.0 * (double)done / (double)total);
    if (due == 0)
        due = clock_seconds() + first_delay;
    progress_repeat();
}

void progress_repeat(void)
{
    if (due == 0 || clock_seconds() < due)
        return;
    due = clock_seconds() + refresh_delay;
    fprintf(stderr, "\r%.*s... %u%%\033[K", (int)sink_standard_error()->width - 10, last_activity,
            last_percent);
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
