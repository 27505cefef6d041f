/* 1709B, complete. The sums need 64 bits. */
#include <stdio.h>
long long a[100001], right[100001], left[100001];
int n, m, s, t;

int main(void)
{
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        scanf("%lld", &a[i]);

    /* One pass fills both rows. */
    for (int i = 2; i <= n; i++) {
        const long long d = a[i - 1] - a[i];
        right[i] = right[i - 1] + (d > 0 ? d : 0);
        left[i] = left[i - 1] + (d < 0 ? -d : 0);
    }

    /* A query from s to t is one subtraction. */
    for (; m > 0; m--) {
        scanf("%d %d", &s, &t);
        if (s < t)
            printf("%lld\n", right[t] - right[s]);
        else
            printf("%lld\n", left[s] - left[t]);
    }
}
