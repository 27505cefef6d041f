#include <stdio.h>

int a[100002], right[100002], left[100002];

int main(void)
{
    int cases = 1, n, m, s, t;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d", &n);
        for (int i = 1; i <= n; i++)
            scanf("%d", &a[i]);
        for (int i = 2; i <= n; i++) {
            int gap = a[i] - a[i - 1];
            right[i] = right[i - 1] + (i == 2 || gap < a[i - 1] - a[i - 2] ? 1 : gap);
            left[i] = left[i - 1] + (i == n || gap < a[i + 1] - a[i] ? 1 : gap);
        }
        scanf("%d", &m);
        for (int k = 0; k < m; k++) {
            scanf("%d %d", &s, &t);
            printf("%d\n", s < t ? right[t] - right[s] : left[s] - left[t]);
        }
    }
    return 0;
}
