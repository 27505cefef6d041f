#include "io/progress.h"

#include <stdio.h>

#include "base/clock.h"
#include "io/sink.h"

static const double first_delay = 0.5;
static const double refresh_delay = 0.1;

static double due; /* when to draw next; 0 until the command first reports */
static char report[96];
static bool on_screen;

void progress_show(const char *activity, uint64_t done, uint64_t total)
{
    if (!sink_standard_error()->has_cursor)
        return;
    if (total >= done && total > 0)
        snprintf(report, sizeof report, "%s... %.0f%%", activity,
                 100.0 * (double)done / (double)total);
    else
        snprintf(report, sizeof report, "%s... %.0f MB", activity, (double)done / 1e6);
    if (due == 0)
        due = clock_seconds() + first_delay;
    progress_repeat();
}

void progress_repeat(void)
{
    if (due == 0 || clock_seconds() < due)
        return;
    due = clock_seconds() + refresh_delay;
    fprintf(stderr, "\r%.*s\033[K", (int)sink_standard_error()->width - 1, report);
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
