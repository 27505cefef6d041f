# 1709B. Columns count from 1, so a[0] is only a filler.
n, m = map(int, input().split())
a = [0] + list(map(int, input().split()))

# One pass fills both rows.
right = [0] * (n + 1)
left = [0] * (n + 1)
for i in range(2, n + 1):
    right[i] = right[i - 1] + max(0, a[i - 1] - a[i])
    left[i] = left[i - 1] + max(0, a[i] - a[i - 1])

# A query from s to t is one subtraction.
for _ in range(m):
    s, t = map(int, input().split())
    if s < t:
        print(right[t] - right[s])
    else:
        print(left[s] - left[t])
