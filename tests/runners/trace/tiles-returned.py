# A move returns a new board, and is made of helpers that each do a part of it.
def gather(line):
    return [tile for tile in line if tile]

def merge(tiles):
    merged = []
    i = 0
    while i < len(tiles):
        if i + 1 < len(tiles) and tiles[i] == tiles[i + 1]:
            merged.append(tiles[i] * 2)
            i += 2
        else:
            merged.append(tiles[i])
            i += 1
    return merged + [0] * (n - len(merged))

def flip(rows):
    return [list(column) for column in zip(*rows)]

def move(rows, way):
    if way < 2:
        rows = flip(rows)
    if way % 2:
        rows = [merge(gather(row[::-1]))[::-1] for row in rows]
    else:
        rows = [merge(gather(row)) for row in rows]
    return flip(rows) if way < 2 else rows

def search(grid, made):
    if made == 5:
        return max(map(max, grid))
    return max(search(move(grid, way), made + 1) for way in range(4))

n = int(input())
print(search([list(map(int, input().split())) for _ in range(n)], 0))
