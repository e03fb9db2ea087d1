# Breadth first over flat tuples, each of which is followed once.
from collections import deque

def shift(flat, lanes):
    out = [0] * len(flat)
    for lane in lanes:
        tiles = deque(flat[at] for at in lane if flat[at])
        for at in lane:
            if tiles:
                out[at] = tiles.popleft()
            if tiles and tiles[0] == out[at]:
                out[at] += tiles.popleft()
    return tuple(out)

def main():
    n, *numbers = map(int, open(0).read().split())
    rows = [range(r * n, r * n + n) for r in range(n)]
    columns = [range(c, n * n, n) for c in range(n)]
    ways = [rows, columns, [lane[::-1] for lane in rows], [lane[::-1] for lane in columns]]
    known = {tuple(numbers)}
    queue = deque([(tuple(numbers), 0)])
    while queue:
        state, depth = queue.popleft()
        for way in range(4 if depth < 5 else 0):
            following = shift(state, ways[way])
            if following not in known:
                known.add(following)
                queue.append((following, depth + 1))
    print(max(map(max, known)))

main()
