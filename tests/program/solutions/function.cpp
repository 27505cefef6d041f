// getMinCost alone.
#include <vector>
using namespace std;

vector<int> getMinCost(vector<int> capacity, vector<int> fromServer, vector<int> toServer) {
    int n = capacity.size();
    vector<int> right(n), left(n), costs;
    for (int i = 1; i < n; i++) {
        int gap = capacity[i] - capacity[i - 1];
        right[i] = right[i - 1] + (i == 1 || gap < capacity[i - 1] - capacity[i - 2] ? 1 : gap);
        left[i] = left[i - 1] + (i == n - 1 || gap < capacity[i + 1] - capacity[i] ? 1 : gap);
    }
    for (unsigned i = 0; i < fromServer.size(); i++) {
        int s = fromServer[i], t = toServer[i];
        costs.push_back(s < t ? right[t] - right[s] : left[s] - left[t]);
    }
    return costs;
}
