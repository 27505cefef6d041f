#include <stdio.h>

long long a[100001], right[100001], left[100001];

long long max(long long x, long long y) { return x > y ? x : y; }

int main(void)
{
    int n, m, s, t;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        scanf("%lld", &a[i]);
    for (int i = 2; i <= n; i++) {
        right[i] = right[i - 1] + max(0, a[i - 1] - a[i]);
        left[i] = left[i - 1] + max(0, a[i] - a[i - 1]);
    }
    for (int k = 0; k < m; k++) {
        scanf("%d %d", &s, &t);
        long long cost = s < t ? right[t] - right[s] : left[s] - left[t];
        printf("%lld\n", cost);
    }
    return 0;
}
