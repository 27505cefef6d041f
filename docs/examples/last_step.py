"""A solution of 1709B with one fault, for trying `stress` on."""
n, m = map(int, input().split())
height = [0, *map(int, input().split())]
right, left = [0] * (n + 1), [0] * (n + 1)
for i in range(2, n + 1):
    drop = height[i - 1] - height[i]
    right[i] = right[i - 1] + max(drop, 0)
    left[i] = left[i - 1] + (max(-drop, 0) if i < n else 0)
for _ in range(m):
    s, t = map(int, input().split())
    print(right[t] - right[s] if s < t else left[s] - left[t])
