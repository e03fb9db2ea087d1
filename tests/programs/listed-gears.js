// Gears programs with the mistakes that docs/debugging.md lists.

import {
  FROM_NEIGHBOUR,
  gears,
  inForm,
  POINTS,
  STOP_LEFT,
  STOP_RIGHT,
  TURNING,
  turningWith,
} from "./edits.js";

/** Edits that turn each gear that `planning` matches as soon as its turn is known. */
const turningEarly = (planning, afterwards) => [
  [TURNING, afterwards],
  ["void walk(", "void rotate(char *teeth, int d);\n$&"],
  [planning, "$& rotate(gear[$1], turn[$1]); compare();"],
];
const TURNING_FIRST = turningEarly(/turn\[(g|i)\] = .*;/g, "continue;");
const GOING_ON = [/break;/g, "continue;"];
const NO_MINUS = [FROM_NEIGHBOUR, "d"];
const NO_LOOP = [
  ["i >= 1;", "i >= 1 && i == g - 1;"],
  ["g + 1; i <= n", "$& && i == g + 1"],
];
const NEVER_CLEARED = ["memset(turn, 0, sizeof turn);", ""];

/** By mistake, in the engine's order. */
export const LISTED_GEARS = {
  "turn-first": {
    "turned during the walk": gears(...TURNING_FIRST),
    "driven gears only": gears(...turningEarly(/turn\[(i)\] = .*;/g, `if (i == g) ${TURNING}`)),
    "in the SWEA form": inForm("swea", ...TURNING_FIRST),
  },
  "same-direction": { "no minus": gears(NO_MINUS), "in the count form": inForm("count", NO_MINUS) },
  "swapped-direction": { "shifted the other way": gears(["j + d + 8", "j - d + 8"]) },
  "neighbours-only": {
    "no loop": gears(...NO_LOOP),
    "in the count form": inForm("count", ...NO_LOOP),
  },
  "one-side": { right: gears([STOP_LEFT, "break;"]), left: gears([STOP_RIGHT, "break;"]) },
  "past-a-stop": {
    "by distance": gears(GOING_ON, [FROM_NEIGHBOUR, "(i - g) % 2 ? -d : d"]),
    "against the last that turned": gears(
      GOING_ON,
      [FROM_NEIGHBOUR, "d = -d"],
      ["for (int i = g + 1;", "d = turn[g];\n$&"],
    ),
  },
  "wrong-teeth": {
    exchanged: gears(["[i][2]", "[i][6]"], ["[i + 1][6]", "[i + 1][2]"]),
    "5 for 6": gears(["[i + 1][6]", "[i + 1][5]"]),
  },
  "equal-poles": { "== for !=": gears(["right != left", "right == left"]) },
  "stale-plan": { "never cleared": gears(NEVER_CLEARED) },
  "smeared-shift": {
    "copied upwards": gears(
      turningWith(
        1,
        "char last = teeth[7]; for (int i = 1; i < 8; i++) teeth[i] = teeth[i - 1]; teeth[0] = last;",
      ),
    ),
  },
  "one-direction": {
    "0 taken for anticlockwise": gears([TURNING, "if (turn[i] > 0) $&"]),
    "clockwise left empty": gears(turningWith(1, "")),
  },
  "wrong-score": {
    "1, 2, 3, 4": gears([POINTS, "i"]),
    reversed: gears([POINTS, "1 << (4 - i)"]),
    "for N": gears(["[0] == '1'", "[0] == '0'"]),
    "in the SWEA form": inForm("swea", [POINTS, "i"]),
  },
};
