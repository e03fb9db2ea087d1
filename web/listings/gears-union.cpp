#include <deque>
#include <iostream>
#include <vector>
using namespace std;

int n;
vector<deque<char>> gear;
vector<int> differ, parent, turn;

void compare() {
  differ.resize(n + 1);
  for (int i = 1; i < n; i++) {
    char right = gear[i][2];
    char left = gear[i + 1][6];
    differ[i] = right != left; //@ compare
  }
}

int find(int i) {
  while (parent[i] != i)
    i = parent[i];
  return i;
}

void group() {
  parent.resize(n + 1);
  for (int i = 1; i <= n; i++)
    parent[i] = i;
  for (int i = 1; i < n; i++) {
    if (differ[i]) { //@ differs
      parent[find(i + 1)] = find(i); //@ join
    }
  }
}

void decide(int g, int d) {
  turn.assign(n + 1, 0);
  for (int i = 1; i <= n; i++) {
    if (find(i) != find(g)) { //@ outside
      continue;
    }
    bool odd = (i - g) % 2;
    turn[i] = odd ? -d : d; //@ decide
  }
}

void rotate(deque<char> &g, int d) {
  if (d == 1) {
    g.push_front(g.back());
    g.pop_back();
  } else if (d == -1) {
    g.push_back(g.front());
    g.pop_front();
  }
}

int solve() {
  int commands;
  n = 4; //@ counted => cin >> n;
  //@ swea => cin >> commands;
  gear.assign(n + 1, deque<char>(8));
  for (int i = 1; i <= n; i++)
    for (char &tooth : gear[i])
      cin >> tooth;
  cin >> commands; //@ swea =>
  while (commands-- > 0) {
    int g, d;
    cin >> g >> d; //@ read
    compare();
    group();
    decide(g, d);
    for (int i = 1; i <= n; i++)
      rotate(gear[i], turn[i]); //@ turn
  }
  int score = 0;
  for (int i = 1; i <= n; i++) {
    if (gear[i][0] == '1') { //@ top
      score += 1 << (i - 1); //@ score counted => score += 1;
    }
  }
  return score;
}

int main() {
  cout << solve() << "\n"; //@ swea =>
  //@ swea => int cases;
  //@ swea => cin >> cases;
  //@ swea => for (int t = 1; t <= cases; t++)
  //@ swea =>   cout << "#" << t << " "
  //@ swea =>        << solve() << "\n";
  return 0;
}
