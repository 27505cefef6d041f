/* Reads the hackerrank layout for a getMinCost in C or C++, and is compiled as either. */
#include <stdio.h>
#include <stdlib.h>

void prefixwalk_solve(void);

static long long lengths[3];
static long long *lists[3];
static FILE *answers;

long long prefixwalk_length(int list)
{
    return lengths[list];
}

long long prefixwalk_item(int list, long long index)
{
    return lists[list][index];
}

/* No larger than it must be, so that a sanitizer sees a read past its end. */
void *prefixwalk_allocate(int list, long long item_size)
{
    return calloc(lengths[list], item_size);
}

void prefixwalk_answer(long long answer)
{
    fprintf(answers, "%lld\n", answer);
}

int main(void)
{
    for (int list = 0; list < 3; list++) {
        scanf("%lld", &lengths[list]);
        lists[list] = (long long *)prefixwalk_allocate(list, sizeof(long long));
        for (long long i = 0; i < lengths[list]; i++)
            scanf("%lld", &lists[list][i]);
    }
    answers = fopen(getenv("OUTPUT_PATH"), "w");
    prefixwalk_solve();
    return fclose(answers) != 0;
}
