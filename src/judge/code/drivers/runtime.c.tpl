/* Reads the hackerrank layout for a getMinCost in C or C++, and is compiled as either. */
#include <stdio.h>
#include <stdlib.h>

static long long lengths[3];
static long long *lists[3];
static FILE *answers;

/* Early, before a fast reader of the learner's takes the input. */
__attribute__((constructor(101))) static void start(void)
{
    if (answers)
        return;
    for (int list = 0; list < 3; list++) {
        scanf("%lld", &lengths[list]);
        lists[list] = (long long *)calloc(lengths[list], sizeof(long long));
        for (long long i = 0; i < lengths[list]; i++)
            scanf("%lld", &lists[list][i]);
    }
    answers = fopen(getenv("OUTPUT_PATH"), "w");
}

/* A list after the third has a 0 for each query. */
long long prefixwalk_length(int list)
{
    start();
    return lengths[list < 3 ? list : 1];
}

long long prefixwalk_item(int list, long long index)
{
    return list < 3 ? lists[list][index] : 0;
}

/* The entry says which of the function's numbers counts the servers. The others count the queries. */
long long prefixwalk_next_number(void)
{
    static int given;
    return prefixwalk_length(given++ == atoi(getenv("PREFIXWALK_ENTRY")) ? 0 : 1);
}

/* No larger than it must be, so that a sanitizer sees a read past its end. */
void *prefixwalk_allocate(int list, long long item_size)
{
    return calloc(prefixwalk_length(list), item_size);
}

void prefixwalk_answer(long long answer)
{
    fprintf(answers, "%lld\n", answer);
}

void prefixwalk_finish(long long item_size)
{
    if (item_size == 1)
        fputs("getMinCost returned a string; it must return a list with a number for each query\n", stderr);
    exit(fclose(answers) != 0);
}

__attribute__((weak)) int main(void)
{
    return 1;
}
