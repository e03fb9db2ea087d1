# A class that only slides left, and is rotated between the branches.
class Game:
    def __init__(self, cells):
        self.cells = cells

    def rotated(self):
        return Game([list(row) for row in zip(*self.cells[::-1])])

    def slid(self):
        rows = []
        for row in self.cells:
            waiting, out = 0, []
            for tile in filter(None, row):
                if tile == waiting:
                    out[-1] *= 2
                    waiting = 0
                else:
                    out.append(tile)
                    waiting = tile
            rows.append(out + [0] * (len(row) - len(out)))
        return Game(rows)

def best(game, depth):
    found = max(map(max, game.cells))
    for _ in range(4 if depth < 5 else 0):
        found = max(found, best(game.slid(), depth + 1))
        game = game.rotated()
    return found

size = int(input())
print(best(Game([list(map(int, input().split())) for _ in range(size)]), 0))
