/* Right answers for the inputs that the baselines cannot read, so that the benchmark can check
 * every row. It is not timed. "reference 1922c" solves that problem; "reference edits" follows the
 * script that make_input writes, with Fenwick trees in place of the program's blocks. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 10000002 };

static int64_t values[MOST];
static int64_t sums[2][MOST]; /* going right, and going left */
static int64_t length;

static const char *next_word(void)
{
    static char word[32];
    return scanf("%31s", word) == 1 ? word : "";
}

static int64_t next_number(void)
{
    return strtoll(next_word(), NULL, 10);
}

static void read_values(void)
{
    for (int64_t i = 1; i <= length; i++)
        values[i] = next_number();
}

static int64_t hop(int64_t from, int64_t to)
{
    const int64_t other = 2 * from - to;
    const int64_t gap = llabs(values[to] - values[from]);
    return other < 1 || other > length || gap < llabs(values[other] - values[from]) ? 1 : gap;
}

static void solve_servers(void)
{
    for (int64_t cases = next_number(); cases > 0; cases--) {
        length = next_number();
        read_values();
        for (int64_t i = 2; i <= length; i++) {
            sums[0][i] = sums[0][i - 1] + hop(i - 1, i);
            sums[1][i] = sums[1][i - 1] + hop(i, i - 1);
        }
        for (int64_t queries = next_number(); queries > 0; queries--) {
            const int64_t from = next_number();
            const int64_t to = next_number();
            printf("%" PRId64 "\n",
                   from < to ? sums[0][to] - sums[0][from] : sums[1][from] - sums[1][to]);
        }
    }
}

/* Adds the step into column `index` to the trees, or with a sign of -1 takes it out. */
static void count_step(int64_t index, int64_t sign)
{
    if (index < 2 || index > length)
        return;
    const int64_t drop = values[index - 1] - values[index];
    for (; index <= length; index += index & -index)
        sums[drop < 0][index] += sign * llabs(drop);
}

static int64_t sum_up_to(const int64_t *tree, int64_t index)
{
    int64_t sum = 0;
    for (; index > 0; index -= index & -index)
        sum += tree[index];
    return sum;
}

static void follow_edits(void)
{
    next_word(); /* load */
    length = next_number();
    next_word(); /* no stored queries */
    read_values();
    next_word(); /* end */
    for (int64_t i = 2; i <= length; i++)
        count_step(i, 1);
    for (char command; (command = *next_word()) != '\0';) {
        const int64_t first = next_number();
        const int64_t second = next_number();
        if (command == 'q') {
            const int64_t *tree = sums[first > second];
            printf("%lld\n", llabs(sum_up_to(tree, second) - sum_up_to(tree, first)));
            continue;
        }
        count_step(first, -1);
        count_step(first + 1, -1);
        values[first] = second;
        count_step(first, 1);
        count_step(first + 1, 1);
    }
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "edits") == 0)
        follow_edits();
    else
        solve_servers();
    return fclose(stdout) != 0;
}
