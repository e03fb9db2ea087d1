// Students' bugs, made by editing the listings. They share no code with the engine's faulty rules.

import assert from "node:assert/strict";
import { CUTS } from "../../src/api/learn.js";
import { renderListing } from "../../web/listings/render.js";
import { LANGUAGES, sourceOf } from "./programs.js";

const [C, JAVA] = LANGUAGES;

/** A listing as students see it, with each `[old, new]` edit made. */
export function program(name, language, options, ...edits) {
  const lines = renderListing(sourceOf(name, language), options);
  let source = lines.map(({ text }) => `${text}\n`).join("");
  for (const [old, replacement] of edits) {
    const edited = source.replace(old, replacement);
    assert.notEqual(edited, source, `${name} has no ${old}`);
    source = edited;
  }
  return { puzzle: name === "tiles" ? "2048" : "gears", language, source };
}

export const tiles = (...edits) => program("tiles", C, {}, ...edits);
const gears = (...edits) => program("gears-walk", C, {}, ...edits);

const MERGING = /for \(int i = 0; i < len; i\+\+\) \{.*?\n {4}\}/s;
const BRANCHING = /for \(int d = 0; d < 4; d\+\+\) \{.*?\n {2}\}/s;
const READING = "if (top(b) > best) best = top(b);";
const RECURSING = "search(next, depth + 1);";
const SEARCHING = "void search(Board b, int depth) {";

const merging = (code) => [MERGING, code];
const STACKING = merging(`for (int i = 0; i < len; i++) {
    int v = line[i];
    while (size > 0 && out[size - 1] == v) { v *= 2; out[--size] = 0; }
    out[size++] = v;
  }`);
const jumping = (condition) =>
  merging(`for (int i = 0; i < len; i++) {
    if (!line[i]) continue;
    for (int j = i + 1; j < len && ${condition}; j++)
      if (line[j] == line[i]) { line[i] *= 2; line[j] = 0; break; }
    out[size++] = line[i];
  }`);
const pairingBackwards = (condition) =>
  merging(`if (${condition}) {
    for (int i = len - 1; i > 0; i--)
      if (line[i] == line[i - 1]) { line[i] *= 2; line[--i] = 0; }
    for (int i = 0; i < len; i++) if (line[i]) out[size++] = line[i];
  } else $&`);
const COUNTING_MERGES = [
  ["int n, best;", "int n, best, merges;"],
  ["out[size++] = 2 * line[i];", "$& merges++;"],
];
const inOrder = (order) => `"${[...order].map((letter) => "UDLR".indexOf(letter)).join("")}"`;

const sharingOneBoard = (order) =>
  tiles([
    BRANCHING,
    `for (int i = 0; i < 4; i++) { move(b, ${inOrder(order)}[i] - '0'); search(b, depth + 1); }`,
  ]);
const copyingBeforeTheLoop = (order) =>
  tiles([
    BRANCHING,
    `Board next;
    memcpy(next, b, sizeof next);
    for (int i = 0; i < 4; i++) { move(next, ${inOrder(order)}[i] - '0'); search(next, depth + 1); }`,
  ]);
const greedy = (order) =>
  tiles(...COUNTING_MERGES, [
    BRANCHING,
    `Board chosen;
    int most = -1;
    for (int i = 0; i < 4; i++) {
      Board next;
      memcpy(next, b, sizeof next);
      merges = 0;
      move(next, ${inOrder(order)}[i] - '0');
      if (merges > most) { most = merges; memcpy(chosen, next, sizeof next); }
    }
    search(chosen, depth + 1);`,
  ]);

const STOP_LEFT = "if (!differ[i]) break;";
const STOP_RIGHT = "if (!differ[i - 1]) break;";
const GOING_ON = [/break;/g, "continue;"];
const FROM_NEIGHBOUR = /-turn\[i [+-] 1\]/g;

