// 2048 programs with the mistakes that docs/debugging.md lists.

import { CUTS } from "../../src/api/learn.js";
import {
  afterLastMove,
  BRANCHING,
  C,
  DOUBLING,
  MERGING,
  MOVING,
  PAIRING,
  program,
  READING,
  RECURSING,
  STARTING,
  tenMoves,
  tiles,
} from "./edits.js";

const merging = (code) => [MERGING, code];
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

const MERGING_ONWARDS = merging(`for (int i = 0; i < len; i++) {
    if (size > 0 && out[size - 1] == line[i]) out[size - 1] *= 2;
    else out[size++] = line[i];
  }`);
const MERGING_WALLWARDS = merging(`int fresh = -1;
  for (int i = 0; i < len; i++) {
    int v = line[i];
    if (size == 0 || size - 1 == fresh || out[size - 1] != v) { out[size++] = v; fresh = -1; continue; }
    while (size > 0 && out[size - 1] == v) { v *= 2; out[--size] = 0; }
    fresh = size;
    out[size++] = v;
  }`);
const STACKING = merging(`for (int i = 0; i < len; i++) {
    int v = line[i];
    while (size > 0 && out[size - 1] == v) { v *= 2; out[--size] = 0; }
    out[size++] = v;
  }`);
const KEEPING_ZEROS = ["if (v != 0) line", "line"];
const SLIDING_LAST = [KEEPING_ZEROS, [`if (${PAIRING})`, "if (!line[i]) continue;\n$&"]];
const LEAVING_HOLES = [/i\+\+;\n/, "i++; size++;\n"];
const STAYING_PUT = [KEEPING_ZEROS, [PAIRING, "line[i] && $&"], LEAVING_HOLES];
// Java shares one Integer object for each value below 128, and for no other.
const COMPARING_BOXES = [PAIRING, "$& && line[i] < 128"];
const MERGING_ONCE = [PAIRING, "size == i && $&"];
const TAKING_TWOS = merging(`for (int i = 0; i < len; i += 2) {
    if (${PAIRING}) { ${DOUBLING} continue; }
    out[size++] = line[i];
    out[size++] = line[i + 1];
  }`);
const WRITING_TILES_ONLY = [/j < n(; j\+\+\)\s+\*cell)/, "j < size$1"];

const indexOf = (direction) => "UDLR".indexOf(direction);
const inOrder = (order) => `"${[...order].map(indexOf).join("")}"[i] - '0'`;

/** A program with a function for each direction, of which one has the edits. */
function onlyIn(direction, ...edits) {
  const [move] = /void move\(.*?\n\}/s.exec(tiles().source);
  const choice = `${move.replace("move", "move_rightly")}
    $& if (d != ${indexOf(direction)}) { move_rightly(b, d); return; }`;
  return { ...tiles(...edits, [MOVING, choice]), direction };
}

const OVERWRITING = [READING, "best = top(b);"];
const COUNTING_MERGES = [
  ["int n, best;", "int n, best, merges;"],
  [DOUBLING, "$& merges++;"],
];
const greedy = (order) =>
  tiles(...COUNTING_MERGES, [
    BRANCHING,
    `Board chosen;
    int most = -1;
    for (int i = 0; i < 4; i++) {
      Board next;
      memcpy(next, b, sizeof next);
      merges = 0;
      move(next, ${inOrder(order)});
      if (merges > most) { most = merges; memcpy(chosen, next, sizeof next); }
    }
    search(chosen, depth + 1);`,
  ]);
const branching = (order, before, board, after = "") => [
  BRANCHING,
  `${before}
  for (int i = 0; i < 4; i++) { move(${board}, ${inOrder(order)}); search(${board}, depth + 1); ${after} }`,
];
const sharingBackup = (order) =>
  tiles(
    branching(
      order,
      "static Board backup; memcpy(backup, b, sizeof backup);",
      "b",
      "memcpy(b, backup, sizeof backup);",
    ),
  );

