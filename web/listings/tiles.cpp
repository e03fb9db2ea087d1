#include <algorithm>
#include <iostream>
#include <string> //@ if:seen
#include <unordered_map> //@ if:seen
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
int n, best;
vector<int> line, out;

int &cell(Board &b, int d,
          int k, int j) {
  if (d % 2 == 1) j = n - 1 - j;
  return d < 2 ? b[j][k] : b[k][j];
}

void move(Board &b, int d) {
  for (int k = 0; k < n; k++) { //@ lift
    line.clear();
    for (int j = 0; j < n; j++) {
      int v = cell(b, d, k, j);
      if (v != 0) line.push_back(v); //@ gather
    }
    out.clear();
    int len = (int)line.size();
    for (int i = 0; i < len; i++) {
      if (i + 1 < len &&
          line[i] == line[i + 1]) {
        out.push_back(2 * line[i]); //@ pair
        i++;
      } else {
        out.push_back(line[i]); //@ keep
      }
    }
    out.resize(n);
    for (int j = 0; j < n; j++)
      cell(b, d, k, j) = out[j]; //@ write
  }
}

int top(const Board &b) {
  int largest = 0;
  for (auto &row : b)
    for (int v : row)
      largest = max(largest, v);
  return largest;
}

unordered_map<u32string, int> met; //@ if:seen

bool seen(const Board &b, int left) { //@ if:seen
  u32string s; //@ if:seen
  for (auto &row : b) //@ if:seen
    s.append(row.begin(), row.end()); //@ if:seen
  int &had = met[s]; //@ if:seen
  if (had > left) return true; //@ if:seen
  had = left + 1; //@ if:seen
  return false; //@ if:seen
} //@ if:seen

void search(Board &b, int depth) { //@ call
  best = max(best, top(b)); //@ read if:cuts
  if (depth == 5) { //@ limit
    best = max(best, top(b)); //@ read if:plain
    return;
  }
  int left = 5 - depth; //@ limit if:bound,seen
  long long tile = top(b); //@ if:bound
  if ((tile << left) <= best) return; //@ bound if:bound
  for (int d = 0; d < 4; d++) {
    Board next = b; //@ copy
    move(next, d); //@ move
    if (next == b) continue; //@ unchanged if:unchanged
    if (seen(next, left - 1)) { //@ seen if:seen
      continue; //@ if:seen
    } //@ if:seen
    search(next, depth + 1); //@ recurse
  }
}

int main() {
  cin >> n;
  Board b(n, vector<int>(n));
  for (auto &row : b)
    for (int &v : row)
      cin >> v;
  search(b, 0);
  cout << best << "\n"; //@ done
  return 0;
}
