/* A learner's solution with a choice of faults: solution LAYOUT [FAULT]. With none it is right.
 * It shares no code with the program. Positions count from 1. */
#include <inttypes.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST = 200003 };

static const char *fault = "";
static bool is_server;
static int64_t length;
static int64_t values[MOST], right[MOST], left[MOST], starts[MOST];

static bool has(const char *name)
{
    return strcmp(fault, name) == 0;
}

static int64_t read_number(void)
{
    int64_t number = 0;
    for (int byte; (byte = getchar_unlocked()) >= '0';)
        number = number * 10 + (byte - '0');
    return number;
}

static int64_t distance(int64_t from, int64_t to)
{
    return llabs(values[from] - values[to]);
}

static bool is_closest(int64_t from, int64_t to)
{
    const int64_t other = 2 * from - to;
    return llabs(from - to) == 1 &&
           (other < 1 || other > length || distance(from, to) < distance(from, other));
}

static int64_t move(int64_t from, int64_t to)
{
    if (!is_server)
        return values[from] > values[to] || has("absolute") ? distance(from, to) : 0;
    return is_closest(from, to) || (has("symmetric") && is_closest(to, from)) ? 1
                                                                              : distance(from, to);
}

static void read_values(void)
{
    for (int64_t i = 1; i <= length; i++)
        values[has("small-array") ? i % 50000 : i] = read_number();
    for (int64_t i = 2; i <= length; i++) {
        right[i] = right[i - 1] + move(i - 1, i) + (has("stale-case") ? right[i] : 0);
        left[i] = left[i - 1] + move(i, i - 1);
    }
}

static int64_t walk(int64_t from, int64_t to)
{
    const int64_t step = from < to ? 1 : -1;
    int64_t total = 0;
    for (; from != to && (!has("jump") || is_closest(from, from + step)); from += step)
        total += move(from, from + step);
    return total + distance(from, to);
}

static int64_t stop_once(int64_t from, int64_t to)
{
    int64_t best = move(from, to);
    for (int64_t stop = 1; stop <= length; stop++)
        if (move(from, stop) + move(stop, to) < best)
            best = move(from, stop) + move(stop, to);
    return best;
}

static int64_t answer(int64_t from, int64_t to)
{
    static int64_t running_total;
    const int64_t cost = from < to ? right[to] - right[from] : left[from] - left[to];
    if (has("overflow"))
        return (int32_t)cost;
    if (has("unsigned"))
        return (uint32_t)cost;
    if (has("backwards"))
        return from < to ? left[to] - left[from] : right[from] - right[to];
    if (has("one-row"))
        return llabs(right[to] - right[from]);
    if (has("range-sum"))
        return from < to ? right[to] - right[from - 1] : left[from] - left[to - 1];
    if (has("stops-short"))
        return from < to ? right[to - 1] - right[from] : cost;
    if (has("direct"))
        return distance(from, to);
    if (has("jump") || has("loop"))
        return walk(from, to);
    if (has("one-stop"))
        return stop_once(from, to);
    if (has("stale-query"))
        return running_total += cost;
    return has("unheard-of") ? cost * 2 : cost;
}

static void print_answers(int64_t count, bool has_starts)
{
    for (int64_t i = 0; i < count; i++) {
        const int64_t from = has_starts ? starts[i] : read_number();
        const int64_t to = read_number() + has_starts;
        if (has("crash") && from > to) {
            fputs("going left is not done yet\n", stderr);
            raise(SIGSEGV);
        }
        if (has("chatty"))
            fprintf(stderr, "from %" PRId64 "\n", from);
        printf("%s%" PRId64 "\n", has("debug") ? "answer: " : "", answer(from, to));
    }
}

/* Both processes write their ids to the file that HANG_IDS names. */
static void hang_with_child(void)
{
    const char *path = getenv("HANG_IDS");
    FILE *ids = fork() >= 0 && path ? fopen(path, "a") : NULL;
    if (ids) {
        fprintf(ids, "%ld\n", (long)getpid());
        fclose(ids);
    }
    sleep(60);
}

int main(int argc, char **argv)
{
    const char *layout = argc > 1 ? argv[1] : "";
    const char *answers_path = getenv("OUTPUT_PATH");
    fault = argc > 2 ? argv[2] : "";
    is_server = strcmp(layout, "1709b") != 0;
    if (has("hang"))
        hang_with_child();
    while (has("endless"))
        puts("1");
    if (has("to-file") &&
        (!answers_path || puts("thinking") < 0 || !freopen(answers_path, "w", stdout)))
        return 1;

    for (int64_t cases = strcmp(layout, "1922c") == 0 ? read_number() : 1; cases > 0; cases--) {
        length = read_number();
        int64_t count = is_server ? 0 : read_number();
        read_values();
        count = is_server ? read_number() : count;
        const bool has_starts = strcmp(layout, "hackerrank") == 0;
        for (int64_t i = 0; has_starts && i <= count; i++) /* and the second count */
            starts[i] = read_number() + 1;
        print_answers(count, has_starts);
    }
    return has("status") ? 4 : 0;
}
