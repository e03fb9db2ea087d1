# Each direction's function makes its own move, and then calls all four.
def pack(line):
    tiles = [tile for tile in line if tile]
    for i in range(1, len(tiles)):
        if tiles[i] == tiles[i - 1]:
            tiles[i - 1 : i + 1] = tiles[i] * 2, 0
    return sorted(tiles + [0] * (len(line) - len(tiles)), key=lambda tile: tile == 0)

def onwards(board, made):
    if made == 5:
        return max(map(max, board))
    return max(west(board, made), east(board, made), north(board, made), south(board, made))

def west(board, made):
    return onwards([pack(row) for row in board], made + 1)

def east(board, made):
    return onwards([pack(row[::-1])[::-1] for row in board], made + 1)

def north(board, made):
    return onwards(list(zip(*map(pack, zip(*board)))), made + 1)

def south(board, made):
    return onwards(list(zip(*map(pack, zip(*board[::-1]))))[::-1], made + 1)

print(onwards([list(map(int, input().split())) for _ in range(int(input()))], 0))
