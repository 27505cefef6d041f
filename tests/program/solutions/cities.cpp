// 1922C, with a name that std has had since C++17.
#include <cstdio>
#include <vector>
using namespace std;

vector<int> data;

int step(int from, int to) {
    int other = 2 * from - to;
    auto gap = [&](int end) { return end > from ? data[end] - data[from] : data[from] - data[end]; };
    return other < 0 || other >= (int)data.size() || gap(to) < gap(other) ? 1 : gap(to);
}

int main() {
    int cases, n, m;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d", &n);
        data = vector<int>(n);
        for (int &x : data) scanf("%d", &x);
        vector<int> right(n), left(n);
        for (int i = 1; i < n; i++) {
            right[i] = right[i - 1] + step(i - 1, i);
            left[i] = left[i - 1] + step(i, i - 1);
        }
        scanf("%d", &m);
        while (m--) {
            int s, t;
            scanf("%d %d", &s, &t);
            printf("%d\n", s < t ? right[t - 1] - right[s - 1] : left[s - 1] - left[t - 1]);
        }
    }
}
