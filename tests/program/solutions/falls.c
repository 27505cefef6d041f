/* 1709B, with the usual template for working from files at home. */
#include <stdio.h>

static long long height[100001], right[100001], left[100001];

static long long fall(int from, int to)
{
    return height[from] > height[to] ? height[from] - height[to] : 0;
}

int main(void)
{
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
    freopen("output.txt", "w", stdout);
#endif
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        scanf("%lld", &height[i]);
    for (int i = 2; i <= n; i++) {
        right[i] = right[i - 1] + fall(i - 1, i);
        left[i] = left[i - 1] + fall(i, i - 1);
    }
    while (m--) {
        int s, t;
        scanf("%d %d", &s, &t);
        long long cost = s < t ? right[t] - right[s] : left[s] - left[t];
        printf("%lld\n", cost);
    }
    return 0;
}
