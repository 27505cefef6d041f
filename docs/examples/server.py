def closest(a, i):
    if i == 0:
        return 1
    if i == len(a) - 1 or a[i] - a[i - 1] < a[i + 1] - a[i]:
        return i - 1
    return i + 1

def getMinCost(capacity, fromServer, toServer):
    # One pass fills both rows.
    right = [0] * len(capacity)
    left = [0] * len(capacity)
    for i in range(1, len(capacity)):
        gap = capacity[i] - capacity[i - 1]
        there = 1 if closest(capacity, i - 1) == i else gap
        back = 1 if closest(capacity, i) == i - 1 else gap
        right[i] = right[i - 1] + there
        left[i] = left[i - 1] + back

    # A query from s to t is one subtraction.
    costs = []
    for s, t in zip(fromServer, toServer):
        if s < t:
            costs.append(right[t] - right[s])
        else:
            costs.append(left[s] - left[t])
    return costs
