/* 1709B, in C or C++. The rows need 64 bits. C++ has a
 * right and a left of its own, so ours have a "to_". */
#include <stdio.h>
long long a[100001], to_right[100001], to_left[100001];

int main(void)
{
    int n, m, s, t;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        scanf("%lld", &a[i]);

    /* One pass fills both rows. */
    for (int i = 2; i <= n; i++) {
        const long long d = a[i - 1] - a[i];
        to_right[i] = to_right[i - 1] + (d > 0 ? d : 0);
        to_left[i] = to_left[i - 1] + (d < 0 ? -d : 0);
    }

    /* A query from s to t is one subtraction. */
    for (; m > 0; m--) {
        scanf("%d %d", &s, &t);
        if (s < t)
            printf("%lld\n", to_right[t] - to_right[s]);
        else
            printf("%lld\n", to_left[s] - to_left[t]);
    }
}
