/* 1922C, complete. It numbers the servers from 1. */
#include <stdio.h>
long long a[100002], right[100001], left[100001];
int cases, n, m, s, t;

int main(void)
{
    for (scanf("%d", &cases); cases > 0; cases--) {
        scanf("%d", &n);
        for (int i = 1; i <= n; i++)
            scanf("%lld", &a[i]);
        a[0] = -4000000000; /* too far to be closest */
        a[n + 1] = 4000000000;

        /* r, l: is the step right, or left, cheap? */
        for (int i = 2; i <= n; i++) {
            const long long gap = a[i] - a[i - 1];
            const int r = gap < a[i - 1] - a[i - 2];
            const int l = gap < a[i + 1] - a[i];
            right[i] = right[i - 1] + (r ? 1 : gap);
            left[i] = left[i - 1] + (l ? 1 : gap);
        }

        for (scanf("%d", &m); m > 0; m--) {
            scanf("%d %d", &s, &t);
            if (s < t)
                printf("%lld\n", right[t] - right[s]);
            else
                printf("%lld\n", left[s] - left[t]);
        }
    }
}
