#include <vector>
using namespace std;

vector<int> getMinCost(vector<int> a, vector<int> fromServer, vector<int> toServer)
{
    int n = a.size(), m = fromServer.size();
    vector<int> right(n), left(n), costs;
    for (int i = 1; i < n; i++) {
        int gap = a[i] - a[i - 1];
        right[i] = right[i - 1] + (i == 1 || gap < a[i - 1] - a[i - 2] ? 1 : gap);
        left[i] = left[i - 1] + (i == n - 1 || gap < a[i + 1] - a[i] ? 1 : gap);
    }
    for (int k = 0; k < m; k++) {
        int s = fromServer[k], t = toServer[k];
        costs.push_back(s < t ? right[t] - right[s] : left[s] - left[t]);
    }
    return costs;
}
