// The line that a student adds at the top of a 2048 search. It writes the depth and the board to
// standard error, which a judge ignores. `board`, `n` and `depth` stand for the student's names.

export const LANGUAGE_NAMES = {
  python: "Python",
  c: "C",
  cpp: "C++",
  java: "Java",
  js: "JavaScript",
};

export const PRINT_LINES = {
  python:
    'print("depth", depth, *["\\n" + " ".join(map(str, r_)) for r_ in board], file=__import__("sys").stderr)',
  c: 'fprintf(stderr, "depth %d\\n", depth); for (int i_ = 0; i_ < n * n; i_++) fprintf(stderr, "%d%c", (int)board[i_ / n][i_ % n], (i_ + 1) % n ? 32 : 10);',
  cpp: 'fprintf(stderr, "depth %d\\n", (int)depth); for (int i_ = 0; i_ < n * n; i_++) fprintf(stderr, "%d%c", (int)board[i_ / n][i_ % n], (i_ + 1) % n ? 32 : 10);',
  java: 'System.err.println("depth " + depth); for (Object r_ : board) System.err.println(java.util.Arrays.deepToString(new Object[] {r_}).replaceAll("[^-0-9]+", " ").trim());',
  js: 'console.error("depth " + depth + "\\n" + board.map((r_) => r_.join(" ")).join("\\n"));',
};
