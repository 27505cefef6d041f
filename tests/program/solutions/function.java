/* getMinCost alone, without even a class. */
public static List<Integer> getMinCost(List<Integer> capacity, List<Integer> fromServer, List<Integer> toServer) {
    int n = capacity.size();
    int[] right = new int[n], left = new int[n];
    for (int i = 1; i < n; i++) {
        long gap = capacity.get(i) - capacity.get(i - 1);
        right[i] = right[i - 1] + (i == 1 || gap < capacity.get(i - 1) - capacity.get(i - 2) ? 1 : (int) gap);
        left[i] = left[i - 1] + (i == n - 1 || gap < capacity.get(i + 1) - capacity.get(i) ? 1 : (int) gap);
    }
    List<Integer> costs = new ArrayList<>();
    for (int i = 0; i < fromServer.size(); i++) {
        int s = fromServer.get(i), t = toServer.get(i);
        costs.add(s < t ? right[t] - right[s] : left[s] - left[t]);
    }
    return costs;
}
