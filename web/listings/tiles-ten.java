import java.util.*;

class Main {
  int[][] board;
  int n, best;

  int move(int[] b, int[] to, int d) {
    int step = d < 2 ? n : 1;
    int side = d < 2 ? 1 : n;
    int wall = d % 2 * (n - 1) * step;
    if (d % 2 == 1) step = -step;
    Arrays.fill(to, 0);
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

  boolean same(int[] a, int[] b) { //@ if:unchanged
    return Arrays.equals(a, b); //@ if:unchanged
  } //@ if:unchanged

  int sum(int[] b, int weak) { //@ if:sum
    int total = 0; //@ if:sum
    for (int v : b) //@ if:sum
      if (v > weak) total += v; //@ if:sum
    return total; //@ if:sum
  } //@ if:sum

  Map<Long, Integer> met = //@ if:seen
      new HashMap<>(); //@ if:seen

  boolean seen(int[] b, int depth) { //@ if:seen
    long h = 1; //@ if:seen
    for (int v : b) //@ if:seen
      h = h * 999983 + v; //@ hash if:seen
    Integer had = met.get(h); //@ if:seen
    if (had != null && had <= depth) //@ if:seen
      return true; //@ if:seen
    met.put(h, depth); //@ if:seen
    return false; //@ if:seen
  } //@ if:seen

  void search(int depth, int top) { //@ call
    best = Math.max(best, top);
    int left = 10 - depth; //@ limit
    if (left == 0) return;
    int[] b = board[depth];
    int[] to = board[depth + 1];
    //@ if:bound,sum far => if (left > 30) left = 30;
    int weak = best >> left; //@ weak if:bound,sum
    if (top <= weak) return; //@ bound if:bound
    if (sum(b, weak) / 2 < best) //@ sum if:sum
      return; //@ if:sum
    for (int d = 0; d < 4; d++) {
      int made = move(b, to, d); //@ move
      if (same(to, b)) continue; //@ unchanged if:unchanged
      if (left > 1 && seen(to, depth)) //@ seen if:seen
        continue; //@ if:seen
      search(depth + 1, made);
    }
  }

  void solve(Scanner in) {
    n = in.nextInt();
    board = new int[10 + 1][n * n]; //@ limit
    for (int i = 0; i < n * n; i++) {
      board[0][i] = in.nextInt();
      if (board[0][i] > best)
        best = board[0][i];
    }
    search(0, best);
    System.out.println(best); //@ done
  }

  public static void main(
      String[] args) {
    new Main().solve(
        new Scanner(System.in));
  }
}
