#include <stdlib.h>
static int right[200000], left[200000];

static int closest(int n, const int *a, int i)
{
    if (i == 0 || i == n - 1)
        return i == 0 ? 1 : i - 1;
    const int before = a[i] - a[i - 1];
    return before < a[i + 1] - a[i] ? i - 1 : i + 1;
}

int *getMinCost(int n, int *a, int m, int *s,
                int also_m, int *t, int *count)
{
    for (int i = 1; i < n; i++) {
        const int gap = a[i] - a[i - 1];
        right[i] = right[i - 1] +
            (closest(n, a, i - 1) == i ? 1 : gap);
        left[i] = left[i - 1] +
            (closest(n, a, i) == i - 1 ? 1 : gap);
    }

    int *cost = malloc(m * sizeof *cost);
    for (int k = 0; k < m; k++)
        cost[k] = s[k] < t[k] ? right[t[k]] - right[s[k]]
                              : left[s[k]] - left[t[k]];
    *count = m;
    return cost;
}
