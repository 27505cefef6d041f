// 1709B, as most contestants would write it.
#include <bits/stdc++.h>
using namespace std;

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<long long> height(n + 1), rightward(n + 1), leftward(n + 1);
    for (int i = 1; i <= n; i++)
        cin >> height[i];
    for (int i = 2; i <= n; i++) {
        rightward[i] = rightward[i - 1] + max(0LL, height[i - 1] - height[i]);
        leftward[i] = leftward[i - 1] + max(0LL, height[i] - height[i - 1]);
    }
    while (m--) {
        int s, t;
        cin >> s >> t;
        cout << (s < t ? rightward[t] - rightward[s] : leftward[s] - leftward[t]) << '\n';
    }
}
