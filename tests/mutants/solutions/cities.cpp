#include <cstdio>
#include <vector>
using namespace std;

vector<int> a, right, left;

int closest(int i, int n)
{
    if (i == 0) return 1;
    if (i == n - 1) return n - 2;
    return a[i] - a[i - 1] < a[i + 1] - a[i] ? i - 1 : i + 1;
}

int main()
{
    int cases = 1, n, m, s, t;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d", &n);
        a.resize(n);
        right.clear();
        left.clear();
        for (int i = 0; i < n; i++)
            scanf("%d", &a[i]);
        right.push_back(0);
        left.push_back(0);
        for (int i = 1; i < n; i++) {
            int gap = a[i] - a[i - 1];
            right.push_back(right.back() + (closest(i - 1, n) == i ? 1 : gap));
            left.push_back(left.back() + (closest(i, n) == i - 1 ? 1 : gap));
        }
        scanf("%d", &m);
        while (m--) {
            scanf("%d %d", &s, &t);
            s--, t--;
            printf("%d\n", s < t ? right[t] - right[s] : left[s] - left[t]);
        }
    }
}
