import java.util.*;

class Main {
  int n, best;
  List<Integer> line =
      new ArrayList<>();
  List<Integer> out =
      new ArrayList<>();

  int get(int[][] b, int d,
          int k, int j) {
    if (d % 2 == 1) j = n - 1 - j;
    return d < 2 ? b[j][k] : b[k][j];
  }

  void set(int[][] b, int d,
           int k, int j, int v) {
    if (d % 2 == 1) j = n - 1 - j;
    if (d < 2)
      b[j][k] = v;
    else
      b[k][j] = v;
  }

  void merge() {
    out.clear();
    int len = line.size();
    for (int i = 0; i < len; i++) {
      Integer v = line.get(i);
      if (i + 1 < len &&
          v.equals(line.get(i + 1))) { //@ equals
        out.add(2 * v); //@ pair
        i++;
      } else {
        out.add(v); //@ keep
      }
    }
  }

  void move(int[][] b, int d) {
    for (int k = 0; k < n; k++) { //@ lift
      line.clear();
      for (int j = 0; j < n; j++) {
        int v = get(b, d, k, j);
        if (v != 0) line.add(v); //@ gather
      }
      merge();
      while (out.size() < n)
        out.add(0);
      for (int j = 0; j < n; j++)
        set(b, d, k, j, out.get(j)); //@ write
    }
  }

  int top(int[][] b) {
    int largest = 0;
    for (int[] row : b)
      for (int v : row)
        if (v > largest) largest = v;
    return largest;
  }

  int[][] copy(int[][] b) {
    int[][] next = new int[n][];
    for (int y = 0; y < n; y++)
      next[y] = b[y].clone();
    return next;
  }

  boolean same(int[][] a, int[][] b) { //@ if:unchanged
    return Arrays.deepEquals(a, b); //@ if:unchanged
  } //@ if:unchanged

  Map<String, Integer> met = //@ if:seen
      new HashMap<>(); //@ if:seen

  boolean seen(int[][] b, int left) { //@ if:seen
    String s = Arrays.deepToString(b); //@ if:seen
    int had = met.getOrDefault(s, -1); //@ if:seen
    if (had < left) met.put(s, left); //@ if:seen
    return had >= left; //@ if:seen
  } //@ if:seen

  void search(int[][] b, int depth) { //@ call
    best = Math.max(best, top(b)); //@ read if:cuts
    if (depth == 5) { //@ limit
      best = Math.max(best, top(b)); //@ read if:plain
      return;
    }
    int left = 5 - depth; //@ limit if:bound,seen
    long most = (long)top(b) << left; //@ if:bound
    if (most <= best) return; //@ bound if:bound
    for (int d = 0; d < 4; d++) {
      int[][] next = copy(b); //@ copy
      move(next, d); //@ move
      if (same(next, b)) continue; //@ unchanged if:unchanged
      if (seen(next, left - 1)) { //@ seen if:seen
        continue; //@ if:seen
      } //@ if:seen
      search(next, depth + 1); //@ recurse
    }
  }

  void solve(Scanner in) {
    n = in.nextInt();
    int[][] b = new int[n][n];
    for (int y = 0; y < n; y++)
      for (int x = 0; x < n; x++)
        b[y][x] = in.nextInt();
    search(b, 0);
    System.out.println(best); //@ done
  }

  public static void main(
      String[] args) {
    new Main().solve(
        new Scanner(System.in));
  }
}
