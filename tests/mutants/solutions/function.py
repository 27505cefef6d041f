def getMinCost(a, fromServer, toServer):
    n = len(a)
    right = [0]
    left = [0]
    for i in range(1, n):
        gap = a[i] - a[i - 1]
        right.append(right[i - 1] + (1 if i == 1 or gap < a[i - 1] - a[i - 2] else gap))
        left.append(left[i - 1] + (1 if i == n - 1 or gap < a[i + 1] - a[i] else gap))
    costs = []
    for s, t in zip(fromServer, toServer):
        costs.append(right[t] - right[s] if s < t else left[s] - left[t])
    return costs