/** By mistake, and then by variant. */
export const KNOWN_BUGS = {
  "merge-twice": {
    "with the next tile": tiles(
      merging(`for (int i = 0; i < len; i++) {
        if (size > 0 && out[size - 1] == line[i]) out[size - 1] *= 2;
        else out[size++] = line[i];
      }`),
    ),
    "on towards the wall": tiles(
      merging(`int fresh = -1;
      for (int i = 0; i < len; i++) {
        int v = line[i];
        if (size == 0 || size - 1 == fresh || out[size - 1] != v) { out[size++] = v; fresh = -1; continue; }
        while (size > 0 && out[size - 1] == v) { v *= 2; out[--size] = 0; }
        fresh = size;
        out[size++] = v;
      }`),
    ),
    "both ways": tiles(STACKING),
  },
  "wrong-end": {
    "in all directions": tiles(pairingBackwards("len > 0")),
    "down and right": tiles(pairingBackwards("d % 2 == 1")),
  },
  "merge-before-slide": {
    "holes kept while merging": tiles(
      ["if (v != 0) line", "line"],
      ["if (line[i] == line[i + 1])", "if (!line[i]) continue;\n$&"],
    ),
  },
  "no-slide-after-merge": { "a hole after each pair": tiles([/i\+\+;\n/, "i++; size++;\n"]) },
  "jump-over": { "any distance": tiles(jumping("1")), "one tile": tiles(jumping("j <= i + 2")) },
  "boxed-equality": {
    "Java's Integer": program("tiles", JAVA, {}, [
      "int[] line = new int[33]",
      "Integer[] line = new Integer[33]",
    ]),
  },
  "no-copy": Object.fromEntries(
    ["UDLR", "LRUD", "URDL", "RDLU"].flatMap((o) => [
      [o, sharingOneBoard(o)],
      [`one copy a call, ${o}`, copyingBeforeTheLoop(o)],
    ]),
  ),
  "merges-only": {
    "read at a merge": tiles(
      [READING, ""],
      ["out[size++] = 2 * line[i];", "$& if (2 * line[i] > best) best = 2 * line[i];"],
    ),
  },
  "leaves-only": {
    "unchanged boards skipped": tiles([RECURSING, "if (memcmp(next, b, sizeof next)) $&"]),
  },
  "move-count": {
    "too few": program("tiles", C, { limit: 4 }),
    "too many": program("tiles", C, { limit: 6 }),
  },
  greedy: Object.fromEntries(["UDLR", "LRUD", "URDL", "RDLU"].map((o) => [o, greedy(o)])),
  "never-repeat": {
    "last direction skipped": tiles(
      [SEARCHING, "void search(Board b, int depth, int last) {"],
      [RECURSING, "if (d != last) search(next, depth + 1, d);"],
      ["search(b, 0)", "search(b, 0, -1)"],
    ),
  },
  "merge-required": {
    "only merging moves": program("tiles", C, { cuts: CUTS.bound }, ...COUNTING_MERGES, [
      "move(next, d);",
      "merges = 0; $& if (!merges) continue;",
    ]),
  },
  "turn-first": {
    "turned during the walk": gears(
      ["void walk(", "void rotate(char *teeth, int d);\n$&"],
      [/turn\[(g|i)\] = .*;/g, "$& rotate(gear[$1], turn[$1]); compare();"],
      [/rotate\(gear\[i\], turn\[i\]\);\n {2}\}\n {2}int score/, "turn[i] = 0;\n}\nint score"],
    ),
  },
  "same-direction": { "no minus": gears([FROM_NEIGHBOUR, "d"]) },
  "swapped-direction": { "shifted the other way": gears(["j + d + 8", "j - d + 8"]) },
  "neighbours-only": {
    "no loop": gears(["i >= 1;", "i >= 1 && i == g - 1;"], ["g + 1; i <= n", "$& && i == g + 1"]),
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
  "stale-plan": { "never cleared": gears(["memset(turn, 0, sizeof turn);", ""]) },
  "smeared-shift": {
    "copied upwards": gears([
      "char old[8];",
      `if (d == 1) {
        char last = teeth[7];
        for (int i = 1; i < 8; i++) teeth[i] = teeth[i - 1];
        teeth[0] = last;
        return;
      }
      $&`,
    ]),
  },
};

export const UNKNOWN_BUGS = {
  "three directions": tiles(["d < 4", "d < 3"]),
  "two moves too few": program("tiles", C, { limit: 3 }),
  "the last line never moves": tiles(["k < n;", "k < n - 1;"]),
  "the last column is not read": tiles(["x < n; x++)\n      if", "x < n - 1; x++)\n      if"]),
  "tiles stop at 2048": tiles(["line[i] == line[i + 1]", "$& && line[i] < 2048"]),
  "only a 1×1 board is wrong": tiles(["search(b, 0);", "if (n > 1) $&"]),
  "two mistakes at once": program("tiles", C, { limit: 4 }, STACKING),
  "scores 1, 2, 3, 4": gears(["1 << (i - 1)", "i"]),
  "the first gear is never driven": gears(["i >= 1;", "i > 1;"]),
  "the last command is dropped": gears(["commands-- > 0", "--commands > 0"]),
};
