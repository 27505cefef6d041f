#include "judge/process/meter.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "io/path.h"

enum { FILE_SIZE = 2048 };

/* A longer gap between two readings means that the judge itself was stopped or held up. */
static const double longest_gap = 0.05;

/* A program and its descendants, at one moment. */
struct family {
    long processes[METER_MOST_PROCESSES + 1];
    size_t count, threads;
    uint64_t own_bytes; /* of them all, without the files that they have mapped */
    double computed;
    bool is_active; /* some thread runs, or is held up by a busy processor or disk */
};

static double least(double one, double other)
{
    return one < other ? one : other;
}

static double most(double one, double other)
{
    return one > other ? one : other;
}

/* Returns what follows the last `mark` in a file about a process; "" if there is none. */
static const char *read_after(long process, const char *name, const char *mark,
                              char text[FILE_SIZE])
{
    char path[96];
    snprintf(path, sizeof path, "/proc/%ld/%s", process, name);
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    const ssize_t count = file < 0 ? 0 : read(file, text, FILE_SIZE - 1);
    if (file >= 0)
        close(file);
    text[count > 0 ? count : 0] = '\0';
    const char *rest = *mark ? "" : text;
    for (const char *at = text; *mark && (at = strstr(at, mark)); at++)
        rest = at + strlen(mark);
    return rest;
}

/* In bytes. */
struct memory_use {
    uint64_t peak, stack, anonymous, shared;
};

static void take_size(const char *line, const char *name, uint64_t *bytes)
{
    if (strncmp(line, name, strlen(name)) == 0)
        *bytes = strtoull(line + strlen(name), NULL, 10) * 1024;
}

/* The sizes follow the list of the user's groups, which may be of any length. */
static struct memory_use read_memory_use(long process)
{
    struct memory_use use = {0};
    char path[96];
    snprintf(path, sizeof path, "/proc/%ld/status", process);
    FILE *status = fopen(path, "r");
    if (!status)
        return use;
    for (char line[256]; fgets(line, sizeof line, status);) {
        take_size(line, "VmHWM:", &use.peak);
        take_size(line, "VmStk:", &use.stack);
        take_size(line, "RssAnon:", &use.anonymous);
        take_size(line, "RssShmem:", &use.shared);
    }
    fclose(status);
    return use;
}

static void raise_to(uint64_t *bytes, uint64_t seen)
{
    *bytes = seen > *bytes ? seen : *bytes;
}

static void visit_thread(struct family *family, long process, long thread)
{
    char name[48];
    char text[FILE_SIZE];
    snprintf(name, sizeof name, "task/%ld/stat", thread);
    const char state = *read_after(process, name, ") ", text);
    family->threads++;
    family->is_active |= state == 'R' || state == 'D';
    snprintf(name, sizeof name, "task/%ld/children", thread);
    const char *next = read_after(process, name, "", text);
    for (char *end; text_is_digit(*next) && family->count < METER_MOST_PROCESSES + 1;) {
        family->processes[family->count++] = strtol(next, &end, 10);
        next = text_skip_blanks(end);
    }
}

static void visit_process(struct family *family, long process, struct meter *meter)
{
    enum { STATE = 3, OWN_TIME = 14, CHILDREN_SYSTEM_TIME = 17 }; /* fields, as proc(5) counts */
    char text[FILE_SIZE];
    const char *field = read_after(process, "stat", ") ", text);
    if (*field == '\0')
        return;
    for (size_t i = STATE; field && i <= CHILDREN_SYSTEM_TIME; i++, field = strchr(field + 1, ' '))
        if (i >= OWN_TIME)
            family->computed += strtod(field, NULL) / (double)sysconf(_SC_CLK_TCK);
    const struct memory_use use = read_memory_use(process);
    const uint64_t own = use.anonymous + use.shared;
    raise_to(&meter->peak_bytes, use.peak);
    family->own_bytes += own > use.stack ? own - use.stack : 0;

    snprintf(text, sizeof text, "/proc/%ld/task", process);
    DIR *threads = opendir(text);
    if (!threads)
        return;
    for (const struct dirent *entry; (entry = readdir(threads));)
        if (text_is_digit(entry->d_name[0]))
            visit_thread(family, process, strtol(entry->d_name, NULL, 10));
    closedir(threads);
}

static void look(struct meter *meter, struct pollfd *pipes, nfds_t count)
{
    struct family family = {{meter->process}, .count = 1};
    for (size_t i = 0; i < family.count; i++)
        visit_process(&family, family.processes[i], meter);
    raise_to(&meter->held_bytes, family.own_bytes);
    raise_to(&meter->peak_bytes, family.own_bytes);
    meter->is_crowded = family.count > METER_MOST_PROCESSES || family.threads > METER_MOST_THREADS;
    meter->computed = most(meter->computed, family.computed);
    if (!family.is_active && poll(pipes, count, 0) == 0)
        meter->waited += meter->elapsed - meter->looked_at;
    meter->looked_at = meter->elapsed;
}

void meter_start(struct meter *meter, pid_t process, double patience, uint64_t inherited_bytes)
{
    char path[96];
    snprintf(path, sizeof path, "/proc/%ld/task/%ld/children", (long)process, (long)process);
    *meter = (struct meter){process, patience, inherited_bytes, path_exists(path),
                            .read_at = clock_seconds()};
}

/* Often at first, so that a short run's memory is seen too. */
int meter_interval(const struct meter *meter)
{
    return 2 + (int)least(meter->elapsed * 100, 18);
}

/* Several threads can add up to more time than the clock has run. No more than that is charged. */
static double charge(const struct meter *meter)
{
    if (meter->can_look)
        return least(meter->elapsed, meter->computed + meter->waited);
    return most(meter->elapsed / meter->patience, least(meter->elapsed, meter->computed));
}

double meter_read(struct meter *meter, struct pollfd *pipes, nfds_t count)
{
    const double now = clock_seconds();
    meter->elapsed += least(now - meter->read_at, longest_gap);
    meter->read_at = now;
    if (meter->can_look && (meter->elapsed - meter->looked_at) * 1000 >= meter_interval(meter))
        look(meter, pipes, count);
    return charge(meter);
}

size_t meter_system_threads(void)
{
    char text[FILE_SIZE];
    const char *count = read_after(getpid(), "../loadavg", "/", text);
    return *count ? strtoul(count, NULL, 10) : INT32_MAX;
}

uint64_t meter_peak_of(const struct rusage *usage)
{
#ifdef __APPLE__
    return (uint64_t)usage->ru_maxrss;
#else
    return (uint64_t)usage->ru_maxrss * 1024;
#endif
}

double meter_stop(struct meter *meter, const struct rusage *usage)
{
    /* Linux's exact peak goes back to before the exec, when the child was a copy of the judge. It
     * counts only if the program has outgrown that. Otherwise the meter's own readings count. */
    const uint64_t peak = meter_peak_of(usage);
    if (!meter->can_look || peak > meter->inherited_bytes + meter->inherited_bytes / 16)
        meter->peak_bytes = peak;
    meter->computed = most(meter->computed,
                           (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
                               (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6);
    return charge(meter);
}

/* On a busy machine, a program is taken off its processor more often than it leaves by itself. */
double meter_patience(const struct meter *meter, const struct rusage *usage, double limit)
{
    const bool was_kept_waiting = meter->computed < 0.9 * limit &&
                                  meter->computed > meter->elapsed / 50 &&
                                  usage->ru_nivcsw > usage->ru_nvcsw;
    return !meter->can_look && was_kept_waiting ? 1.25 * meter->elapsed / meter->computed : 0;
}
