def getMinCost(capacity, fromServer, toServer):
    n = len(capacity)
    right, left = [0] * n, [0] * n
    for i in range(1, n):
        gap = capacity[i] - capacity[i - 1]
        right[i] = right[i - 1] + (1 if i == 1 or gap < capacity[i - 1] - capacity[i - 2] else gap)
        left[i] = left[i - 1] + (1 if i == n - 1 or gap < capacity[i + 1] - capacity[i] else gap)
    return [right[t] - right[s] if s < t else left[s] - left[t] for s, t in zip(fromServer, toServer)]
