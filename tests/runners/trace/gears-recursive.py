# Deques in a dictionary, counted from 1. A turn spreads by recursion.
from collections import deque

wheels = {i: deque(map(int, input())) for i in range(1, 5)}

def spread(i, way, side):
    if side <= 0 and i > 1 and wheels[i][6] != wheels[i - 1][2]:
        spread(i - 1, -way, -1)
    if side >= 0 and i < 4 and wheels[i][2] != wheels[i + 1][6]:
        spread(i + 1, -way, 1)
    wheels[i].rotate(way)

for _ in range(int(input())):
    i, way = map(int, input().split())
    spread(i, way, 0)
print(sum(wheels[i][0] << (i - 1) for i in wheels))
