/* getMinCost as it stands in HackerRank's editor, without the stub around it. */
int *getMinCost(int capacity_count, int *capacity, int fromServer_count, int *fromServer, int toServer_count, int *toServer, int *result_count)
{
    int n = capacity_count;
    int *right = calloc(n, sizeof *right), *left = calloc(n, sizeof *left);
    int *costs = malloc(fromServer_count * sizeof *costs);
    for (int i = 1; i < n; i++) {
        int gap = capacity[i] - capacity[i - 1];
        right[i] = right[i - 1] + (i == 1 || gap < capacity[i - 1] - capacity[i - 2] ? 1 : gap);
        left[i] = left[i - 1] + (i == n - 1 || gap < capacity[i + 1] - capacity[i] ? 1 : gap);
    }
    for (int i = 0; i < fromServer_count; i++) {
        int s = fromServer[i], t = toServer[i];
        costs[i] = s < t ? right[t] - right[s] : left[s] - left[t];
    }
    *result_count = fromServer_count;
    return costs;
}
