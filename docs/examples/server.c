/* getMinCost, in C or C++. Each list follows its length. */
#include <stdlib.h>
static int to_right[200000], to_left[200000];

static int closest(int n, const int *a, int i)
{
    if (i == 0 || i == n - 1)
        return i == 0 ? 1 : i - 1;
    const int before = a[i] - a[i - 1];
    return before < a[i + 1] - a[i] ? i - 1 : i + 1;
}

int *getMinCost(int n, int *a, int m, int *from,
                int also_m, int *to, int *count)
{
    /* One pass fills both rows. */
    for (int i = 1; i < n; i++) {
        const int gap = a[i] - a[i - 1];
        to_right[i] = to_right[i - 1] +
            (closest(n, a, i - 1) == i ? 1 : gap);
        to_left[i] = to_left[i - 1] +
            (closest(n, a, i) == i - 1 ? 1 : gap);
    }

    /* A query from s to t is one subtraction. */
    int *cost = (int *)malloc(m * sizeof *cost);
    for (int k = 0; k < m; k++) {
        const int s = from[k], t = to[k];
        cost[k] = s < t ? to_right[t] - to_right[s]
                        : to_left[s] - to_left[t];
    }
    *count = m;
    return cost;
}
