#include "io/progress.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/interrupt.h"
#include "io/sink.h"

static const double first_delay = 0.5;
static const double refresh_delay = 0.1;

static double due; /* when to draw next; 0 until the command first reports */
static char report[96];
static bool is_counting, is_muted;

void progress_show(const char *activity, uint64_t done, uint64_t total)
{
    if (!sink_standard_error()->has_cursor)
        return;
    if (!is_counting && total >= done && total > 0)
        snprintf(report, sizeof report, "%s... %.0f%%", activity,
                 100.0 * (double)done / (double)total);
    else if (!is_counting)
        snprintf(report, sizeof report, "%s... %.0f MB", activity, (double)done / 1e6);
    if (due == 0)
        due = clock_seconds() + first_delay;
    progress_repeat();
}

void progress_count(const char *activity, uint64_t done, uint64_t total)
{
    snprintf(report, sizeof report, "%s... %" PRIu64 " of %" PRIu64 " done", activity, done, total);
    is_counting = true;
    progress_show(activity, done, total);
}

void progress_repeat(void)
{
    if (is_muted || due == 0 || clock_seconds() < due)
        return;
    due = clock_seconds() + refresh_delay;
    sink_show_status(report);
}

void progress_finish(void)
{
    if (!is_muted)
        sink_erase_status();
    due = 0;
    is_counting = false;
}

void progress_mute(void)
{
    is_muted = true;
}
