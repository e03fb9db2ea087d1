// C++ as students write it.

/** A right program for 2048. */
export const TILES = `#include <bits/stdc++.h>
using namespace std;
typedef vector<vector<int>> Board;
int n, best;
Board turned(const Board &b) {
  Board t(n, vector<int>(n));
  for (int y = 0; y < n; y++)
    for (int x = 0; x < n; x++) t[x][n - 1 - y] = b[y][x];
  return t;
}
Board moved(Board b, int turns) {
  for (int i = 0; i < turns; i++) b = turned(b);
  for (auto &row : b) {
    deque<int> tiles;
    for (int tile : row) if (tile) tiles.push_back(tile);
    fill(row.begin(), row.end(), 0);
    for (int x = 0; !tiles.empty(); x++) {
      row[x] = tiles.front();
      tiles.pop_front();
      if (!tiles.empty() && tiles.front() == row[x]) row[x] *= 2, tiles.pop_front();
    }
  }
  for (int i = turns; i % 4; i++) b = turned(b);
  return b;
}
void dfs(const Board &b, int depth) {
  if (depth == 5) {
    for (auto &row : b) best = max(best, *max_element(row.begin(), row.end()));
    return;
  }
  for (int turns = 0; turns < 4; turns++) dfs(moved(b, turns), depth + 1);
}
int main() {
  cin >> n;
  Board b(n, vector<int>(n));
  for (auto &row : b) for (int &tile : row) cin >> tile;
  dfs(b, 0);
  cout << best << endl;
}
`;

/** One build serves many faults: the input chooses one, and a comment names its line. */
export const FAULTS = `#include <bits/stdc++.h>
using namespace std;
int grid[4][4], after[16], zero;
struct Node { int value; Node *next; };
int forgets(int n) { if (n > 9) return n; } // no-return
int down(int n) { return down(n + 1) + 1; } // recursion
int downWithBoard(int n) { int board[40][40] = {n}; return downWithBoard(board[0][0]) + 1; } // board-recursion
int depthOf(int n) { return n ? depthOf(n - 1) + 1 : 0; }
int sum(int n) {
  int all = 0;
  for (int i = 0; i < n; i++) all += i;
  return all;
}
int main() {
  string what;
  int n = 0;
  cin >> what >> n;
  vector<int> v(4), none;
  deque<int> d;
  Node node = {1, nullptr};
  if (what == "array") grid[3][n] = 1; // array
  if (what == "vector") v[n] = 1; // vector
  if (what == "at") v.at(n) = 1; // at
  if (what == "null") node.next->next = &node; // null
  if (what == "back") cout << none.back(); // back
  if (what == "front") n = d.front(); // front
  if (what == "scanf") sscanf("1", "%d", n); // scanf
  if (what == "divide") n /= zero; // divide
  if (what == "assert") assert(n < 0); // assert
  if (what == "no-return") forgets(n);
  if (what == "recursion") down(0);
  if (what == "board-recursion") downWithBoard(0);
  if (what == "deep") n = depthOf(n);
  if (what == "huge") v.resize(400000000); // huge
  while (what == "growing") node.next = new Node[1000000]; // growing
  while (what == "loop") { // loop
    for (int i = 0; i < 9; i++) n += sum(i);
  }
  while (what == "output") printf("%999d", n); // output
  if (what == "gcd") n = __gcd(n, 12);
  if (what == "long") { long wide = 1L << n; printf("%ld ", wide); }
  if (what == "exit") exit(n);
  cout << n;
}
`;

export const lineOf = (source, name) =>
  source.split("\n").findIndex((line) => line.endsWith(`// ${name}`)) + 1;
