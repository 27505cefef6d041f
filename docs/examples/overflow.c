/* A solution of 1709B that passes the sample and has one fault, for trying `stress` on. */
#include <stdio.h>
#include <stdlib.h>

enum { MOST = 100001 };

static int height[MOST], right[MOST], left[MOST];

static int read_number(void)
{
    char word[32];
    return scanf("%31s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

int main(void)
{
    const int n = read_number();
    const int m = read_number();
    for (int i = 1; i <= n; i++)
        height[i] = read_number();
    for (int i = 2; i <= n; i++) {
        const int drop = height[i - 1] - height[i];
        right[i] = right[i - 1] + (drop > 0 ? drop : 0);
        left[i] = left[i - 1] + (drop < 0 ? -drop : 0);
    }
    for (int i = 0; i < m; i++) {
        const int s = read_number();
        const int t = read_number();
        printf("%d\n", s < t ? right[t] - right[s] : left[s] - left[t]);
    }
    return 0;
}
