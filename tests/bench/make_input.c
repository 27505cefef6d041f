/* Writes one of the benchmark's inputs: make_input KIND N M [CASES]. It shares no code with the
 * program, and the same sizes give the same values and queries in every kind of the same model.
 *
 *   1709b, crlf    random heights up to 10^9, and random queries
 *   1922c          CASES cases of ascending capacities up to 10^9, without ties
 *   hackerrank, named  one such case, in those layouts
 *   script, edits  the 1709b data as a load block and query lines; every other one a set
 *   heights, pairs the 1709b data in two files
 *   column         those heights, one on each line
 *   signed         that column, with about half of its heights negative
 *   csv            those heights as a table, each after a name */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HIGHEST = 1000000000 };

static uint64_t state = 1;

/* From 1 to `limit`, by a linear congruential generator. */
static uint64_t draw(uint64_t limit)
{
    state = state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return 1 + (state >> 24) % limit;
}

static void write_heights(uint64_t count, const char *ending)
{
    for (uint64_t i = 1; i <= count; i++)
        printf("%" PRIu64 "%s", draw(HIGHEST), i < count ? " " : ending);
}

static void write_capacities(uint64_t count, const char *between, const char *ending)
{
    uint64_t capacity = 0;
    uint64_t before = 0;
    for (uint64_t i = 1; i <= count; i++) {
        uint64_t gap = draw(HIGHEST / count - 1);
        gap += gap == before;
        before = gap;
        capacity += gap;
        printf("%" PRIu64 "%s", capacity, i < count ? between : ending);
    }
}

static void write_query(const char *opening, uint64_t length, const char *ending)
{
    const uint64_t from = draw(length);
    const uint64_t to = (from - 1 + draw(length - 1)) % length + 1;
    printf("%s%" PRIu64 " %" PRIu64 "%s", opening, from, to, ending);
}

static void write_1709b(uint64_t length, uint64_t queries, const char *ending)
{
    printf("%" PRIu64 " %" PRIu64 "%s", length, queries, ending);
    write_heights(length, ending);
    for (uint64_t i = 0; i < queries; i++)
        write_query("", length, ending);
}

static void write_1922c(uint64_t length, uint64_t queries, uint64_t cases)
{
    printf("%" PRIu64 "\n", cases);
    for (uint64_t done = 0; done < cases; done++) {
        printf("%" PRIu64 "\n", length);
        write_capacities(length, " ", "\n");
        printf("%" PRIu64 "\n", queries);
        for (uint64_t i = 0; i < queries; i++)
            write_query("", length, "\n");
    }
}

/* The starts of the queries and then their ends, from 0. The same queries are drawn for each list.
 */
static void write_lists(uint64_t length, uint64_t queries, bool is_named)
{
    const char *between = is_named ? ", " : "\n";
    const char *ending = is_named ? "]\n" : "\n";
    printf(is_named ? "capacity = [" : "%" PRIu64 "\n", length);
    write_capacities(length, between, ending);
    const uint64_t start = state;
    for (size_t list = 0; list < 2; list++) {
        state = start;
        if (is_named)
            printf("%s = [", list == 0 ? "fromServer" : "toServer");
        else
            printf("%" PRIu64 "\n", queries);
        for (uint64_t i = 1; i <= queries; i++) {
            const uint64_t from = draw(length) - 1;
            const uint64_t to = (from + draw(length - 1)) % length;
            printf("%" PRIu64 "%s", list == 0 ? from : to, i < queries ? between : ending);
        }
    }
}

static void write_script(uint64_t length, uint64_t lines, bool edits)
{
    printf("load\n%" PRIu64 " 0\n", length);
    write_heights(length, "\nend\n");
    for (uint64_t i = 0; i < lines; i++) {
        if (edits && i % 2 == 0) {
            const uint64_t index = draw(length);
            printf("set %" PRIu64 " %" PRIu64 "\n", index, draw(HIGHEST));
        } else {
            write_query("query ", length, "\n");
        }
    }
}

/* The heights of write_1709b, with no more numbers drawn. */
static void write_column(uint64_t length, bool is_signed)
{
    for (uint64_t i = 1; i <= length; i++) {
        const uint64_t height = draw(HIGHEST);
        const bool is_negative = is_signed && state >> 63;
        printf("%s%" PRIu64 "\n", is_negative ? "-" : "", height);
    }
}

static void write_table(uint64_t length)
{
    printf("station,height\n");
    for (uint64_t i = 1; i <= length; i++)
        printf("Station %" PRIu64 ",%" PRIu64 "\n", i, draw(HIGHEST));
}

static void write_pairs(uint64_t length, uint64_t queries)
{
    for (uint64_t i = 0; i < length; i++)
        draw(HIGHEST);
    for (uint64_t i = 0; i < queries; i++)
        write_query("", length, "\n");
}

int main(int argc, char **argv)
{
    if (argc < 4)
        return 2;
    const char *kind = argv[1];
    const uint64_t length = strtoull(argv[2], NULL, 10);
    const uint64_t queries = strtoull(argv[3], NULL, 10);
    if (length < 2)
        return 2;
    if (strcmp(kind, "1922c") == 0)
        write_1922c(length, queries, argc > 4 ? strtoull(argv[4], NULL, 10) : 1);
    else if (strcmp(kind, "hackerrank") == 0 || strcmp(kind, "named") == 0)
        write_lists(length, queries, strcmp(kind, "named") == 0);
    else if (strcmp(kind, "script") == 0 || strcmp(kind, "edits") == 0)
        write_script(length, queries, strcmp(kind, "edits") == 0);
    else if (strcmp(kind, "heights") == 0)
        write_heights(length, "\n");
    else if (strcmp(kind, "column") == 0 || strcmp(kind, "signed") == 0)
        write_column(length, strcmp(kind, "signed") == 0);
    else if (strcmp(kind, "csv") == 0)
        write_table(length);
    else if (strcmp(kind, "pairs") == 0)
        write_pairs(length, queries);
    else
        write_1709b(length, queries, strcmp(kind, "crlf") == 0 ? "\r\n" : "\n");
    return fclose(stdout) != 0;
}
