n, m = map(int, input().split())
a = list(map(int, input().split()))
right = [0] * n
left = [0] * n
for i in range(1, n):
    right[i] = right[i - 1] + max(0, a[i - 1] - a[i])
    left[i] = left[i - 1] + max(0, a[i] - a[i - 1])
for k in range(m):
    s, t = map(int, input().split())
    s, t = s - 1, t - 1
    print(right[t] - right[s] if s < t else left[s] - left[t])
