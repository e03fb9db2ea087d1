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
  if (what == "last-words") fprintf(stderr, "here"), n /= zero;
  if (what == "exit") exit(n);
  if (what == "file") ifstream("data/input.txt") >> what >> what >> n;
  if (what == "both") n = grid[0][n] / zero; // both
  cout << n;
}
`;

export const lineOf = (source, name) =>
  source.split("\n").findIndex((line) => line.endsWith(`// ${name}`)) + 1;

/** What GCC takes and Clang, libc++ or 32 bits would not. It prints 6 0 1 2 4294967296. */
export const GCC_CPP = `#include "stdafx.h"
#include <iostream>
#include <algorithm>
#include <set>
using namespace std;
int index, array[2], map[2][2];
struct Tile { int n; bool operator<(const Tile &other) { return n < other.n; } };
main() {
  cin.tie(0);
  scanf_s("%d", &index);
  int row[index] = {0}, grid[index][2] = {{0,},};
  Tile tiles[] = {{2}, {1}};
  sort(tiles, tiles + 2);
  long wide = 1L << 32;
  array[1] = tiles[1].n;
  system("pause");
  printf("%d %d %d %d %ld", __gcd(index, 12), row[3] + grid[9][1], tiles[0].n, array[1], wide);
}
`;

/** The same for C. It prints twice its input, and then a word. */
export const GCC_C = `#include <stdio.h>
#include <stdlib.h>
int index;
inline int twice(int n) { return 2 * n; }
int read() {}
main() {
  int n;
  char line[9];
  gets(line);
  FILE *file = fopen("../input.txt", "r");
  freopen("output.txt", "w", stdout);
  fscanf(file, "%d", &n);
  fgetc(file);
  read();
  show(twice(n) + (strcmp(line, "21") != 0));
}
void show(int n) {
  if (n < 0) return;
  printf("%d %s", n, strchr("a word", 'w'));
}
`;

/** Only optimising gets it through its loops in time. Its input is an index and a divisor. */
export const SLOW_C = `#include <stdio.h>
int row[4], after[4];
int main() {
  int index, divisor;
  unsigned sum = 0;
  scanf("%d %d", &index, &divisor);
  sum += row[index]; // index
  int step = 2 / divisor; // divide
  for (int i = 0; i < 1000; i++)
    for (int j = 0; j < 1000000000; j++) sum += step;
  printf("%u", sum);
}
`;
