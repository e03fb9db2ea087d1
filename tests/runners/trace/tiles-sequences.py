# No recursion: every sequence is played from the start, with a function for each direction.
from itertools import product

def squeeze(line):
    out, fresh = [], False
    for tile in filter(None, line):
        if out and out[-1] == tile and not fresh:
            out[-1] += tile
            fresh = True
        else:
            out.append(tile)
            fresh = False
    return out + [0] * (n - len(out))

def left(b):
    for r in range(n):
        b[r] = squeeze(b[r])

def right(b):
    for r in range(n):
        b[r] = squeeze(b[r][::-1])[::-1]

def up(b):
    for c in range(n):
        for r, tile in enumerate(squeeze([row[c] for row in b])):
            b[r][c] = tile

def down(b):
    for c in range(n):
        for r, tile in enumerate(squeeze([row[c] for row in b[::-1]])):
            b[n - 1 - r][c] = tile

n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0
for plan in product([left, right, up, down], repeat=5):
    work = [row[:] for row in start]
    for step in plan:
        step(work)
    best = max(best, max(map(max, work)))
print(best)
