from functools import lru_cache

@lru_cache(maxsize=50000)
def squeeze(line, step):
  out, last = [], 0
  for v in filter(None, line[::step]):
    if v == last:
      out[-1] *= 2
      last = 0
    else:
      out.append(v)
      last = v
  out += [0] * (n - len(out))
  return tuple(out[::step])

def move(b, d):
  step = -1 if d % 2 else 1
  lines = zip(*b) if d < 2 else b
  to = [squeeze(line, step)
        for line in lines]
  return tuple(zip(*to) if d < 2
               else to)

def total(b, weak):  #@ if:sum
  return sum([v for row in b  #@ if:sum
              for v in row  #@ if:sum
              if v > weak])  #@ if:sum

met = {}  #@ if:seen

def seen(b, depth):  #@ if:seen
  h = hash(b)  #@ hash if:seen
  if h in met and met[h] <= depth:  #@ if:seen
    return True  #@ if:seen
  met[h] = depth  #@ if:seen
  return False  #@ if:seen

def search(b, depth):  #@ call
  global best
  top = max(map(max, b))
  best = max(best, top)
  left = 10 - depth  #@ limit
  if left == 0:
    return
  weak = best >> left  #@ weak if:bound,sum
  if top <= weak:  #@ bound if:bound
    return  #@ if:bound
  if total(b, weak) < 2 * best:  #@ sum if:sum
    return  #@ if:sum
  for d in range(4):
    to = move(b, d)  #@ move
    if to == b:  #@ unchanged if:unchanged
      continue  #@ if:unchanged
    if left > 1 and seen(to, depth):  #@ seen if:seen
      continue  #@ if:seen
    search(to, depth + 1)

def numbers():
  return map(int, input().split())

n = int(input())
board = []
for _ in range(n):
  board.append(tuple(numbers()))
best = 0
search(tuple(board), 0)
print(best)  #@ done
