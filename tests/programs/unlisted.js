// Programs with bugs that docs/debugging.md does not list. Many come close to one that it does.

import { CUTS } from "../../src/api/learn.js";
import {
  afterLastMove,
  BRANCHING,
  C,
  DOUBLING,
  FROM_NEIGHBOUR,
  gears,
  MERGING,
  PAIRING,
  POINTS,
  program,
  RECURSING,
  STARTING,
  STOP_LEFT,
  tiles,
  turningWith,
} from "./edits.js";

const cutting = (cuts, ...edits) => program("tiles", C, { cuts }, ...edits);

export const UNLISTED = {
  "the last line never moves": tiles(["k < n;", "k < n - 1;"]),
  "the last column is not read": tiles(["x < n; x++)\n      if", "x < n - 1; x++)\n      if"]),
  "only a 1×1 board is wrong": tiles([STARTING, "if (n > 1) $&"]),
  "a merge shifts by two": tiles([DOUBLING, "out[size++] = line[i] << 2;"]),
  "a line's last tile is lost": tiles(["i < len; i++", "i < len - 1; i++"]),
  // Near boxed-equality.
  "tiles stop at 2048": tiles([PAIRING, "$& && line[i] < 2048"]),
  // Near stale-cells.
  "the second tile of a pair stays": tiles([/i\+\+;\n/, "\n"]),
  "the line buffer is not cleared": tiles([
    "int line[33] = {0}, len",
    "static int line[33]; int len",
  ]),
  // Near one-merge-per-line and fixed-pairs.
  "merge marks outlast their line": tiles(
    ["for (int k = 0;", "int merged[32] = {0};\n$&"],
    [PAIRING, "$& && !merged[size]"],
    [DOUBLING, "merged[size] = 1; $&"],
  ),
  "the pair at the far wall never merges": tiles([PAIRING, "i + 2 < n && $&"]),
  // Near no-slide.
  "tiles slide one cell only": tiles(
    ["if (v != 0) line", "line"],
    [
      MERGING,
      `for (int i = 1; i < len; i++)
        if (line[i - 1] == 0 || line[i - 1] == line[i]) { line[i - 1] += line[i]; line[i] = 0; }
      for (; size < len; size++) out[size] = line[size];`,
    ],
  ),
  // Near no-copy and shared-backup.
  "the last row is not restored": tiles([
    BRANCHING,
    `Board backup;
    memcpy(backup, b, sizeof backup);
    for (int d = 0; d < 4; d++) {
      move(b, d);
      search(b, depth + 1);
      for (int y = 0; y < n - 1; y++) memcpy(b[y], backup[y], sizeof b[y]);
    }`,
  ]),
  // Near missing-direction.
  "the first move is always up": tiles([RECURSING, "if (depth > 0 || d == 0) $&"]),
  // Near leaves-only.
  "an unchanged board ends the loop": cutting(CUTS.unchanged, ["b)) continue;", "b)) break;"]),
  // Near never-repeat.
  "a move never follows its opposite": tiles(...afterLastMove("d != (last ^ 1)")),
  // Near greedy.
  "a branch behind the best is dropped": cutting(CUTS.bound, [
    "(tile << left) <= best",
    "left > 0 && tile < best",
  ]),

  "the last command is dropped": gears(["commands-- > 0", "--commands > 0"]),
  "a gear with no driven neighbour stays": gears([
    "walk(g, d);",
    "$& if (!turn[g - 1] && !turn[g + 1]) continue;",
  ]),
  // Near one-side and neighbours-only.
  "the first gear is never driven": gears(["i >= 1;", "i > 1;"]),
  "the last gear is never driven": gears(["g + 1; i <= n", "g + 1; i < n"]),
  // Near same-direction.
  "every driven gear turns against the command": gears([FROM_NEIGHBOUR, "-d"]),
  "the walk right goes on from the walk left": gears([FROM_NEIGHBOUR, "d = -d"]),
  // Near wrong-teeth.
  "teeth are counted from 1": gears(["[i][2]", "[i][3]"], ["[i + 1][6]", "[i + 1][7]"]),
  "the walk left looks at the commanded gear": gears([
    STOP_LEFT,
    "if (gear[i][2] == gear[g][6]) break;",
  ]),
  // Near stale-plan and turn-first.
  "contacts are compared once for all commands": gears(
    ["    compare();\n", ""],
    ["while (commands--", "compare();\n$&"],
  ),
  // Near smeared-shift.
  "anticlockwise does not save the top tooth": gears(
    turningWith(-1, "for (int i = 0; i < 8; i++) teeth[i] = teeth[(i + 1) % 8];"),
  ),
  // Near wrong-score.
  "scores 1, 2, 4, 6": gears([POINTS, "i > 1 ? 2 * (i - 1) : 1"]),
  "the score is assigned, not added": gears(["score +=", "score ="]),
};
