# The sequences are listed first. A move is three calls, none of which is a move by itself.
def list_plans(plan):
    if len(plan) == 5:
        return [plan]
    return [whole for way in range(4) for whole in list_plans(plan + [way])]

def close_up(board):
    return [sorted(row, key=lambda tile: tile == 0) for row in board]

def join(board):
    for row in board:
        for i in range(n - 1):
            if row[i] == row[i + 1]:
                row[i], row[i + 1] = row[i] * 2, 0
    return board

def turn(board, times):
    return turn(list(zip(*board[::-1])), times - 1) if times else board

n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0
for plan in list_plans([]):
    now = start
    for way in plan:
        now = close_up(turn(now, way))
        now = join(now)
        now = turn(close_up(now), -way % 4)
    best = max(best, max(map(max, now)))
print(best)
