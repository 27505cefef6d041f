#include <cstdio>
#include <vector>
using namespace std;

int main()
{
    int n, m, s, t;
    scanf("%d %d", &n, &m);
    vector<int> a(n);
    vector<long long> right(n);
    vector<long long> left(n);
    for (int i = 0; i < n; i++)
        scanf("%d", &a[i]);
    for (int i = 1; i < n; i++) {
        right[i] = right[i - 1];
        if (a[i - 1] > a[i])
            right[i] += a[i - 1] - a[i];
    }
    for (int i = n - 2; i >= 0; i--) {
        left[i] = left[i + 1];
        if (a[i + 1] > a[i])
            left[i] += a[i + 1] - a[i];
    }
    while (m--) {
        scanf("%d %d", &s, &t);
        s--, t--;
        long long cost = s < t ? right[t] - right[s] : left[t] - left[s];
        printf("%lld\n", cost);
    }
}
