# The teeth never move: each gear has the index of its top tooth.
teeth = [input() for _ in range(4)]
top = [0] * 4
for _ in range(int(input())):
    number, way = map(int, input().split())
    low = high = number - 1
    while low > 0 and teeth[low][(top[low] + 6) % 8] != teeth[low - 1][(top[low - 1] + 2) % 8]:
        low -= 1
    while high < 3 and teeth[high][(top[high] + 2) % 8] != teeth[high + 1][(top[high + 1] + 6) % 8]:
        high += 1
    for i in range(low, high + 1):
        top[i] -= way if (i - number) % 2 else -way
print(sum(2**i for i in range(4) if teeth[i][top[i] % 8] == "1"))
