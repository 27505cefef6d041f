cases = int(input())
for case in range(cases):
    n = int(input())
    a = list(map(int, input().split()))
    right = [0] * n
    left = [0] * n
    for i in range(1, n):
        gap = a[i] - a[i - 1]
        right[i] = right[i - 1] + (1 if i == 1 or gap < a[i - 1] - a[i - 2] else gap)
        left[i] = left[i - 1] + (1 if i == n - 1 or gap < a[i + 1] - a[i] else gap)
    m = int(input())
    for k in range(m):
        s, t = map(int, input().split())
        s, t = s - 1, t - 1
        print(right[t] - right[s] if s < t else left[s] - left[t])
