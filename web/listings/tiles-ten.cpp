#include <algorithm>
#include <iostream>
#include <unordered_map> //@ if:seen
#include <vector>
using namespace std;

using Board = vector<int>;
vector<Board> board;
int n, best;

int move(Board &b, Board &to, int d) {
  int step = d < 2 ? n : 1;
  int side = d < 2 ? 1 : n;
  int wall = d % 2 * (n - 1) * step;
  if (d % 2 == 1) step = -step;
  to.assign(n * n, 0);
  int top = 0;
  for (int k = 0; k < n; k++) {
    int from = wall + k * side;
    int at = from, last = 0;
    for (int j = 0; j < n; j++) {
      int v = b[from];
      from += step;
      if (v == 0) continue;
      if (v == last) {
        v *= 2;
        to[at - step] = v;
        last = 0;
      } else {
        to[at] = last = v;
        at += step;
      }
      top = max(top, v);
    }
  }
  return top;
}

int sum(const Board &b, int weak) { //@ if:sum
  int total = 0; //@ if:sum
  for (int v : b) //@ if:sum
    if (v > weak) total += v; //@ if:sum
  return total; //@ if:sum
} //@ if:sum

using Hash = unsigned long long; //@ if:seen
unordered_map<Hash, int> met(1 << 19); //@ if:seen

bool seen(const Board &b, int depth) { //@ if:seen
  Hash h = 1; //@ if:seen
  for (int v : b) //@ if:seen
    h = h * 999983 + v; //@ hash if:seen
  auto at = met.emplace(h, depth); //@ if:seen
  int &had = at.first->second; //@ if:seen
  if (!at.second && had <= depth) //@ if:seen
    return true; //@ if:seen
  had = depth; //@ if:seen
  return false; //@ if:seen
} //@ if:seen

void search(int depth, int top) { //@ call
  best = max(best, top);
  int left = 10 - depth; //@ limit
  if (left == 0) return;
  Board &b = board[depth];
  Board &to = board[depth + 1];
  //@ if:bound,sum far => if (left > 30) left = 30;
  int weak = best >> left; //@ weak if:bound,sum
  if (top <= weak) return; //@ bound if:bound
  if (sum(b, weak) / 2 < best) return; //@ sum if:sum
  for (int d = 0; d < 4; d++) {
    int made = move(b, to, d); //@ move
    if (to == b) continue; //@ unchanged if:unchanged
    if (left > 1 && seen(to, depth)) //@ seen if:seen
      continue; //@ if:seen
    search(depth + 1, made);
  }
}

int main() {
  cin >> n;
  board.assign(10 + 1, Board(n * n)); //@ limit
  for (int &v : board[0]) {
    cin >> v;
    best = max(best, v);
  }
  search(0, best);
  cout << best << "\n"; //@ done
  return 0;
}