/** By mistake, in the engine's order. */
export const LISTED_TILES = {
  "merge-twice": {
    "with the next tile": tiles(MERGING_ONWARDS),
    "on towards the wall": tiles(MERGING_WALLWARDS),
    "both ways": tiles(STACKING),
    "only left": onlyIn("L", MERGING_ONWARDS),
    "and prints 0 for a 1×1 board": tiles(MERGING_ONWARDS, [STARTING, "if (n > 1) $&"]),
  },
  "wrong-end": {
    "in all directions": tiles(pairingBackwards("len > 0")),
    "down and right": tiles(pairingBackwards("d % 2 == 1")),
    "only right": onlyIn("R", pairingBackwards("len > 0")),
  },
  "merge-before-slide": {
    "holes kept while merging": tiles(...SLIDING_LAST),
    "only up": onlyIn("U", ...SLIDING_LAST),
  },
  "no-slide-after-merge": {
    "a hole after each pair": tiles(LEAVING_HOLES),
    "only down": onlyIn("D", LEAVING_HOLES),
  },
  "jump-over": {
    "any distance": tiles(jumping("1")),
    "one tile": tiles(jumping("j <= i + 2")),
    "only right": onlyIn("R", jumping("1")),
  },
  "boxed-equality": {
    "boxes compared": tiles(COMPARING_BOXES),
    "only up": onlyIn("U", COMPARING_BOXES),
    "at ten moves": tenMoves(COMPARING_BOXES),
  },
  "no-copy": {
    "one board, URDL": tiles(branching("URDL", "", "b")),
    "one copy a call, LRUD": tiles(
      branching("LRUD", "Board next; memcpy(next, b, sizeof next);", "next"),
    ),
  },
  "merges-only": {
    "read at a merge": tiles(
      [READING, ""],
      [DOUBLING, "$& if (2 * line[i] > best) best = 2 * line[i];"],
    ),
  },
  "leaves-only": {
    "unchanged boards skipped": tiles([RECURSING, "if (memcmp(next, b, sizeof next)) $&"]),
  },
  "move-count": {
    "too few": program("tiles", C, { limit: 4 }),
    "too many": program("tiles", C, { limit: 6 }),
    three: program("tiles", C, { limit: 3 }),
    seven: program("tiles", C, { limit: 7, cuts: CUTS.unchanged + CUTS.bound }),
    ten: { ...tenMoves(), moves: 5 },
    "five for ten": { ...tiles(), moves: 10 },
  },
  greedy: { UDLR: greedy("UDLR"), RDLU: greedy("RDLU") },
  "never-repeat": { "last direction skipped": tiles(...afterLastMove("d != last")) },
  "merge-required": {
    "only merging moves": program("tiles", C, { cuts: CUTS.bound }, ...COUNTING_MERGES, [
      "move(next, d);",
      "merges = 0; $& if (!merges) continue;",
    ]),
  },
  "no-slide": {
    "merged in place": tiles(...STAYING_PUT),
    "only left": onlyIn("L", ...STAYING_PUT),
  },
  "one-merge-per-line": {
    "one flag for the line": tiles(MERGING_ONCE),
    "only down": onlyIn("D", MERGING_ONCE),
  },
  "fixed-pairs": {
    "a step of two": tiles(TAKING_TWOS),
    "only up": onlyIn("U", TAKING_TWOS),
  },
  "stale-cells": {
    "no zeros written": tiles(WRITING_TILES_ONLY),
    "only right": onlyIn("R", WRITING_TILES_ONLY),
  },
  "shared-backup": { UDLR: sharingBackup("UDLR"), LRUD: sharingBackup("LRUD") },
  "last-leaf": {
    "right last": tiles(OVERWRITING),
    "down last": tiles(OVERWRITING, ["move(next, d);", "move(next, d ^ 2);"]),
  },
  "missing-direction": {
    "no up": tiles(["int d = 0; d < 4", "int d = 1; d < 4"]),
    "no right": tiles(["d < 4", "d < 3"]),
  },
};
