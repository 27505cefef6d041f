"""1709B."""
import sys
from itertools import accumulate

n, m = map(int, sys.stdin.readline().split())
heights = list(map(int, sys.stdin.readline().split()))
steps = list(zip(heights, heights[1:]))
right = [0, 0, *accumulate(max(0, a - b) for a, b in steps)]
left = [0, 0, *accumulate(max(0, b - a) for a, b in steps)]
answers = []
for _ in range(m):
    s, t = map(int, sys.stdin.readline().split())
    answers.append(right[t] - right[s] if s < t else left[s] - left[t])
print("\n".join(map(str, answers)))
