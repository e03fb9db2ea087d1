#include <stdio.h>
#include <string.h>

int board[10 + 1][32 * 32]; //@ limit
int n, best;
size_t bytes;

int move(int *b, int *to, int d) {
  int step = d < 2 ? n : 1;
  int side = d < 2 ? 1 : n;
  int wall = d % 2 * (n - 1) * step;
  if (d % 2 == 1) step = -step;
  memset(to, 0, bytes);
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
      if (v > top) top = v;
    }
  }
  return top;
}

int same(int *a, int *b) { //@ if:unchanged
  return memcmp(a, b, bytes) == 0; //@ if:unchanged
} //@ if:unchanged

int sum(int *b, int weak) { //@ if:sum
  int total = 0; //@ if:sum
  for (int i = 0; i < n * n; i++) //@ if:sum
    if (b[i] > weak) total += b[i]; //@ if:sum
  return total; //@ if:sum
} //@ if:sum

enum { ROOM = 1000003 }; //@ if:seen
unsigned long long met[ROOM]; //@ if:seen
int met_at[ROOM]; //@ if:seen far => int met_at[ROOM], count;

int seen(int *b, int depth) { //@ if:seen
  unsigned long long h = 1; //@ if:seen
  for (int i = 0; i < n * n; i++) //@ if:seen
    h = h * 999983 + (unsigned)b[i]; //@ hash if:seen
  int i = (int)(h % ROOM); //@ if:seen
  while (met[i] && met[i] != h) //@ if:seen
    i = (i + 1) % ROOM; //@ if:seen
  if (met[i] && met_at[i] <= depth) //@ if:seen
    return 1; //@ if:seen
  //@ if:seen far => if (count > ROOM / 2) return 0;
  //@ if:seen far => if (!met[i]) count++;
  met[i] = h; //@ if:seen
  met_at[i] = depth; //@ if:seen
  return 0; //@ if:seen
} //@ if:seen

void search(int depth, int top) { //@ call
  if (top > best) best = top;
  int left = 10 - depth; //@ limit
  if (left == 0) return;
  int *b = board[depth];
  int *to = board[depth + 1];
  //@ if:bound,sum far => if (left > 30) left = 30;
  int weak = best >> left; //@ weak if:bound,sum
  if (top <= weak) return; //@ bound if:bound
  if (sum(b, weak) / 2 < best) return; //@ sum if:sum
  for (int d = 0; d < 4; d++) {
    int made = move(b, to, d); //@ move
    if (same(to, b)) continue; //@ unchanged if:unchanged
    if (left > 1 && seen(to, depth)) //@ seen if:seen
      continue; //@ if:seen
    search(depth + 1, made);
  }
}

int number(void) {
  int v;
  return scanf("%d", &v) == 1 ? v : 0;
}

int main(void) {
  n = number();
  bytes = (size_t)(n * n) * sizeof n;
  for (int i = 0; i < n * n; i++) {
    int v = board[0][i] = number();
    if (v > best) best = v;
  }
  search(0, best);
  printf("%d\n", best); //@ done
  return 0;
}
