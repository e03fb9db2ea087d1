# Four strings in four variables, and a `while` over the commands.
def turned(teeth, way):
    if way == 1:
        return teeth[-1] + teeth[:-1]
    if way == -1:
        return teeth[1:] + teeth[0]
    return teeth

def main():
    a, b, c, d = input(), input(), input(), input()
    remaining = int(input())
    while remaining:
        remaining -= 1
        number, way = map(int, input().split())
        grips = [a[2] != b[6], b[2] != c[6], c[2] != d[6]]
        ways = [0] * 4
        ways[number - 1] = way
        for i in range(number, 4):
            ways[i] = -ways[i - 1] * grips[i - 1]
        for i in range(number - 2, -1, -1):
            ways[i] = -ways[i + 1] * grips[i]
        a, b, c, d = map(turned, (a, b, c, d), ways)
    print(int(d[0] + c[0] + b[0] + a[0], 2))

main()
