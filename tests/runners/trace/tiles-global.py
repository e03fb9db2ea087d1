# One padded global board, counted from 1, which is moved in place and restored.
n = int(input())
field = [[0] * 22 for _ in range(22)]
for r in range(1, n + 1):
    field[r][1 : n + 1] = map(int, input().split())
best = 0

def push(cells):
    top = 0
    for r, c in cells[1:]:
        tile, field[r][c] = field[r][c], 0
        if tile == 0:
            continue
        y, x = cells[top]
        if field[y][x] == 0:
            field[y][x] = tile
        elif field[y][x] == tile:
            field[y][x] = 2 * tile
            top += 1
        else:
            top += 1
            y, x = cells[top]
            field[y][x] = tile

def tilt(way):
    along = list(range(1, n + 1))
    for k in along:
        if way == "U":
            push([(i, k) for i in along])
        elif way == "D":
            push([(i, k) for i in along[::-1]])
        elif way == "L":
            push([(k, i) for i in along])
        else:
            push([(k, i) for i in along[::-1]])

def explore(left):
    global field, best
    if left == 0:
        best = max(best, max(map(max, field[: n + 1])))
        return
    saved = [row[:] for row in field]
    for way in "UDLR":
        tilt(way)
        explore(left - 1)
        field = [row[:] for row in saved]

explore(5)
print(best)
