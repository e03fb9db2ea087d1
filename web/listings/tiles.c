#include <stdio.h>
#include <string.h>

typedef int Board[32][32];
int n, best;

int *cell(Board b, int d,
          int k, int j) {
  if (d % 2 == 1) j = n - 1 - j;
  return d < 2 ? &b[j][k] : &b[k][j];
}

void move(Board b, int d) {
  for (int k = 0; k < n; k++) { //@ lift
    int line[33] = {0}, len = 0;
    for (int j = 0; j < n; j++) {
      int v = *cell(b, d, k, j);
      if (v != 0) line[len++] = v; //@ gather
    }
    int out[32] = {0}, size = 0;
    for (int i = 0; i < len; i++) {
      if (line[i] == line[i + 1]) {
        out[size++] = 2 * line[i]; //@ pair
        i++;
      } else {
        out[size++] = line[i]; //@ keep
      }
    }
    for (int j = 0; j < n; j++)
      *cell(b, d, k, j) = out[j]; //@ write
  }
}

int top(Board b) {
  int v = 0;
  for (int y = 0; y < n; y++)
    for (int x = 0; x < n; x++)
      if (b[y][x] > v) v = b[y][x];
  return v;
}

int same(Board a, Board b) { //@ if:unchanged,seen
  return !memcmp(a, b, sizeof(Board)); //@ if:unchanged,seen
} //@ if:unchanged,seen

enum { ROOM = 8191 }; //@ if:seen
Board met[ROOM]; //@ if:seen
int met_left[ROOM], used[ROOM]; //@ if:seen

unsigned hash(Board b) { //@ if:seen
  unsigned h = 0; //@ if:seen
  for (int y = 0; y < n; y++) //@ if:seen
    for (int x = 0; x < n; x++) //@ if:seen
      h = h * 131 + (unsigned)b[y][x]; //@ if:seen
  return h; //@ if:seen
} //@ if:seen

int seen(Board b, int left) { //@ if:seen
  unsigned i = hash(b) % ROOM; //@ if:seen
  while (used[i] && !same(met[i], b)) //@ if:seen
    i = (i + 1) % ROOM; //@ if:seen
  if (used[i] && met_left[i] >= left) //@ if:seen
    return 1; //@ if:seen
  used[i] = 1; //@ if:seen
  memcpy(met[i], b, sizeof(Board)); //@ if:seen
  met_left[i] = left; //@ if:seen
  return 0; //@ if:seen
} //@ if:seen

void search(Board b, int depth) { //@ call
  if (top(b) > best) best = top(b); //@ read if:cuts
  if (depth == 5) { //@ limit
    if (top(b) > best) best = top(b); //@ read if:plain
    return;
  }
  int left = 5 - depth; //@ limit if:bound,seen
  long long tile = top(b); //@ if:bound
  if ((tile << left) <= best) return; //@ bound if:bound
  for (int d = 0; d < 4; d++) {
    Board next;
    memcpy(next, b, sizeof next); //@ copy
    move(next, d); //@ move
    if (same(next, b)) continue; //@ unchanged if:unchanged
    if (seen(next, left - 1)) { //@ seen if:seen
      continue; //@ if:seen
    } //@ if:seen
    search(next, depth + 1); //@ recurse
  }
}

int number(void) {
  int v;
  return scanf("%d", &v) == 1 ? v : 0;
}

int main(void) {
  Board b = {{0}};
  n = number();
  for (int y = 0; y < n; y++)
    for (int x = 0; x < n; x++)
      b[y][x] = number();
  search(b, 0);
  printf("%d\n", best); //@ done
  return 0;
}
