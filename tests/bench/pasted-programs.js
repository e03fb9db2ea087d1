// Programs as students write them: a deep copy for each branch, and no cuts.

const python = (afterMerge) => `import sys
from copy import deepcopy
input = sys.stdin.readline

def move(board, d):
    for k in range(n):
        order = range(n) if d % 2 == 0 else range(n - 1, -1, -1)
        cells = [(i, k) if d < 2 else (k, i) for i in order]
        to, last = 0, 0
        for y, x in cells:
            v, board[y][x] = board[y][x], 0
            if v and v == last:
                ty, tx = cells[to - 1]
                board[ty][tx] = v * 2
                last = ${afterMerge}
            elif v:
                ty, tx = cells[to]
                board[ty][tx] = last = v
                to += 1
    return board

def dfs(board, depth):
    if depth == 5:
        return max(map(max, board))
    return max(dfs(move(deepcopy(board), d), depth + 1) for d in range(4))

n = int(input())
print(dfs([list(map(int, input().split())) for _ in range(n)], 0))
`;

const cpp = (afterMerge) => `#include <bits/stdc++.h>
using namespace std;
typedef vector<vector<int>> Board;
int n;

Board slide(Board b, int d) {
    for (int k = 0; k < n; k++) {
        auto at = [&](int i) -> int& {
            if (d % 2) i = n - 1 - i;
            return d < 2 ? b[i][k] : b[k][i];
        };
        int to = 0, last = 0;
        for (int i = 0; i < n; i++) {
            int v = at(i);
            at(i) = 0;
            if (v && v == last) at(to - 1) = v * 2, last = ${afterMerge};
            else if (v) at(to++) = last = v;
        }
    }
    return b;
}

int dfs(Board b, int depth) {
    int best = 0;
    if (depth == 5)
        for (auto& row : b) best = max(best, *max_element(row.begin(), row.end()));
    else
        for (int d = 0; d < 4; d++) best = max(best, dfs(slide(b, d), depth + 1));
    return best;
}

int main() {
    cin >> n;
    Board b(n, vector<int>(n));
    for (auto& row : b) for (int& v : row) cin >> v;
    cout << dfs(b, 0) << endl;
}
`;

const PYTHON_GEARS = `from collections import deque
gears = [deque(input().strip()) for _ in range(4)]
for _ in range(int(input())):
    g, d = map(int, input().split())
    turn = [0] * 4
    turn[g - 1] = d
    for i in range(g, 4):
        if gears[i - 1][2] != gears[i][6]:
            turn[i] = -turn[i - 1]
    for i in range(g - 2, 0, -1):
        if gears[i][2] != gears[i + 1][6]:
            turn[i] = -turn[i + 1]
    for gear, t in zip(gears, turn):
        gear.rotate(t)
print(sum(2 ** i for i in range(4) if gears[i][0] == "1"))
`;

const wrong = (source, puzzle = "2048") => ({ puzzle, source, verdict: "wrong-answer" });
const right = (source) => ({ puzzle: "2048", source, verdict: "passed" });

export const PROGRAMS = {
  "Python, 2048, a tile merges twice": wrong(python("v * 2")),
  "Python, gears, the first is never driven": wrong(PYTHON_GEARS, "gears"),
  "C++, 2048, a tile merges twice": wrong(cpp("v * 2")),
  "Python, 2048, right": right(python("0")),
  "C++, 2048, right": right(cpp("0")),
};
