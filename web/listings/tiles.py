def cells(d, k):
  order = range(n)
  if d % 2 == 1:
    order = reversed(order)
  if d < 2:
    return [(j, k) for j in order]
  return [(k, j) for j in order]

def move(b, d):
  for k in range(n):  #@ lift
    at = cells(d, k)
    tiles = [b[y][x] for y, x in at]
    line = [v for v in tiles if v]  #@ gather
    out, i = [], 0
    while i < len(line):
      if (i + 1 < len(line) and
          line[i] == line[i + 1]):
        out.append(2 * line[i])  #@ pair
        i += 2
      else:
        out.append(line[i])  #@ keep
        i += 1
    out += [0] * (n - len(out))
    for (y, x), v in zip(at, out):
      b[y][x] = v  #@ write

def top(b):
  return max(map(max, b))

met = {}  #@ if:seen

def seen(b, left):  #@ if:seen
  key = tuple(map(tuple, b))  #@ if:seen
  if met.get(key, -1) >= left:  #@ if:seen
    return True  #@ if:seen
  met[key] = left  #@ if:seen
  return False  #@ if:seen

def search(b, depth):  #@ call
  global best
  best = max(best, top(b))  #@ read if:cuts
  if depth == 5:  #@ limit
    best = max(best, top(b))  #@ read if:plain
    return
  left = 5 - depth  #@ limit if:bound,seen
  if top(b) * 2 ** left <= best:  #@ bound if:bound
    return  #@ if:bound
  for d in range(4):
    nxt = [row[:] for row in b]  #@ copy
    move(nxt, d)  #@ move
    if nxt == b:  #@ unchanged if:unchanged
      continue  #@ if:unchanged
    if seen(nxt, left - 1):  #@ seen if:seen
      continue  #@ if:seen
    search(nxt, depth + 1)  #@ recurse

def numbers():
  return map(int, input().split())

n = int(input())
board = []
for _ in range(n):
  board.append(list(numbers()))
best = 0
search(board, 0)
print(best)  #@ done
