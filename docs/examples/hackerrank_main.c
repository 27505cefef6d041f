/* A main for a bare getMinCost function, so that prefixwalk can test it:
 *
 *     cc -O2 -o mine mine.c hackerrank_main.c
 *     prefixwalk stress layout=hackerrank ./mine
 *
 * It needs nothing but this folder. Like HackerRank's own, it writes the answers to the file that
 * OUTPUT_PATH names; without that, to standard output. */
#include <stdio.h>
#include <stdlib.h>

#include "get_min_cost.h"

/* The function may return static memory, or one of its arguments, so none of these is freed. They
 * stand here so that a leak checker does not blame your solution for that. */
static int *volatile capacity, *volatile fromServer, *volatile toServer, *volatile costs;

static int read_number(void)
{
    char word[32];
    if (scanf("%31s", word) != 1) {
        fputs("the input ends too early\n", stderr);
        exit(EXIT_FAILURE);
    }
    return (int)strtol(word, NULL, 10);
}

static int *read_list(int *count)
{
    *count = read_number();
    int *list = calloc((size_t)*count + 1, sizeof *list);
    if (!list) {
        perror("calloc");
        exit(EXIT_FAILURE);
    }
    for (int i = 0; i < *count; i++)
        list[i] = read_number();
    return list;
}

int main(void)
{
    const char *path = getenv("OUTPUT_PATH");
    FILE *output = path ? fopen(path, "w") : stdout;
    if (!output) {
        perror(path);
        return EXIT_FAILURE;
    }
    int servers;
    int starts;
    int ends;
    int answers = 0;
    capacity = read_list(&servers);
    fromServer = read_list(&starts);
    toServer = read_list(&ends);
    costs = getMinCost(servers, capacity, starts, fromServer, ends, toServer, &answers);
    for (int i = 0; i < answers; i++)
        fprintf(output, "%d\n", costs[i]);
    return fclose(output) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
